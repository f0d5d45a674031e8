package liege.sheet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.model.IdPattern;

/** A map's terrains, regions or kinds of connection, and those that a sheet adds to them. */
final class MapTerms {
    private static final List<String> PALE =
            List.of("#93bb78", "#c9a27a", "#a9cfd6", "#e6c86e", "#c3a6cf", "#dd9c8f", "#b3b8bd");
    private static final List<String> STRONG =
            List.of("#1d6fc4", "#a05a1c", "#2f7d4f", "#c62828", "#7a4fa3", "#1f8a9e", "#a8961a");

    private final String section;
    private final NameLookup known = new NameLookup();
    private final Map<String, String> added = new LinkedHashMap<>();

    MapTerms(String section) {
        this.section = section;
    }

    void know(String id, String name) {
        known.add(id, name);
    }

    /** The id that a cell means, which is a new one if need be. */
    String resolve(String text) {
        return known.find(text).stream().findFirst().orElseGet(() -> {
            String stem = IdPattern.isId(text) ? text : Slugs.of(text).isEmpty() ? "other" : Slugs.of(text);
            String id = stem;
            for (int number = 2; known.ids().contains(id); number++) {
                id = Slugs.numbered(stem, number);
            }
            known.add(id, text);
            added.put(id, text);
            return id;
        });
    }

    boolean hasNew() {
        return !added.isEmpty();
    }

    /** Declares the new ones, each in a colour of its own but for a default. */
    void declare(TargetFile file, String noun, ImportFindings findings) {
        List<String> palette = section.equals("terrain") ? PALE : STRONG;
        int number = known.ids().size() - added.size();
        for (Map.Entry<String, String> term : added.entrySet()) {
            Map<String, Object> values = new LinkedHashMap<>();
            if (!term.getKey().equals(term.getValue())) {
                values.put("name", term.getValue());
            }
            if (number > 0 || section.equals("regions")) {
                values.put("color", palette.get(Math.floorMod(number - 1, palette.size())));
            }
            file.set(values, section, term.getKey());
            number++;
        }
        if (hasNew()) {
            findings.notice("New " + noun + ": " + ImportFindings.some(added.keySet()) + ".");
        }
    }
}
