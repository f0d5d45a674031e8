package liege.engine;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import liege.rules.run.SuspendedFiber;
import liege.rules.type.Type;
import liege.rules.type.Variable;

/**
 * Finds which pieces of shuffled piles must keep their places after a decision, because the rules or a viewer know what
 * lies there. The others have no order: a real game mixes them anew before the next decision.
 */
final class PileWatch implements Onlooker {
    /**
     * Reading more faces than this from the bottom up, or than half of it through a whole pile, is a search for some card
     * and settles nothing of the order.
     */
    private static final int LONGEST_LOOK = 7;

    /** Where the numbers that mix piles start, far from those of the dice. */
    private static final long MIXING = 1L << 62;

    private final State state;
    private final BitSet fixed = new BitSet();

    /** Those that the rules were given in their order, and those of them whose face or back they read. */
    private final BitSet listed = new BitSet();

    private final BitSet read = new BitSet();
    private final BitSet glanced = new BitSet();

    /** By place, those pieces as they lay when they were first listed. */
    private final Map<Integer, int[]> lists = new HashMap<>();

    private int lastRead = -1;

    /** Whether that piece was read just after the one below it, and whether the log has been written in since. */
    private boolean inTurn;

    private boolean logged = true;

    /** How many facts of the faces may have been written down: in lines of the log, or in one text or list. */
    private int lines;

    private int longest;

    PileWatch(State state) {
        this.state = state;
    }

    /** Gives the pieces without an order a new one, in a copy of a moment's state. */
    static void mix(Moment moment, State copy, Seed key) {
        PieceArrays stacks = copy.stacks;
        if (stacks.unordered().isEmpty()) {
            return;
        }
        moment.viewers()
                .forEach(viewer ->
                        DisplayBuiltins.follow(moment, viewer, PileWatch::new).fixIn(stacks));
        RandomSource dice = new RandomSource(key, MIXING);
        BitSet loose = stacks.unordered();
        for (int place : loose.stream().map(stacks::place).distinct().sorted().toArray()) {
            int[] stack = stacks.at(place);
            int[] mixed = dice.shuffled(IntStream.of(stack).filter(loose::get).toArray());
            int next = 0;
            for (int piece : stack) {
                stacks.moveToTop(loose.get(piece) ? mixed[next++] : piece, place);
            }
        }
        loose.stream().forEach(piece -> stacks.unordered(piece, true));
    }

    @Override
    public void lookedInto(int place, Extent extent) {
        PieceArrays stacks = state.stacks;
        if (extent == Extent.TOP && stacks.top(place) >= 0) {
            fixed.set(stacks.top(place));
        } else if (extent == Extent.ORDER) {
            for (int piece = stacks.bottom(place); piece >= 0; piece = stacks.above(piece)) {
                if (stacks.isUnordered(piece) && !listed.get(piece)) {
                    int[] pile = IntStream.of(stacks.at(place))
                            .filter(stacks::isUnordered)
                            .toArray();
                    IntStream.of(pile).forEach(listed::set);
                    lists.put(place, pile);
                }
            }
        }
    }

    @Override
    public void peeked(Variable variable, int thing) {
        if (Type.PIECE.equals(variable.holder())) {
            peeked(thing);
        }
    }

    @Override
    public void peeked(int piece) {
        if (listed.get(piece)) {
            read.set(piece);
            inTurn = piece == lastRead ? inTurn : lastRead >= 0 && state.stacks.above(lastRead) == piece;
            lastRead = piece;
            logged = false;
        }
    }

    @Override
    public void glanced(int piece) {
        if (listed.get(piece)) {
            glanced.set(piece);
        }
    }

    void shown(int piece) {
        if (listed.get(piece)) {
            fixed.set(piece);
        }
    }

    /** The line may be about the piece that was read last. */
    void logged(int[] text) {
        if (!logged) {
            logged = true;
            lines++;
            longest = Math.max(longest, text.length);
            if (!inTurn) {
                shown(lastRead);
            }
        }
    }

    @Override
    public void shuffled(int piece) {
        List.of(fixed, listed, read, glanced).forEach(set -> set.clear(piece));
    }

    /** Ends a decision, once the viewers' handles are up to date. */
    void finish(State before, Moment after) {
        if (!listed.isEmpty()) {
            SuspendedFiber.of(state, this::held);
            state.variant.program().variables().forEach(variable -> held(variable, before));
        }
        fixIn(state.stacks);
        state.stacks.unordered().stream()
                .filter(piece ->
                        after.viewers().anyMatch(viewer -> after.memory(viewer).handle(piece) != 0))
                .forEach(piece -> state.stacks.unordered(piece, false));
    }

    private void held(Variable variable, State before) {
        int had = ViewBuilder.things(before, variable);
        for (int thing = 0; thing < ViewBuilder.things(state, variable); thing++) {
            Object value = state.get(variable, thing);
            if (!Objects.deepEquals(value, thing < had ? before.get(variable, thing) : variable.initial())) {
                held(value, variable.type());
                if (value instanceof int[] list
                        && variable.type() instanceof Type.ListOf of
                        && !of.item().equals(ModuleVocabulary.SPACE)
                        && !of.item().equals(Type.PIECE)) {
                    longest = Math.max(longest, list.length);
                }
                if (Type.PIECE.equals(variable.holder())) {
                    peeked(thing);
                }
            }
        }
    }

    private Object held(Object value, Type type) {
        if (Type.PIECE.equals(type instanceof Type.ListOf list ? list.item() : type)) {
            IntStream.of(value instanceof int[] list ? list : new int[] {(Integer) value})
                    .filter(piece -> piece >= 0)
                    .forEach(this::shown);
        }
        return value;
    }

    private void fixIn(PieceArrays stacks) {
        for (int[] pile : lists.values()) {
            boolean backsDiffer = IntStream.of(pile)
                            .filter(stacks::isUnordered)
                            .map(piece -> FaceDeal.back(state, piece))
                            .distinct()
                            .count()
                    > 1;
            int[] known = IntStream.of(pile)
                    .filter(piece -> read.get(piece) || (backsDiffer && glanced.get(piece)))
                    .toArray();
            int look = known.length == pile.length ? LONGEST_LOOK / 2 : LONGEST_LOOK;
            boolean searched = known.length > Math.max(look, Math.max(lines, longest)) && known[0] == pile[0];
            if (!searched) {
                IntStream.of(known).forEach(fixed::set);
            }
        }
        fixed.stream().forEach(piece -> stacks.unordered(piece, false));
    }
}
