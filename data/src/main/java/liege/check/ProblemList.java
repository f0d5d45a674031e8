package liege.check;

import static liege.text.ProblemWords.say;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import liege.model.Problem;
import liege.model.Source;
import liege.text.Spelling;
import liege.yaml.Limits;
import liege.yaml.Node;

/** The problems found so far, and the nodes that they have ruled out. */
final class ProblemList {
    /** Names compared for suggestions, so that thousands of mistakes among thousands of names stay quick. */
    private static final int COMPARISONS = 2_000_000;
    /** Cells and entries that ranges and extended scenarios may expand to. */
    private static final int EXPANSION = 2_000_000;

    private static final int ATTRIBUTE_VALUES = 2_000_000;
    private static final int MOST_PROBLEMS = 20_000;

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Set<Node> rejected = Collections.newSetFromMap(new IdentityHashMap<>());
    private long compared;
    private long expanded;
    private long values;
    private long held;
    private int errors;

    static String quote(String text) {

        return "\"" + (text.length() > 90 ? text.substring(0, text.offsetByCodePoints(0, 40)) + "..." : text) + "\"";
    }

    /** A list for a sentence: {@code a, b or c}. */
    static String either(Collection<String> words) {
        List<String> all = List.copyOf(words);
        return all.size() < 2
                ? String.join("", all)
                : say("{0} or {1}", String.join(", ", all.subList(0, all.size() - 1)), all.get(all.size() - 1));
    }

    void add(Problem problem) {
        // A message may hold a stranger's text, and must stay one line that cannot steer a terminal.
        problems.add(new Problem(
                problem.severity(),
                problem.source(),
                CONTROL.matcher(problem.message()).replaceAll(" ")));
        if (problem.isError() && ++errors > MOST_PROBLEMS) {
            throw new LimitOverrun(problem.source(), say("the check stopped here, after {0} problems", MOST_PROBLEMS));
        }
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
        return !rejected.isEmpty() && rejected.contains(node);
    }

    /** The end of a message about an unknown name: the nearest known one, or all of them if they are few. */
    String suggest(String typed, Collection<String> known) {
        String nearest = nearest(typed, known);
        return nearest.isEmpty() && !known.isEmpty() && known.size() <= 8 ? say("; use {0}", either(known)) : nearest;
    }

    String nearest(String typed, Collection<String> known) {
        compared += known.size() * Math.max(1L, (long) typed.length() * typed.length() / 100);
        return compared > COMPARISONS ? "" : Spelling.suggest(typed, known);
    }

    /** Counts entries that are about to be made from shorthand. */
    void expand(long entries, Source source) {
        expanded += entries;
        if (expanded > EXPANSION) {
            throw new LimitOverrun(
                    source,
                    say("ranges and extended scenarios add up to more than the limit of {0} entries", EXPANSION));
        }
    }

    /** Counts the attributes of a thing that does not just share the defaults. */
    void hold(int attributes, Source source) {
        held += attributes;
        if (held > ATTRIBUTE_VALUES) {
            throw new LimitOverrun(
                    source, say("this takes the module over the limit of {0} attribute values", ATTRIBUTE_VALUES));
        }
    }

    /** Counts a file's values towards the module's. */
    void count(Node root) {
        values += size(root);
        if (values > Limits.ALL_VALUES) {
            throw new LimitOverrun(
                    root.source(),
                    say(
                            "this file takes the module over the limit of {0} values, counting those that aliases repeat",
                            Limits.ALL_VALUES));
        }
    }

    private static long size(Node node) {
        long size = 1;
        if (node instanceof Node.Sequence list) {
            for (Node item : list.items()) {
                size += size(item);
            }
        } else if (node instanceof Node.Mapping mapping) {
            for (Node.Entry entry : mapping.written()) {
                size += size(entry.key()) + size(entry.value());
            }
        } else if (node instanceof Node.Scalar scalar) {
            size += scalar.text().length() / 100;
        }
        return size;
    }

    List<Problem> problems() {
        return problems.stream().sorted(Comparator.comparing(Problem::source)).toList();
    }
}
