package liege.vassal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Gathers the kinds' flags, states and commands into shared traits, named after the prototypes that they came from. */
final class SharedTraits {
    private static final int FEWEST_FOR_A_FILE = 8;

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

    /** The traits, by the name of their file. */
    static Map<String, YamlWriter> files(List<ImportedKind> kinds) {
        Map<ImportedKind.Feature, Set<ImportedKind>> holders = new LinkedHashMap<>();
        kinds.forEach(kind ->
                kind.features.forEach(feature -> holders.computeIfAbsent(feature, unused -> new LinkedHashSet<>())
                        .add(kind)));
        Map<Map.Entry<String, Set<ImportedKind>>, List<ImportedKind.Feature>> traits = new LinkedHashMap<>();
        holders.forEach(
                (feature, all) -> traits.computeIfAbsent(Map.entry(feature.origin(), all), unused -> new ArrayList<>())
                        .add(feature));
        UniqueIds ids = new UniqueIds();
        Set<String> named = new HashSet<>();
        Map<String, YamlWriter> sections = new TreeMap<>();
        traits.entrySet().stream()
                .sorted(Comparator.comparing(trait -> -trait.getKey().getValue().size()))
                .forEach(trait -> {
                    Set<ImportedKind> members = trait.getKey().getValue();
                    String origin = trait.getKey().getKey();
                    ImportedKind first = members.iterator().next();
                    String detail = members.size() == 1
                            ? first.name
                            : about(trait.getValue().get(0));
                    String name = origin.isEmpty()
                            ? detail
                            : named.add(origin) ? origin : EncodedValues.name(origin + ": " + detail);
                    boolean oneGroup = members.stream().allMatch(kind -> kind.group.equals(first.group));
                    sections.computeIfAbsent(
                                    oneGroup && first.group.kinds.size() >= FEWEST_FOR_A_FILE
                                            ? "traits-" + first.group.id
                                            : "traits",
                                    unused -> new YamlWriter())
                            .put(ids.take(name, "trait"), trait(name, members, trait.getValue()));
                });
        sections.replaceAll((file, section) -> new YamlWriter().put("traits", section));
        return sections;
    }

    private static String about(ImportedKind.Feature feature) {
        return feature.value() instanceof Map<?, ?> map
                ? Objects.toString(map.get("name"), feature.id())
                : switch (feature.id()) {
                    case "stacks" -> "Does not stack";
                    case "layer" -> "Layer " + feature.value();
                    case "fixed" -> "Fixed";
                    case "trail" -> "Leaves a trail";
                    default -> "Marks its moves";
                };
    }

    private static YamlWriter trait(String name, Set<ImportedKind> members, List<ImportedKind.Feature> features) {
        YamlWriter trait = members(new YamlWriter().put("name", name), members);
        for (String section : List.of("", "states", "commands")) {
            YamlWriter entries = section.isEmpty() ? trait : new YamlWriter();
            features.stream()
                    .filter(feature -> feature.section().equals(section))
                    .forEach(feature -> entries.put(feature.id(), feature.value()));
            trait.put(section, section.isEmpty() ? null : entries);
        }
        return trait;
    }
}
