package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import liege.rules.type.RuleFault;

/**
 * The options listed: for each, the number of its verb, its arguments, then the locals that its body needs. It never
 * grows while it is written, since a call to do so would make the JIT reload everything in every listing loop. What
 * does not fit wraps round, and the options are then listed again.
 */
final class OptionList {
    private static final int MOST_OPTIONS = 200_000;
    private static final int MOST_VALUES = 2_000_000;
    private static final int LEAST_ROOM = 64;

    /** Stands in until options are first listed. */
    static final OptionList UNUSED = new OptionList();

    /** Their lengths are powers of two. */
    private int[] values;

    private int[] starts;
    private int size;
    int count;

    OptionList() {
        values = new int[room(0)];
        starts = new int[room(0)];
    }

    OptionList(OptionList other) {
        size = other.size;
        count = other.count;
        values = Arrays.copyOf(other.values, room(size));
        starts = Arrays.copyOf(other.starts, room(count));
    }

    private static int room(int needed) {
        return 2 * Integer.highestOneBit(needed + LEAST_ROOM);
    }

    void clear() {
        size = 0;
        count = 0;
    }

    /** Starts an option's record, with the two values that most options have. */
    void offer(int verb, int first, int second) {
        int at = size;
        if (count >= MOST_OPTIONS || at > MOST_VALUES) {
            throw tooMany();
        }
        int[] written = values;
        starts[count++ & starts.length - 1] = at;
        written[at & written.length - 1] = verb;
        written[at + 1 & written.length - 1] = first;
        written[at + 2 & written.length - 1] = second;
        size = at + 3;
    }

    void add(int value) {
        values[size++ & values.length - 1] = value;
    }

    /** An array after its length. */
    void add(int[] array) {
        if (size + array.length > MOST_VALUES) {
            throw tooMany();
        }
        add(array.length);
        for (int value : array) {
            add(value);
        }
    }

    private static RuleFault tooMany() {
        return new RuleFault(say("too many options are listed at once; ask in several smaller steps"));
    }

    /** Whether the listing did not fit. If so there is now room for it. */
    boolean grew() {
        if (size <= values.length && count <= starts.length) {
            return false;
        }
        values = new int[Math.max(values.length, room(size))];
        starts = new int[Math.max(starts.length, room(count))];
        return true;
    }

    int start(int option) {
        return starts[option];
    }

    int value(int at) {
        return values[at];
    }

    int[] values(int from, int length) {
        return Arrays.copyOfRange(values, from, from + length);
    }
}
