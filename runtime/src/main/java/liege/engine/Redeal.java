package liege.engine;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Audience;
import liege.rules.RuleFault;
import liege.rules.Type;
import liege.rules.Values;
import liege.rules.Variable;
import liege.rules.Vocabulary;

/**
 * Deals anew all that one seat has not seen. Hidden pieces keep their places and variables and trade faces, so waiting
 * rules stay valid. Everything is put in a fixed order before it is shuffled, so the result owes nothing to the truth.
 */
final class Redeal {
    private static final int TRIES = 20;

    private final State state;
    private final Stacks stacks;
    private final int seat;
    private final Dice dice;

    private Redeal(State truth, int seat, RandomGenerator random) {
        state = new State(truth);
        stacks = state.stacks;
        this.seat = seat;
        dice = new Dice(Seed.from(random));
        state.dice = new Dice(Seed.from(random));
        state.tidyingDice = new Dice(state.dice.seed(), Long.MIN_VALUE);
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

    private State deal() {
        IntStream.range(0, state.catalog.places.size()).forEach(this::mixUnseen);
        faces();
        Felt felt = state.felt;
        if (felt != null) {
            felt.ownNotes.keySet().retainAll(List.of(seat));
            stacks.inOrder()
                    .filter(piece -> !Sight.knows(state, seat, piece))
                    .forEach(piece ->
                            felt.pose(piece, felt.pose(piece).labelled("").inStates(Map.of())));
        }
        IntStream.range(0, state.catalog.seats.size())
                .filter(other -> other != seat)
                .forEach(this::mixBehindScreen);
        state.variant.program().variables().forEach(this::variable);
        if (state.running()) {
            state.call("redealt", seat, true);
        }
        return state;
    }

    /** Pieces of one roster or deck and one owner have the same back. */
    private int back(int piece) {
        return state.catalog.collectionOf[stacks.get(piece, Stacks.KIND)] * (Sight.MOST_SEATS + 1)
                + stacks.get(piece, Stacks.OWNER)
                + 1;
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
        if (mixed.length > 1 && back(mixed[0]) != back(mixed[mixed.length - 1])) {
            Iterator<Integer> next = IntStream.of(dice.shuffled(mixed)).iterator();
            IntStream.of(IntStream.of(stack)
                            .map(piece -> unseen.test(piece) ? next.next() : piece)
                            .toArray())
                    .forEach(piece -> stacks.moveToTop(piece, place));
        }
    }

    private void faces() {
        Map<Integer, List<Integer>> groups = stacks.inOrder()
                .filter(piece -> !Sight.knows(state, seat, piece))
                .boxed()
                .collect(Collectors.groupingBy(this::back, TreeMap::new, Collectors.toList()));
        for (List<Integer> group : groups.values()) {
            long[] looks = group.stream()
                    .mapToLong(piece -> (long) stacks.get(piece, Stacks.KIND) << 32 | stacks.get(piece, Stacks.FACE))
                    .sorted()
                    .toArray();
            int[] order = dice.shuffled(IntStream.range(0, looks.length).toArray());
            for (int i = 0; i < looks.length; i++) {
                stacks.set(group.get(i), Stacks.KIND, (int) (looks[order[i]] >> 32));
                stacks.set(group.get(i), Stacks.FACE, (int) looks[order[i]]);
            }
        }
    }

    private void mixBehindScreen(int owner) {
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
    }

    private void variable(Variable variable) {
        IntStream things = Type.PIECE.equals(variable.holder())
                ? stacks.inOrder()
                : IntStream.range(0, Views.things(state, variable));
        things.filter(thing -> !Sight.sees(state, seat, variable, thing))
                .forEach(thing -> state.set(
                        variable, thing, variable.seenBy() == Audience.ALL ? variable.initial() : anyValue(variable)));
    }

    /** Any value of a variable's type, or its starting value where the type has no end of them. */
    private Object anyValue(Variable variable) {
        Type type = variable.type();
        Vocabulary vocabulary = state.variant.vocabulary();
        if (type instanceof Type.Whole range && (long) range.max() - range.min() < Integer.MAX_VALUE) {
            return range.min() + dice.nextInt(range.max() - range.min() + 1);
        } else if (type instanceof Type.Word word && !word.words().isEmpty()) {
            return new Values(vocabulary)
                    .hold(word.words().get(dice.nextInt(word.words().size())), type)
                    .orElseThrow();
        } else if (type.equals(Type.PIECE) && stacks.count() > 0) {
            return stacks.inOrder().toArray()[dice.nextInt(stacks.count())];
        }
        int choices = type == Type.Basic.BOOL
                ? 2
                : type.equals(Glossary.SPACE)
                        ? state.catalog.spaces.size()
                        : type instanceof Type.Id id ? vocabulary.count(id) : 0;
        return choices == 0 ? variable.initial() : dice.nextInt(choices);
    }
}
