package liege.engine;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.model.Audience;
import liege.model.Pose;
import liege.model.Table;
import liege.rules.type.Builtin;

/** The builtins with which the free table's effects reverse, sort and turn over a deck. Other places are left alone. */
final class DeckBuiltins {
    /** Starts the name of the table's value that marks a deck as lying the other way up from how it is declared. */
    private static final String TURNED = "(turned) ";

    private static final int CARD_COST = 100;

    private DeckBuiltins() {}

    private static boolean isDeck(int place, State state) {
        return place >= 0 && state.catalog.places.get(place).role() == Role.DECK;
    }

    static boolean isTurned(int place, State state) {
        return state.felt != null
                && !state.felt.values.isEmpty()
                && isDeck(place, state)
                && state.felt.values.containsKey(
                        TURNED + state.catalog.places.get(place).id());
    }

    @Builtin("pile_face_up(space) -> bool")
    static boolean isFaceUp(int pile, State state) {
        return isDeck(pile, state)
                && (state.catalog.places.get(pile).seenBy() == Audience.NOBODY) == isTurned(pile, state);
    }

    @Builtin(value = "turn_pile(space, bool)", changes = true)
    static void turn(int pile, boolean up, State state) {
        if (isDeck(pile, state) && up != isFaceUp(pile, state)) {
            FreeTableState felt = state.felt();
            String key = TURNED + state.catalog.places.get(pile).id();
            if (felt.values.remove(key) == null) {
                felt.values.put(key, "true");
            }
            // A new pose marks a card as one that may have come into sight, or left it.
            for (int card : cards(pile, state)) {
                Pose pose = felt.pose(card);
                felt.pose(card, pose.lying(pose.at(), pose.height()));
            }
        }
    }

    /** From the bottom up. */
    private static int[] cards(int pile, State state) {
        state.lookInto(pile, Onlooker.Extent.COUNT);
        state.spend(CARD_COST * state.stacks.size(pile));
        return state.stacks.at(pile);
    }

    private static boolean keepsAnOrder(int pile, State state) {
        return isDeck(pile, state)
                && state.catalog
                        .furniture()
                        .pile(pile)
                        .filter(each -> each.shuffle() == Table.Shuffle.ALWAYS)
                        .isEmpty();
    }

    @Builtin(value = "reverse_pile(space)", changes = true)
    static void reverse(int pile, State state) {
        if (keepsAnOrder(pile, state)) {
            IntStream.of(cards(pile, state)).forEach(card -> state.stacks.moveToBottom(card, pile));
        }
    }

    /** A card with the value that it is sorted by. Empty values come first, then numbers, then other texts. */
    private record Ranked(int card, int sort, int number, String text) {
        static final Comparator<Ranked> ORDER = Comparator.comparingInt(Ranked::sort)
                .thenComparingInt(Ranked::number)
                .thenComparing(Ranked::text);

        static Ranked of(int card, String value, boolean numbers) {
            return numbers && TextBuiltins.isNumber(value)
                    ? new Ranked(card, 1, TextBuiltins.number(value), "")
                    : new Ranked(card, value.isEmpty() ? 0 : 2, 0, value);
        }
    }

    /** Equal cards keep their order. None can be followed through it, or its new place would tell its value. */
    @Builtin(value = "sort_pile(space, text, bool, bool)", changes = true)
    static void sort(int pile, int[] by, boolean descending, boolean numbers, State state) {
        if (keepsAnOrder(pile, state)) {
            String name = TextBuiltins.string(by, state);
            List<Ranked> bottomUp = TableRun.of(
                    state,
                    run -> IntStream.of(cards(pile, state))
                            .mapToObj(card -> Ranked.of(card, run.values.of(card, name), numbers))
                            .sorted(descending ? Ranked.ORDER : Ranked.ORDER.reversed())
                            .toList());
            for (Ranked each : bottomUp) {
                state.stacks.moveToTop(each.card(), pile);
                state.lose(each.card());
            }
        }
    }
}
