package liege.seat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.engine.LineDetail;
import liege.engine.View;
import org.jspecify.annotations.Nullable;

/** The rolls that each viewer of one screen has yet to see, with what they were for and what came of them. */
public final class UnseenResults {
    /** Older ones are left to the log. */
    private static final int MOST_LINES = 40;

    /** By seat, or an empty text for spectators: how many lines of its log it has seen. */
    private final Map<String, Integer> seen = new HashMap<>();

    /** The viewer has looked at all that this view holds. */
    public void markSeen(View view) {
        seen.put(key(view), view.log().size());
    }

    /** Starts again from each viewer's last step, as when a replay jumps. */
    public void forget() {
        seen.clear();
    }

    /** Each new line with dice, under its heading, and what the same decision went on to write there. */
    public List<View.Line> in(View view) {
        List<View.Line> log = view.log();
        int from =
                seen.compute(key(view), (seat, count) -> count == null ? lastStep(log) : Math.min(count, log.size()));
        List<View.Line> results = new ArrayList<>();
        View.Line roll = null;
        int titled = -1;
        for (int index = from; index < log.size(); index++) {
            View.Line line = log.get(index);
            if (!line.detail().dice().isEmpty()) {
                int heading = headingOf(log, index);
                if (heading != titled && heading >= 0 && heading != index) {
                    results.add(log.get(heading));
                }
                titled = heading;
                roll = line;
            } else if (!follows(line, roll)) {
                roll = null;
            }
            if (roll != null) {
                results.add(line);
            }
        }
        return results.subList(Math.max(0, results.size() - MOST_LINES), results.size());
    }

    private static boolean follows(View.Line line, View.@Nullable Line roll) {
        return roll != null
                && line.step() == roll.step()
                && !line.detail().heading()
                && line.detail().depth()
                        >= roll.detail().depth() + (roll.detail().heading() ? 1 : 0);
    }

    /** The line itself if it is a heading; -1 if it stands under none. */
    private static int headingOf(List<View.Line> log, int index) {
        LineDetail own = log.get(index).detail();
        if (own.heading() || own.depth() == 0) {
            return own.heading() ? index : -1;
        }
        int at = index;
        while (at >= 0 && log.get(at).detail().depth() >= own.depth()) {
            at--;
        }
        return at;
    }

    private static int lastStep(List<View.Line> log) {
        int start = log.size();
        while (start > 0 && log.get(start - 1).step() == log.get(log.size() - 1).step()) {
            start--;
        }
        return start;
    }

    private static String key(View view) {
        return Objects.requireNonNullElse(view.seat(), "");
    }
}
