package liege.sheet;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds things by what a person would type: the id, else the name, else either in any letter case and without accents. */
final class NameLookup {
    private final Set<String> ids = new LinkedHashSet<>();
    private final Map<String, Set<String>> byName = new HashMap<>();
    private final Map<String, Set<String>> bySlug = new HashMap<>();

    void add(String id, String name) {
        ids.add(id);
        byName.computeIfAbsent(name, unused -> new LinkedHashSet<>()).add(id);
        for (String text : List.of(id, name)) {
            bySlug.computeIfAbsent(key(text), unused -> new LinkedHashSet<>()).add(id);
        }
    }

    private static String key(String text) {
        String slug = Slugs.of(text);
        return slug.isEmpty() ? text : slug;
    }

    Set<String> ids() {
        return ids;
    }

    /** The ids that a text may mean. */
    Set<String> find(String text) {
        if (ids.contains(text)) {
            return Set.of(text);
        }
        Set<String> named = byName.get(text);
        return named != null ? named : bySlug.getOrDefault(key(text), Set.of());
    }

    Optional<String> only(String text) {
        Set<String> found = find(text);
        return found.size() == 1 ? found.stream().findFirst() : Optional.empty();
    }
}
