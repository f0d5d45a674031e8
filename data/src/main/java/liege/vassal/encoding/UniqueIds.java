package liege.vassal.encoding;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.sheet.Slugs;

/** Hands out ids that are made from names and differ from each other, even as file names on any system. */
public final class UniqueIds {
    private static final int LONGEST = 50;
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern UNUSABLE = Pattern.compile("none|null|con|prn|aux|nul|(com|lpt)\\d");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> tried = new HashMap<>();
    /** The words of the first to take each name. */
    private final Map<String, Set<String>> firstWords = new HashMap<>();

    public UniqueIds(String... reserved) {
        taken.addAll(List.of(reserved));
    }

    public static String slug(String name, String fallback) {
        String slug = Slugs.of(EncodedValues.cut(HUMP.matcher(name).replaceAll("-"), LONGEST));
        // File systems count a name's length in bytes.
        slug = EncodedValues.cut(slug, LONGEST);
        return slug.isEmpty() ? fallback : UNUSABLE.matcher(slug).matches() ? slug + "-" + fallback : slug;
    }

    public String take(String name, String fallback) {
        String stem = slug(name, fallback);
        String id;
        do {
            id = Slugs.numbered(stem, tried.merge(stem, 1, Integer::sum));
        } while (!taken.add(id));
        return id;
    }

    /** Where the name is taken, it is told apart by the first hint with words that its namesake lacks, and only then by a number. */
    public String take(String name, List<String> hints, String fallback) {
        String stem = slug(name, fallback);
        Set<String> own = firstWords.computeIfAbsent(
                stem,
                unused -> Stream.concat(Stream.of(stem), hints.stream())
                        .flatMap(UniqueIds::words)
                        .collect(Collectors.toSet()));
        for (String hint : taken.contains(stem) ? hints : List.<String>of()) {
            String more = words(hint).filter(word -> !own.contains(word)).collect(Collectors.joining("-"));
            if (more.matches(".*\\p{L}.*") && stem.length() + more.length() < LONGEST && taken.add(stem + "-" + more)) {
                return stem + "-" + more;
            }
        }
        return take(name, fallback);
    }

    private static Stream<String> words(String name) {
        return Stream.of(slug(name, "").split("-", -1));
    }

    /** Takes all of these, or none if one is gone already. */
    public boolean takeAll(Collection<String> ids) {
        return ids.stream().noneMatch(taken::contains) && taken.addAll(ids);
    }
}
