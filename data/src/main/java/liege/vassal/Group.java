package liege.vassal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A roster or a deck of the new module. */
final class Group {
    final String id;
    final String name;
    final boolean isDeck;
    final List<Kind> kinds = new ArrayList<>();

    /** The layout of its backs, or empty. */
    String back = "";

    Group(String id, String name, boolean isDeck) {
        this.id = id;
        this.name = name;
        this.isDeck = isDeck;
    }

    String path() {
        return (isDeck ? "decks/" : "pieces/") + id + ".yaml";
    }

    Yaml yaml(Declarations declarations) {
        String layout = kinds.stream()
                .collect(Collectors.groupingBy(
                        kind -> kind.faces.get(0).drawn().layout(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
        Yaml entries = new Yaml();
        kinds.forEach(kind -> entries.entry(kind.id, kind.yaml(layout, declarations)));
        return new Yaml()
                .put("name", name)
                .put("layout", layout)
                .put("back", back)
                .put(isDeck ? "cards" : "pieces", entries);
    }
}
