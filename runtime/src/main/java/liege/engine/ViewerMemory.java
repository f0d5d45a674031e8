package liege.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer has followed so far: its log, and its own names for the pieces in its sight. Handles are given out in
 * the order that pieces come into this viewer's sight, so they depend on nothing that it has not seen.
 */
final class ViewerMemory {
    /** A log as a chain, newest first, that every copy shares. */
    private record Entry(Logged line, @Nullable Entry earlier) {}

    /**
     * A line of the log in each of the module's languages.
     *
     * @param details by language, or under the empty one if it serves all
     */
    record Logged(
            int step,
            Map<String, String> texts,
            List<String> spaces,
            List<View.Piece> shown,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, LineDetail> details) {
        Logged {
            details = Objects.requireNonNullElse(details, Map.of());
        }

        View.Line in(String language) {
            return new View.Line(
                    step,
                    texts.getOrDefault(language, ""),
                    spaces,
                    shown,
                    details.getOrDefault(language, details.getOrDefault("", LineDetail.NONE)));
        }
    }

    /** By piece; 0 for none. */
    int[] handles = new int[0];

    int lastHandle;
    int decisions;
    int steps;

    /** A bit for the level of each heading of the log that is open. */
    int headings;

    /** See {@link GameSize}. */
    long logBytes;

    private @Nullable Entry newest;

    ViewerMemory copy() {
        ViewerMemory copy = new ViewerMemory();
        copy.handles = handles.clone();
        copy.lastHandle = lastHandle;
        copy.decisions = decisions;
        copy.steps = steps;
        copy.headings = headings;
        copy.logBytes = logBytes;
        copy.newest = newest;
        return copy;
    }

    int handle(int piece) {
        return piece < handles.length ? handles[piece] : 0;
    }

    void forget(int piece) {
        if (piece < handles.length) {
            handles[piece] = 0;
        }
    }

    /** Names the pieces that have come into sight, and forgets those that have left it. */
    void look(State state, int[] inOrder, IntPredicate inSight) {
        handles = handles.length == state.stacks.count() ? handles : Arrays.copyOf(handles, state.stacks.count());
        for (int piece : inOrder) {
            if (!inSight.test(piece)) {
                handles[piece] = 0;
            } else if (handles[piece] == 0) {
                do {
                    handles[piece] = ++lastHandle;
                } while (state.catalog.kind("p" + lastHandle) >= 0);
            }
        }
    }

    void write(Logged line) {
        newest = new Entry(line, newest);
        logBytes += GameSize.of(line);
    }

    List<Logged> log() {
        Deque<Logged> lines = new ArrayDeque<>();
        for (Entry entry = newest; entry != null; entry = entry.earlier()) {
            lines.push(entry.line());
        }
        return List.copyOf(lines);
    }
}
