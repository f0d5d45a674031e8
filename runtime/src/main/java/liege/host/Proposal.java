package liege.host;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A seat's wish to end the game or to move it to another version of its module, which needs every other person's consent.
 *
 * @param number counts the game's proposals, from 1
 * @param to for a move, the version
 * @param waiting the seats that have not answered
 * @param time when it was made, in seconds since 1970
 */
record Proposal(
        int number,
        String seat,
        Kind kind,
        ModuleVersions.@Nullable Version to,
        List<String> waiting,
        State state,
        long time) {
    /** After so long, silence is consent to end the game. */
    static final Duration ABANDONED = Duration.ofDays(14);

    enum Kind {
        END,
        MOVE
    }

    enum State {
        OPEN,
        AGREED,
        /** The game was moved, and does not stand quite as it did. */
        CHANGED,
        /** All agreed, but the game does not replay under that version. */
        MISFIT,
        DECLINED,
        /** Its seat withdrew it, or a seat that was thought to have left played on. */
        LAPSED
    }

    Proposal in(State other) {
        return new Proposal(number, seat, kind, to, waiting, other, time);
    }

    Proposal answered(String by, boolean agrees, long now) {
        if (!agrees) {
            return in(by.equals(seat) ? State.LAPSED : State.DECLINED);
        }
        List<String> others = waiting.stream().filter(each -> !each.equals(by)).toList();
        boolean carried = others.isEmpty() || (kind == Kind.END && now - time >= ABANDONED.toSeconds());
        return new Proposal(number, seat, kind, to, others, carried ? State.AGREED : State.OPEN, time);
    }
}
