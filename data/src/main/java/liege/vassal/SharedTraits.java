package liege.vassal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;

/** Gathers the kinds' values, overlays, commands and reactions into shared traits, named after the prototypes that they came from. */
final class SharedTraits {
    private static final int FEWEST_FOR_A_FILE = 8;
    private static final int MOST_IN_A_FILE = 300;
    private static final int MOST_IN_A_TRAIT = 200;

    private SharedTraits() {}

    /** The pieces that an entry lists: whole rosters and decks where it can. */
    static YamlWriter members(YamlWriter entry, Collection<ImportedKind> kinds) {
        Set<ImportedKind> all = new LinkedHashSet<>(kinds);
        List<KindGroup> whole = all.stream()
                .map(kind -> kind.group)
                .distinct()
                .filter(group -> group.kinds.size() > 1 && all.containsAll(group.kinds))
                .toList();
        whole.forEach(group -> group.kinds.forEach(all::remove));
        return entry.put(
                        "rosters",
                        whole.stream()
                                .filter(group -> !group.isDeck)
                                .map(group -> group.id)
                                .toList())
                .put(
                        "decks",
                        whole.stream()
                                .filter(group -> group.isDeck)
                                .map(group -> group.id)
                                .toList())
                .put("pieces", all.stream().map(kind -> kind.id).toList());
    }

    /** The traits, by the name of their file. Each kind includes its own in VASSAL's order, the outermost first. */
    static Map<String, YamlWriter> files(List<ImportedKind> kinds, YamlWriter basics) {
        UniqueIds ids = new UniqueIds(PieceBasics.ID);
        Map<Object, String> shared = new HashMap<>();
        Map<String, YamlWriter> sections = new TreeMap<>();
        YamlWriter prototypes = new YamlWriter().put(PieceBasics.ID, kinds.isEmpty() ? null : basics);
        for (ImportedKind kind : kinds) {
            List<List<Feature>> runs = runs(kind.features);
            List<Feature> own = new ArrayList<>(kind.identity());
            if (!runs.isEmpty() && runs.get(0).get(0).origin().isEmpty()) {
                own.addAll(runs.remove(0));
            }
            List<String> includes = new ArrayList<>();
            for (List<Feature> run : runs) {
                YamlWriter trait = trait(new YamlWriter(), run);
                String name = EncodedValues.name(run.get(0).origin(), about(run.get(0), kind));
                includes.add(shared.computeIfAbsent(trait.map().toString(), unused -> {
                    String id = ids.take(name, List.of(run.get(0).id(), kind.name), "trait");
                    prototypes.put(id, trait(new YamlWriter().put("name", name), run));
                    return id;
                }));
            }
            includes.add(PieceBasics.ID);
            sections.computeIfAbsent(
                            kind.group.kinds.size() >= FEWEST_FOR_A_FILE ? "traits-" + kind.group.id : "traits",
                            unused -> new YamlWriter())
                    .put(
                            ids.take(kind.id, List.of("piece"), "trait"),
                            trait(new YamlWriter().put("name", kind.name).put("pieces", kind.id), own)
                                    .put("includes", includes));
        }
        List<String> all = List.copyOf(prototypes.map().keySet());
        for (int i = 0; i < all.size(); i++) {
            sections.computeIfAbsent(
                            "prototypes" + (i < MOST_IN_A_FILE ? "" : "-" + (i / MOST_IN_A_FILE + 1)),
                            unused -> new YamlWriter())
                    .put(all.get(i), prototypes.map().get(all.get(i)));
        }
        sections.replaceAll((file, section) -> new YamlWriter().put("traits", section));
        return sections;
    }

    private static String about(Feature first, ImportedKind kind) {
        return first.section().isEmpty() || first.section().equals("commands") ? kind.name : first.id();
    }

    /** The stretches that come from one prototype. Within a trait the bans come first, so a later one starts another. */
    private static List<List<Feature>> runs(List<Feature> features) {
        List<List<Feature>> runs = new ArrayList<>();
        boolean commanded = false;
        for (Feature feature : features) {
            List<Feature> last = runs.isEmpty() ? List.of() : runs.get(runs.size() - 1);
            boolean late = commanded && feature.section().equals("bans");
            if (last.isEmpty()
                    || !last.get(0).origin().equals(feature.origin())
                    || late
                    || last.size() == MOST_IN_A_TRAIT) {
                runs.add(new ArrayList<>());
                commanded = false;
            }
            runs.get(runs.size() - 1).add(feature);
            commanded |=
                    feature.section().equals("commands") || feature.section().equals("reactions");
        }
        return runs;
    }

    private static YamlWriter trait(YamlWriter trait, List<Feature> features) {
        for (String section : List.of("", "states", "values", "overlays", "bans", "commands", "reactions")) {
            YamlWriter entries = section.isEmpty() ? trait : new YamlWriter();
            UniqueIds ids = new UniqueIds();
            boolean numbered = List.of("overlays", "bans", "reactions").contains(section);
            features.stream()
                    .filter(feature -> feature.section().equals(section))
                    .forEach(feature -> entries.map()
                            .putIfAbsent(numbered ? ids.take(feature.id(), "part") : feature.id(), feature.value()));
            trait.put(section, section.isEmpty() ? null : entries);
        }
        return trait;
    }
}
