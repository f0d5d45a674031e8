package liege.engine;

import java.util.function.Consumer;
import liege.rules.run.TextTemplates;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;

/**
 * Works out the moment after one decision.
 *
 * @param fresh whether it is being made for the first time; one from a record is not held to limits that came later
 */
record DecisionStep(Moment before, RecordedDecision recorded, String language, boolean fresh) {
    Moment take(int seat) throws Refusal {
        String action = recorded.decision().action();
        boolean ends = Decision.isReserved(action);
        if (!before.state.isLive()) {
            throw refusal("the game is over");
        }
        try {
            Moment after = before.after(seat, recorded.key(), change(seat, action));
            GameSize size = GameSize.after(before, after, seat, recorded.decision());
            if (fresh && !ends && size.isOverShareOf(seat)) {
                throw refusal("that would make the game too large to send or save; undo something, or do less");
            }
            after.size = size;
            return after;
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        } catch (TableAccess.Stayed stayed) {
            throw new Refusal(String.valueOf(stayed.getMessage()));
        }
    }

    private Consumer<State> change(int seat, String action) throws Refusal {
        if (action.equals(Decision.RESIGN)) {
            return state -> state.resign(seat);
        } else if (action.equals(Decision.END)) {
            return state -> state.finish(0, TextTemplates.of("the players ended the game"));
        } else if (FreeTableActions.takes(before.state, action)) {
            return state -> {
                TableAccess hand = new TableAccess(state, seat, before.memory(seat), language);
                hand.former = recorded.chance().equals(RecordedDecision.FORMER);
                FreeTableActions table = new FreeTableActions(hand);
                if (fresh) {
                    table.requireAnyPick(action);
                }
                table.perform(action);
            };
        } else if (!before.state.asks(seat)) {
            throw refusal("it is not {0}'s turn", before.names(seat, language).name(Type.SEAT, seat));
        }
        ActionCodec.Pick pick = new ActionCodec(before, seat, language).find(action);
        return state -> state.take(seat, pick.index(), pick.supplied().toArray());
    }

    private Refusal refusal(String text, Object... values) {
        return new Refusal(before.state.catalog.tongue(language).say(text, values));
    }
}
