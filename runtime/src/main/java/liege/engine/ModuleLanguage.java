package liege.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Puts texts into one of a module's languages. A text is looked up as it was written, holes and all: first in the
 * module's translations, then in those of the engine and the shared packs, which are written in English.
 */
final class ModuleLanguage {
    private final String language;
    private final Map<String, String> own;
    private volatile @Nullable Map<String, String> shared;

    ModuleLanguage(String language, Map<String, String> own) {
        this.language = language;
        this.own = own;
    }

    String translate(String text) {
        Map<String, String> known = shared;
        if (known == null) {
            known = shared(language);
            shared = known;
        }
        return own.getOrDefault(text, known.getOrDefault(text, text));
    }

    /** A name is the module's own, so only the module translates it. */
    String name(String name) {
        return own.getOrDefault(name, name);
    }

    /** Translates a text, and fills its holes {0}, {1} and so on. */
    String say(String text, Object... values) {
        return Words.fill(translate(text), values);
    }

    /** The resource holds each English text with its translation on the next line. */
    static Map<String, String> shared(String language) {
        String base = language.replaceAll("[^a-z].*", "");
        try (InputStream in = ModuleLanguage.class.getResourceAsStream("text/" + base + ".txt")) {
            List<String> lines = in == null
                    ? List.of()
                    : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .filter(line -> !line.isBlank() && !line.startsWith("#"))
                            .toList();
            Map<String, String> texts = new HashMap<>();
            for (int line = 0; line + 1 < lines.size(); line += 2) {
                texts.put(lines.get(line), lines.get(line + 1).strip());
            }
            return texts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
