package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/** The builtins that add a heading, dice or a number's parts to the next line of the log, and what they have gathered. */
final class LogBuiltins {
    private static final int DEEPEST = 9;
    private static final int DIE_COST = 20;

    private final ModuleIndex catalog;
    private final List<ViewerMemory> readers;
    private final List<LineDetail.Dice> dice = new ArrayList<>();
    private final List<int[]> parts = new ArrayList<>();
    private LineDetail.@Nullable Cell cell;
    private int level;
    private int seat = -1;

    LogBuiltins(ModuleIndex catalog, List<ViewerMemory> readers) {
        this.catalog = catalog;
        this.readers = readers;
    }

    /** Whether the detail has words, and so differs by language. */
    boolean isWorded() {
        return !parts.isEmpty();
    }

    /** Gives a line's place among one reader's headings, and opens its own if it is one. */
    int enter(ViewerMemory reader) {
        int around = level == 0 ? reader.headings : outside(reader.headings, level);
        reader.headings = level == 0 ? around : around | 1 << level;
        return Integer.bitCount(around);
    }

    LineDetail detail(int depth, ViewerNames names) {
        return new LineDetail(
                depth,
                level > 0,
                catalog.seatId(seat),
                dice,
                parts.stream().flatMap(some -> names.parts(some).stream()).toList(),
                List.copyOf(names.cardsNamed),
                cell);
    }

    /** The line has been written. */
    void clear() {
        dice.clear();
        parts.clear();
        cell = null;
        level = 0;
        seat = -1;
    }

    private static int outside(int headings, int level) {
        return headings & (1 << level) - 1;
    }

    private static @Nullable LogBuiltins of(State state) {
        return state.witness == null ? null : state.witness.nextLine();
    }

    private static void checkLevel(int level) {
        if (level < 1 || level > DEEPEST) {
            throw new RuleFault(say("a heading's level is from 1 to {0}, not {1}", DEEPEST, level));
        }
    }

    @Builtin(value = "heading(int)", changes = true)
    static void heading(int level, State state) {
        seatHeading(level, -1, state);
    }

    @Builtin(value = "heading(int, seat?)", changes = true)
    static void seatHeading(int level, int seat, State state) {
        checkLevel(level);
        LogBuiltins next = of(state);
        if (next != null) {
            next.level = level;
            next.seat = seat;
        }
    }

    @Builtin(value = "end_heading(int)", changes = true)
    static void endHeading(int level, State state) {
        checkLevel(level);
        LogBuiltins next = of(state);
        if (next != null) {
            next.readers.forEach(reader -> reader.headings = outside(reader.headings, level));
        }
    }

    @Builtin(value = "show_dice(seat?, int, int)", changes = true)
    static void showDie(int seat, int face, int sides, State state) {
        showDice(seat, new int[] {face}, sides, state);
    }

    @Builtin(value = "show_dice(seat?, [int], int)", changes = true)
    static void showDice(int seat, int[] faces, int sides, State state) {
        gather(seat, faces, sides, null, state);
    }

    @Builtin(value = "show_dice(seat?, [int], int, [bool])", changes = true)
    static void showHits(int seat, int[] faces, int sides, int[] hits, State state) {
        if (hits.length != faces.length) {
            throw new RuleFault(say("there are {0} dice, but {1} hits or misses", faces.length, hits.length));
        }
        gather(seat, faces, sides, hits, state);
    }

    private static void gather(int seat, int[] faces, int sides, int @Nullable [] hits, State state) {
        state.spend(DIE_COST * faces.length);
        LogBuiltins next = of(state);
        if (next != null && faces.length > 0) {
            next.dice.add(new LineDetail.Dice(
                    state.catalog.seatId(seat),
                    sides,
                    IntStream.of(faces).boxed().toList(),
                    hits == null
                            ? List.of()
                            : IntStream.of(hits).mapToObj(hit -> hit != 0).toList()));
        }
    }

    @Builtin(value = "show_cell(table, int, int)", changes = true)
    static void showCell(int table, int column, int rolled, State state) {
        LogBuiltins next = of(state);
        if (next != null) {
            next.cell = state.catalog.tables.find(table, column, rolled);
        }
    }

    @Builtin(value = "show_parts([modifier])", changes = true)
    static void showParts(int[] modifiers, State state) {
        state.spend(DIE_COST * modifiers.length);
        LogBuiltins next = of(state);
        if (next != null && modifiers.length > 0) {
            next.parts.add(modifiers);
        }
    }
}
