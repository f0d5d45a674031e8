package liege.host;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A seat's wish to take back its last decisions and all that has followed them, which needs every other person's consent.
 *
 * @param number counts the game's requests, from 1
 * @param count how many of its own decisions the seat takes back
 * @param waiting the seats that have not answered
 * @param declinedBy set if it was declined
 */
public record UndoRequest(
        int number,
        String seat,
        int count,
        List<String> waiting,
        State state,
        @Nullable String declinedBy) {
    /** How a request stands. */
    public enum State {
        OPEN,
        AGREED,
        DECLINED,
        /** Its seat withdrew it, or a person played on. */
        LAPSED
    }

    UndoRequest lapsed() {
        return state == State.OPEN ? new UndoRequest(number, seat, count, waiting, State.LAPSED, null) : this;
    }

    UndoRequest answered(String by, boolean agrees) {
        List<String> others = waiting.stream().filter(each -> !each.equals(by)).toList();
        if (agrees) {
            return new UndoRequest(number, seat, count, others, others.isEmpty() ? State.AGREED : State.OPEN, null);
        }
        return by.equals(seat) ? lapsed() : new UndoRequest(number, seat, count, others, State.DECLINED, by);
    }
}
