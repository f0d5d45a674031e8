package liege.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import liege.model.Audience;
import liege.model.Pose;
import liege.model.Pose.WorkedOut;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;
import liege.rules.type.Variable;

/**
 * Deals anew all that one seat has not seen. Hidden pieces keep their places and variables and trade faces, so waiting
 * rules stay valid. Everything is put in a fixed order before it is shuffled, so the result owes nothing to the truth.
 */
final class Redeal {
    private static final int TRIES = 20;

    private final State state;
    private final PieceArrays stacks;
    private final int seat;
    private final RandomSource dice;
    private final FaceOdds odds;

    /** Whether any place is screened from the seat. */
    private boolean screened;

    private Redeal(State truth, int seat, RandomGenerator random) {
        this(truth, seat, random, new FaceOdds(truth, seat, false));
    }

    private Redeal(State truth, int seat, RandomGenerator random, FaceOdds odds) {
        this.odds = odds;
        state = new State(truth);
        stacks = state.stacks;
        this.seat = seat;
        dice = new RandomSource(Seed.from(random));
        state.dice = new RandomSource(Seed.from(random));
        state.tidyingDice = new RandomSource(state.dice.seed(), Long.MIN_VALUE);
    }

    /** A deal in which somebody would be out of turn, as when no hidden piece could move, is tried again. */
    static Moment of(Moment truth, int seat, RandomGenerator random) {
        for (int tried = 1; ; tried++) {
            try {
                Moment dealt = new Moment(
                        new Redeal(truth.state, seat, random).deal(),
                        truth.viewers()
                                .mapToObj(viewer -> truth.memory(viewer == seat ? seat : Sight.SPECTATOR)
                                        .copy())
                                .toList());
                if (dealt.toAct().equals(truth.toAct()) || tried == TRIES) {
                    dealt.look();
                    return dealt;
                }
            } catch (RuleFault fault) {
                if (tried == TRIES) {
                    throw fault;
                }
            }
        }
    }

    static State of(State truth, int seat, RandomGenerator random) {
        return new Redeal(truth, seat, random).deal();
    }

    /** Likewise, with faces as likely as a bot holds them to be. */
    static State guessed(State truth, int seat, RandomGenerator random, FaceOdds odds) {
        return new Redeal(truth, seat, random, odds).deal();
    }

    /** Likewise, adding to a list what the rules declare public as they list the options anew. */
    static State of(State truth, int seat, RandomGenerator random, List<Integer> declared) {
        Redeal redeal = new Redeal(truth, seat, random);
        SecretReadTracer reader = new SecretReadTracer(redeal.state, seat);
        redeal.state.tracer = reader;
        State dealt = redeal.deal();
        dealt.tracer = null;
        declared.addAll(reader.declared);
        return dealt;
    }

    private State deal() {
        int[] inOrder = mixUnseen();
        new FaceDeal(state, dice, odds).deal(those(inOrder, piece -> !Sight.knows(state, seat, piece)));
        FreeTableState felt = state.felt;
        if (felt != null) {
            felt.sealed.replaceAll(note -> note.readBy(state.catalog.seatId(seat)));
            for (int piece : state.running() || state.catalog.spaces.isEmpty()
                    ? new int[0]
                    : those(inOrder, each -> Sight.isInvisible(state, seat, each))) {
                stacks.moveToTop(piece, dice.nextInt(state.catalog.spaces.size()));
                felt.pose(piece, Pose.PLAIN.visibleTo(felt.pose(piece).onlyFor()));
            }
            felt.ownNotes.keySet().retainAll(List.of(seat));
            stacks.inOrder()
                    .filter(piece -> !Sight.knows(state, seat, piece))
                    .forEach(piece -> felt.pose(
                            piece,
                            felt.pose(piece).labelled("").inStates(Map.of()).shown(Map.of(), WorkedOut.NOTHING)));
        }
        for (int other = 0; other < state.catalog.seats.size(); other++) {
            if (other != seat && mixBehindScreen(other)) {
                inOrder = stacks.inOrder().toArray();
            }
        }
        int[] indistinct = those(inOrder, piece -> !Sight.distinguishes(state, seat, piece));
        for (Variable variable : state.variant.program().variables()) {
            boolean open = variable.seenBy() == Audience.ALL;
            if (Type.PIECE.equals(variable.holder())) {
                forget(variable, open ? indistinct : inOrder);
            } else if (!open || (screened && ModuleVocabulary.SPACE.equals(variable.holder()))) {
                forget(
                        variable,
                        IntStream.range(0, ViewBuilder.things(state, variable)).toArray());
            }
        }
        if (state.running()) {
            state.call("redealt", seat, true);
        }
        return state;
    }

    private static int[] those(int[] pieces, IntPredicate test) {
        int[] found = new int[pieces.length];
        int count = 0;
        for (int piece : pieces) {
            if (test.test(piece)) {
                found[count++] = piece;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private int back(int piece) {
        return FaceDeal.back(state, piece);
    }

    /** Mixes each place that holds several backs, and gives all pieces in order. */
    private int[] mixUnseen() {
        int[] inOrder = new int[stacks.count()];
        int count = 0;
        for (int place = 0; place < state.catalog.places.size(); place++) {
            screened |= Sight.screened(state, seat, place);
            int first = -1;
            for (int piece = stacks.bottom(place); piece >= 0; piece = stacks.above(piece)) {
                if (back(piece) != first && !Sight.distinguishes(state, seat, piece)) {
                    if (first >= 0) {
                        mixUnseen(place);
                        break;
                    }
                    first = back(piece);
                }
            }
            for (int piece = stacks.bottom(place); piece >= 0; piece = stacks.above(piece)) {
                inOrder[count++] = piece;
            }
        }
        return inOrder;
    }

    private void mixUnseen(int place) {
        int[] stack = stacks.at(place);
        IntPredicate unseen = piece -> !Sight.distinguishes(state, seat, piece);
        int[] mixed = IntStream.of(stack)
                .filter(unseen)
                .boxed()
                .sorted(Comparator.comparingInt(this::back))
                .mapToInt(piece -> piece)
                .toArray();
        Iterator<Integer> next = IntStream.of(dice.shuffled(mixed)).iterator();
        IntStream.of(IntStream.of(stack)
                        .map(piece -> unseen.test(piece) ? next.next() : piece)
                        .toArray())
                .forEach(piece -> stacks.moveToTop(piece, place));
    }

    /** Gives whether the owner has a screen on a map. */
    private boolean mixBehindScreen(int owner) {
        if (!screened) {
            return false;
        }
        int[] spaces = IntStream.range(0, state.catalog.spaces.size())
                .filter(space -> stacks.screen(space) == owner)
                .toArray();
        List<int[]> piles = IntStream.of(spaces)
                .mapToObj(stacks::at)
                .sorted(Comparator.comparingInt(pile -> pile.length))
                .toList();
        int[] targets = dice.shuffled(spaces);
        for (int i = 0; i < targets.length; i++) {
            for (int piece : piles.get(i)) {
                stacks.moveToTop(piece, targets[i]);
            }
        }
        return spaces.length > 0;
    }

    private void forget(Variable variable, int[] things) {
        for (int thing : things) {
            if (!Sight.sees(state, seat, variable, thing)) {
                state.set(variable, thing, variable.seenBy() == Audience.ALL ? variable.initial() : anyValue(variable));
            }
        }
    }

    /** Any value of a variable's type, or its starting value where the type has no end of them. */
    private Object anyValue(Variable variable) {
        Type type = variable.type();
        Vocabulary vocabulary = state.variant.vocabulary();
        if (type instanceof Type.Whole range && (long) range.max() - range.min() < Integer.MAX_VALUE) {
            return range.min() + dice.nextInt(range.max() - range.min() + 1);
        } else if (type instanceof Type.Word word && !word.words().isEmpty()) {
            return new ValueCoding(vocabulary)
                    .hold(word.words().get(dice.nextInt(word.words().size())), type)
                    .orElseThrow();
        } else if (type.equals(Type.PIECE) && stacks.count() > 0) {
            return stacks.inOrder().toArray()[dice.nextInt(stacks.count())];
        }
        int choices = type == Type.Basic.BOOL
                ? 2
                : type.equals(ModuleVocabulary.SPACE)
                        ? state.catalog.spaces.size()
                        : type instanceof Type.Id id ? vocabulary.count(id) : 0;
        return choices == 0 ? variable.initial() : dice.nextInt(choices);
    }
}
