package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;

/** A roster or a deck of the new module. */
final class KindGroup {
    final String id;
    final String name;
    final boolean isDeck;
    final List<ImportedKind> kinds = new ArrayList<>();

    /** The layout of its backs, or empty. */
    String back = "";

    KindGroup(String id, String name, boolean isDeck) {
        this.id = id;
        this.name = name;
        this.isDeck = isDeck;
    }

    String path() {
        return (isDeck ? "decks/" : "pieces/") + id + ".yaml";
    }

    YamlWriter yaml(AttributeDeclarations declarations) {
        String layout = kinds.stream()
                .collect(Collectors.groupingBy(kind -> kind.drawn.layout(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
        YamlWriter entries = new YamlWriter();
        Map<Map<String, Object>, List<ImportedKind>> alike = new HashMap<>();
        Map<Map<String, Object>, String> anchors = new HashMap<>();
        UniqueIds ids = new UniqueIds();
        kinds.forEach(kind -> alike.computeIfAbsent(kind.inherited(layout, declarations), unused -> new ArrayList<>())
                .add(kind));
        for (ImportedKind kind : kinds) {
            YamlWriter entry = kind.yaml(layout, declarations);
            Map<String, Object> shared = kind.inherited(layout, declarations);
            List<ImportedKind> users = alike.getOrDefault(shared, List.of());
            if (shared.size() > 1 && users.size() > 1) {
                // An anchor's name is safest in plain letters.
                String anchor = anchors.computeIfAbsent(
                        shared, unused -> ids.take(kind.prototype().replaceAll("\\P{ASCII}", ""), "common"));
                entry = entry.sharing(new YamlWriter.Shared(anchor, shared, kind.equals(users.get(0))));
            }
            entries.entry(kind.id, entry);
        }
        return new YamlWriter()
                .put("name", name)
                .put("layout", layout)
                .put("back", back)
                .put(isDeck ? "cards" : "pieces", entries);
    }
}
