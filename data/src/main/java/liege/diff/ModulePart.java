package liege.diff;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.model.Source;
import org.jspecify.annotations.Nullable;

/**
 * A part of a module, as the words that describe it.
 *
 * @param key what tells it from its neighbours; empty where only its position does
 * @param facts what is not there is false, or has no value
 * @param parts by the plural that names them
 */
record ModulePart(
        String key,
        String noun,
        String title,
        @Nullable Source place,
        Map<String, String> facts,
        Map<String, List<ModulePart>> parts) {
    /** The noun of what a scenario lays over a space, a piece or a card. */
    static final String OVERLAY = "overlay";

    ModulePart(String key, String noun, String title, @Nullable Source place) {
        this(key, noun, title, place, new LinkedHashMap<>(), new LinkedHashMap<>());
    }

    void add(String plural, ModulePart part) {
        parts.computeIfAbsent(plural, unused -> new ArrayList<>()).add(part);
    }

    /** The same thing with nothing in it. */
    ModulePart blank() {
        return new ModulePart(key, noun, title, place);
    }
}
