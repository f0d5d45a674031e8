package liege.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** So many items of an earlier list, from an index on, and then some new ones. A list of patches makes a later list. */
record ListPatch<T>(int from, int count, List<T> then) {
    /** Patches can repeat a list, so a few small messages could otherwise fill a client's memory. */
    private static final int LONGEST = 1_000_000;

    static <T> List<ListPatch<T>> between(List<T> before, List<T> after) {
        Map<T, Integer> indexes = new HashMap<>();
        for (int index = before.size() - 1; index >= 0; index--) {
            indexes.put(before.get(index), index);
        }
        List<ListPatch<T>> patches = new ArrayList<>();
        for (int next = 0; next < after.size(); ) {
            int from = indexes.getOrDefault(after.get(next), 0);
            int count = 0;
            while (next < after.size()
                    && from + count < before.size()
                    && before.get(from + count).equals(after.get(next))) {
                count++;
                next++;
            }
            int firstNew = next;
            while (next < after.size() && !indexes.containsKey(after.get(next))) {
                next++;
            }
            patches.add(new ListPatch<>(from, count, after.subList(firstNew, next)));
        }
        return patches;
    }

    static <T> List<T> apply(List<T> before, List<ListPatch<T>> patches) {
        List<T> after = new ArrayList<>();
        for (ListPatch<T> patch : patches) {
            after.addAll(before.subList(patch.from, patch.from + patch.count));
            after.addAll(patch.then);
            if (after.size() > LONGEST) {
                throw new IllegalArgumentException("a list is longer than any game's");
            }
        }
        return List.copyOf(after);
    }
}
