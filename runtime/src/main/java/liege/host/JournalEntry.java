package liege.host;

import com.fasterxml.jackson.annotation.JsonInclude;
import liege.engine.Decision;
import org.jspecify.annotations.Nullable;

/**
 * One record of the journal: something that happened at a hosted game. It holds the outcome, so reading it back asks
 * nothing of the rules but the decision itself.
 *
 * @param by the seat whose request it was; null for a spectator, a bot or a standing answer
 * @param once that request's key
 * @param rewind how many decisions the game goes back to
 * @param undo how the request for an undo now stands, if that has changed
 * @param chance what the decision's rolls and draws came from, once it has been made; the first release wrote none
 * @param orders a seat's, in place of those that it had
 * @param proposal how it now stands, if that has changed
 * @param disclosed set when a seat has been given the save, with every secret
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record JournalEntry(
        @Nullable String by,
        @Nullable String once,
        @Nullable Decision decision,
        @Nullable Integer rewind,
        @Nullable UndoRequest undo,
        @Nullable Chat chat,
        @Nullable String chance,
        @Nullable SeatOrders orders,
        @Nullable Proposal proposal,
        @Nullable Boolean disclosed) {
    static final JournalEntry EMPTY = new JournalEntry(null, null, null, null, null, null);

    JournalEntry(
            @Nullable String by,
            @Nullable String once,
            @Nullable Decision decision,
            @Nullable Integer rewind,
            @Nullable UndoRequest undo,
            @Nullable Chat chat) {
        this(by, once, decision, rewind, undo, chat, null, null, null, null);
    }

    static JournalEntry disclosure(String seat) {
        return new JournalEntry(seat, null, null, null, null, null, null, null, null, true);
    }

    JournalEntry withChance(String taken) {
        return new JournalEntry(by, once, decision, rewind, undo, chat, taken, orders, proposal, disclosed);
    }

    JournalEntry with(SeatOrders given) {
        return new JournalEntry(by, once, decision, rewind, undo, chat, chance, given, proposal, disclosed);
    }

    JournalEntry with(@Nullable Proposal changed) {
        return new JournalEntry(by, once, decision, rewind, undo, chat, chance, orders, changed, disclosed);
    }
}
