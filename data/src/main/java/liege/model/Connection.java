package liege.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A way between two spaces, open in both directions unless it is one-way.
 *
 * @param direction the way {@code to} lies from {@code from}; grids set it
 * @param via the points that the line bends through
 * @param fromGrid whether the grid made it, in which case no line is drawn
 */
public record Connection(
        String from,
        String to,
        String kind,
        @Nullable Direction direction,
        boolean oneWay,
        List<Point> via,
        boolean fromGrid,
        Map<String, Object> attributes,
        Source source) {}
