package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/**
 * The rolls and deals that an example has yet to use. Using one gives the state a shorter copy, so an action that is
 * refused uses none.
 *
 * @param rolls null where the dice are left alone
 */
record FixedChance(@Nullable List<Integer> rolls, List<Deal> deals) {
    /** A card of this kind is the next of its deck to be dealt to this place. */
    record Deal(int place, int kind) {}

    int roll(int sides, State state) {
        if (rolls == null) {
            return 1 + state.rolling().nextInt(sides);
        } else if (rolls.isEmpty()) {
            throw new RuleFault(say("a die is rolled here, and the example has no roll left"));
        } else if (rolls.get(0) > sides) {
            throw new RuleFault(say("a die of {0} sides is rolled here, and cannot show {1}", sides, rolls.get(0)));
        }
        state.fixed = new FixedChance(rolls.subList(1, rolls.size()), deals);
        return rolls.get(0);
    }

    /** The card fixed for this place, or else the uppermost that no other place is waiting for, or -1. */
    int deal(int deck, int place, State state) {
        PieceArrays stacks = state.stacks;
        int[] pile = stacks.at(state.catalog.piles[deck]);
        state.spend(pile.length + deals.size());
        for (Deal deal : deals) {
            if (deal.place() == place && state.catalog.collection(deal.kind()).deck() == deck) {
                List<Deal> rest = new ArrayList<>(deals);
                rest.remove(deal);
                state.fixed = new FixedChance(rolls, rest);
                return IntStream.of(pile)
                        .filter(card -> stacks.get(card, PieceArrays.KIND) == deal.kind())
                        .findFirst()
                        .orElseThrow(() -> new RuleFault(say(
                                "a card is dealt here, and the deck holds no {0}",
                                state.catalog.kinds.get(deal.kind()).id())));
            }
        }
        int[] awaited = new int[state.catalog.kinds.size()];
        deals.forEach(deal -> awaited[deal.kind()]++);
        int free = stacks.top(state.catalog.piles[deck]);
        for (int card : pile) {
            free = --awaited[stacks.get(card, PieceArrays.KIND)] < 0 ? card : free;
        }
        return free;
    }
}
