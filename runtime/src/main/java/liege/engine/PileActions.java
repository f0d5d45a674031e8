package liege.engine;

import java.util.List;
import java.util.stream.IntStream;
import liege.engine.PieceCarrier.Way;
import liege.engine.View.Role;
import liege.model.Table;

/** The actions of the free table on decks and other piles. */
final class PileActions {
    private final TableAccess hand;
    private final State state;
    private final PieceArrays stacks;
    private final ModuleIndex catalog;
    private final PieceCarrier mover;

    PileActions(TableAccess hand) {
        this.hand = hand;
        state = hand.state;
        stacks = state.stacks;
        catalog = state.catalog;
        mover = new PieceCarrier(hand);
    }

    /** Draws so many, or as many as there are. */
    void draw(int pile, int count) {
        if (pile == catalog.hands[hand.seat]) {
            throw hand.refuse("those are in your hand already");
        }
        TableLog narrator = new TableLog(hand);
        int[] drawn = IntStream.range(0, Math.max(1, Math.min(count, hand.within(pile).length)))
                .map(unused -> give(pile, hand.seat))
                .toArray();
        narrator.show(drawn, "{0} draws {1} from {2}", narrator.place(pile));
    }

    /** Deals round the table, starting with the seat after the dealer's. */
    void deal(int pile, int each) {
        int[] players = TableSeats.playing(state, hand.seat + 1);
        int seats = players.length;
        hand.requireAccessTo(pile);
        if (catalog.places.get(pile).role() == Role.HAND || (long) each * seats > hand.within(pile).length) {
            throw hand.refuse("{0} holds too few to deal {1} to each seat", hand.name(pile), each);
        }
        TableLog narrator = new TableLog(hand);
        IntStream.range(0, each * seats).forEach(card -> give(pile, players[card % seats]));
        narrator.tell("{0} deals {1} to each seat from {2}", TableLog.plain(each), narrator.place(pile));
    }

    private int give(int pile, int seat) {
        int[] card = {hand.next(pile)};
        mover.move(card, unused -> mover.into(catalog.hands[seat]), Way.ON_TOP);
        return card[0];
    }

    /** Nothing is left by which a piece could be followed through the shuffle. */
    void shuffle(int pile) {
        hand.requireAccessTo(pile);
        if (catalog.places.get(pile).role() == Role.MAP) {
            throw hand.refuse("only a deck, a box, a hand or a space can be shuffled");
        }
        TableLog narrator = new TableLog(hand);
        FreeTableState felt = state.felt();
        int[] aside = IntStream.of(stacks.at(pile))
                .filter(piece -> Sight.isInvisible(state, hand.seat, piece))
                .toArray();
        IntStream.of(aside).forEach(piece -> stacks.moveToTop(piece, catalog.supplies[0]));
        for (int piece : stacks.at(pile)) {
            hand.requireAccess(piece);
            felt.pose(piece, felt.pose(piece).lying(null, 0).turned(0).marked(false, List.of()));
        }
        GameBuiltins.shuffle(pile, state);
        IntStream.of(aside).forEach(piece -> stacks.moveToTop(piece, pile));
        narrator.tell("{0} shuffles {1}", narrator.place(pile));
    }

    void reshuffle(int pile) {
        if (catalog.places.get(pile).role() != Role.DECK) {
            throw hand.refuse("{0} is not a deck", hand.name(pile));
        }
        hand.requireAccessTo(pile);
        int target = catalog.furniture()
                .pile(pile)
                .map(Table.Pile::reshufflesInto)
                .map(hand::pile)
                .orElse(pile);
        TableLog narrator = new TableLog(hand);
        mover.move(stacks.at(pile + 1), unused -> mover.into(target), Way.ON_TOP);
        mover.move(stacks.at(pile), unused -> mover.into(target), Way.ON_TOP);
        GameBuiltins.shuffle(target, state);
        narrator.tell(
                "{0} shuffles {1} into {2}", narrator.place(target == pile ? pile + 1 : pile), narrator.place(target));
    }

    void search(int pile) {
        hand.requireAccessTo(pile);
        Role role = catalog.places.get(pile).role();
        if (role != Role.DECK && role != Role.BOX) {
            throw hand.refuse("{0} is not a deck", hand.name(pile));
        }
        TableLog narrator = new TableLog(hand);
        for (int card : stacks.at(pile)) {
            hand.requireAccess(card);
            SecretBuiltins.revealTo(card, hand.seat, state);
        }
        narrator.tell("{0} looks through {1}", narrator.place(pile));
    }
}
