package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/**
 * The options listed. Each has a verb and some values: its arguments, then the locals that its body needs. A record
 * holds the verb and three values; a longer option's record holds two, and says where the rest are. One record
 * can also stand for a run of options that differ in one value, which goes through a list.
 *
 * <p>It never grows while it is written, since a call to do so would make the JIT reload everything in every listing
 * loop. What does not fit is only counted, and the options are then listed again.
 */
final class OptionList {
    private static final int MOST_OPTIONS = 200_000;
    private static final int MOST_VALUES = 2_000_000;
    private static final int WIDTH = 4;

    /** Room for so many more options than are known to be needed. */
    private static final int MARGIN = 16;

    private static final int SHORTEST_RUN = 3;

    /** Stands in until options are first listed. */
    static final OptionList UNUSED = new OptionList();

    private static final Run[] NO_RUNS = {};

    /** The options from the first on, and where the record is that they have in common. */
    private static final class Run {
        final int first;
        final int at;
        final int[] items;
        final int varying;

        Run(int first, int at, int[] items, int varying) {
            this.first = first;
            this.at = at;
            this.items = items;
            this.varying = varying;
        }
    }

    /** A longer option's verb is negated bit by bit. */
    private int[] records;

    private int size;
    private int[] rest;
    private int restSize;

    private Run[] runs = NO_RUNS;
    private int runCount;

    /** How many more options the runs stand for than they have records. */
    private int unwritten;

    /** The record of the option that is being taken, and how many of its values have been recalled. */
    private int chosen;

    private int recalled;

    /** Which of its values is from a run's list, or -1; and that value. */
    private int chosenVarying;

    private int chosenItem;

    OptionList() {
        records = new int[room(0)];
        rest = Machine.EMPTY;
    }

    OptionList(OptionList other) {
        size = other.size;
        restSize = other.restSize;
        runCount = other.runCount;
        runs = runCount == 0 ? NO_RUNS : Arrays.copyOf(other.runs, runCount);
        unwritten = other.unwritten;
        records = Arrays.copyOf(other.records, room(size));
        rest = other.rest.length == 0 ? other.rest : Arrays.copyOf(other.rest, room(restSize));
    }

    private static int room(int needed) {
        return Math.max(needed, Math.min(2 * needed + WIDTH * MARGIN, WIDTH * MOST_OPTIONS));
    }

    int count() {
        return (size >> 2) + unwritten;
    }

    void clear() {
        size = 0;
        restSize = 0;
        runCount = 0;
        unwritten = 0;
    }

    void offer(int verb, int first, int second, int third) {
        int at = size;
        int[] written = records;
        if (at < written.length) {
            written[at + 3] = third;
            written[at] = verb;
            written[at + 1] = first;
            written[at + 2] = second;
        } else if (at >= WIDTH * MOST_OPTIONS) {
            throw tooMany();
        }
        size = at + WIDTH;
    }

    /** Starts an option whose other values are added next. */
    void offerLonger(int verb, int first, int second) {
        if (restSize > MOST_VALUES) {
            throw tooMany();
        }
        offer(~verb, first, second, restSize);
    }

    /** None of its items may be None. */
    boolean isRun(int[] items) {
        if (runCount > 0 && runs[runCount - 1].items == items) {
            return true;
        }
        int signs = 0;
        for (int item : items) {
            signs |= item;
        }
        return items.length >= SHORTEST_RUN && signs >= 0;
    }

    /** The last record is that of a run's first option. */
    void offerRun(int[] items, int varying) {
        if (runCount == runs.length) {
            runs = Arrays.copyOf(runs, 2 * runCount + MARGIN);
        }
        runs[runCount++] = new Run(count() - 1, size - WIDTH, items, varying);
        unwritten += items.length - 1;
        if (count() > MOST_OPTIONS) {
            throw tooMany();
        }
    }

    void add(int value) {
        int at = restSize++;
        if (at < rest.length) {
            rest[at] = value;
        }
    }

    /** An array after its length. */
    void add(int[] array) {
        if (restSize + array.length > MOST_VALUES) {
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
        if (count() > MOST_OPTIONS) {
            throw tooMany();
        }
        if (size <= records.length && restSize <= rest.length) {
            return false;
        }
        records = size <= records.length ? records : new int[room(size)];
        rest = restSize <= rest.length ? rest : new int[room(restSize)];
        return true;
    }

    /** The last run that starts at an option or before it. */
    private @Nullable Run runUpTo(int option) {
        if (runCount == 0) {
            return null;
        }
        int found = 0;
        for (int left = runCount; left > 1; left -= left / 2) {
            // Without a branch, since the option is often a random one.
            found += (left / 2) & ((runs[found + left / 2].first - option - 1) >> 31);
        }
        return runs[found].first <= option ? runs[found] : null;
    }

    private static int recordOf(int option, @Nullable Run run) {
        return run == null ? option * WIDTH : run.at + WIDTH * Math.max(0, option - run.first - run.items.length + 1);
    }

    private static int varying(int option, @Nullable Run run) {
        return run != null && option - run.first < run.items.length ? run.varying : -1;
    }

    int verb(int option) {
        return verbAt(recordOf(option, runUpTo(option)));
    }

    private int verbAt(int at) {
        return records[at] < 0 ? ~records[at] : records[at];
    }

    private int valueAt(int at, int index) {
        return index < 2 || records[at] >= 0 ? records[at + 1 + index] : rest[records[at + 3] + index - 2];
    }

    /** An option's first values. */
    int[] values(int option, int count) {
        Run run = runUpTo(option);
        int at = recordOf(option, run);
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = run != null && i == varying(option, run) ? run.items[option - run.first] : valueAt(at, i);
        }
        return values;
    }

    /** Gives an option's verb. Its values can then be recalled in order. */
    int choose(int option) {
        Run run = runUpTo(option);
        chosen = recordOf(option, run);
        recalled = 0;
        chosenVarying = varying(option, run);
        if (run != null && chosenVarying >= 0) {
            chosenItem = run.items[option - run.first];
        }
        return verbAt(chosen);
    }

    int recall() {
        int index = recalled++;
        return index == chosenVarying ? chosenItem : valueAt(chosen, index);
    }

    int[] recallArray() {
        int[] array = new int[recall()];
        for (int i = 0; i < array.length; i++) {
            array[i] = recall();
        }
        return array;
    }
}
