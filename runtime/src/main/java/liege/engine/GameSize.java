package liege.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Pose;

/**
 * About how many bytes a game takes, rounded up, in a save or in any view. Half of the limit is common to all, and each
 * seat has a share of the other half, so one that fills its own cannot stop the others.
 *
 * @param record what the decisions so far take
 * @param charged by seat, what its decisions have added beyond the common half
 */
record GameSize(long total, long record, List<Long> charged) {
    /** Below what a window accepts in one message and, with its module, below what a save holds. */
    static final int MOST_MEGABYTES = 60;

    private static final long COMMON = ((long) MOST_MEGABYTES << 20) / 2;

    /** Pieces count several times their bytes, since a window must also draw them all. */
    private static final int PIECE = 1_000;

    private static final int POSE_PART = 160;
    private static final int LABEL_CHARACTER = 12;
    private static final int OPTION = 300;
    private static final int VARIABLE = 12;
    private static final int DECISION = 64;
    private static final int LINE = 150;
    private static final int LINE_PART = 24;

    /** The size once a seat has made a decision. */
    static GameSize after(Moment before, Moment after, int seat, Decision decision) {
        GameSize was = before.size != null
                ? before.size
                : new GameSize(of(before), 0, Collections.nCopies(before.state.catalog.seats.size(), 0L));
        long record = was.record + DECISION + bytes(decision.toString());
        long total = record + of(after);
        List<Long> charged = new ArrayList<>(was.charged);
        charged.set(seat, charged.get(seat) + Math.max(COMMON, total) - Math.max(COMMON, was.total));
        return new GameSize(total, record, List.copyOf(charged));
    }

    boolean isOverShareOf(int seat) {
        return charged.get(seat) > COMMON / charged.size();
    }

    /** What a line takes in one viewer's log. */
    static long of(ViewerMemory.Logged line) {
        return LINE
                + (long) PIECE * line.shown().size()
                + line.details().values().stream()
                        .mapToLong(detail -> LINE + 2 * bytes(detail.toString()))
                        .sum()
                + Stream.concat(line.texts().values().stream(), line.spaces().stream())
                        .mapToLong(text -> LINE_PART + bytes(text))
                        .sum();
    }

    static long of(Pose pose) {
        return (long) LABEL_CHARACTER * pose.label().length()
                + (long) POSE_PART * (pose.trail().size() + pose.states().size())
                + bytes(pose.values());
    }

    private static long of(Moment moment) {
        State state = moment.state;
        long total = (long) PIECE * state.stacks.count() + (long) VARIABLE * state.size();
        FreeTableState felt = state.felt;
        total += felt == null ? 0 : bytes(felt.values) + felt.bytes;
        return total
                + moment.viewers()
                        .mapToLong(viewer -> moment.memory(viewer).logBytes
                                + (viewer < 0 ? 0L : (long) OPTION * state.count(viewer)))
                        .sum();
    }

    private static long bytes(Map<String, String> values) {
        return values.isEmpty()
                ? 0
                : values.entrySet().stream()
                        .mapToLong(each -> LINE_PART + bytes(each.getKey()) + bytes(each.getValue()))
                        .sum();
    }

    /** As JSON in UTF-8. */
    private static long bytes(String text) {
        long bytes = 0;
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            bytes += unit < ' ' || Character.isSurrogate(unit)
                    ? 6
                    : unit > '~' ? 3 : unit == '"' || unit == '\\' ? 2 : 1;
        }
        return bytes;
    }
}
