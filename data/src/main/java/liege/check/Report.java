package liege.check;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import liege.model.Problem;
import liege.model.Source;
import liege.model.Spelling;
import liege.yaml.Node;

/** The problems found so far, and the nodes that they have ruled out. */
final class Report {
    /** Names compared for suggestions, so that thousands of mistakes among thousands of names stay quick. */
    private static final int COMPARISONS = 2_000_000;
    /** Cells and entries that ranges and extended scenarios may expand to. */
    private static final int EXPANSION = 2_000_000;

    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Set<Node> rejected = Collections.newSetFromMap(new IdentityHashMap<>());
    private long compared;
    private long expanded;

    static String quote(String text) {
        String line = text.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ");
        return "\"" + (line.length() > 90 ? line.substring(0, line.offsetByCodePoints(0, 40)) + "..." : line) + "\"";
    }

    /** A list for a sentence: {@code a, b or c}. */
    static String either(Collection<String> words) {
        List<String> all = List.copyOf(words);
        return all.size() < 2
                ? String.join("", all)
                : String.join(", ", all.subList(0, all.size() - 1)) + " or " + all.get(all.size() - 1);
    }

    void add(Problem problem) {
        problems.add(problem);
    }

    void error(Source source, String message) {
        add(Problem.error(source, message));
    }

    void warning(Source source, String message) {
        add(Problem.warning(source, message));
    }

    /** Rules out a value or a key whose problem has been reported, so that it causes no second one. */
    void reject(Node node) {
        rejected.add(node);
    }

    boolean isRejected(Node node) {
        return rejected.contains(node);
    }

    /** The end of a message about an unknown name: the nearest known one, or all of them if they are few. */
    String suggest(String typed, Collection<String> known) {
        String nearest = nearest(typed, known);
        return nearest.isEmpty() && !known.isEmpty() && known.size() <= 8 ? "; use " + either(known) : nearest;
    }

    String nearest(String typed, Collection<String> known) {
        compared += known.size();
        return compared > COMPARISONS ? "" : Spelling.suggest(typed, known);
    }

    /** Whether so many more entries may be made from shorthand. The first refusal is an error. */
    boolean mayExpand(long entries, Source source) {
        boolean before = expanded <= EXPANSION;
        expanded += entries;
        if (before && expanded > EXPANSION) {
            error(source, "ranges and extended scenarios add up to more than the limit of " + EXPANSION + " entries");
        }
        return expanded <= EXPANSION;
    }

    List<Problem> problems() {
        return problems.stream().sorted(Comparator.comparing(Problem::source)).toList();
    }
}
