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
        Source source) {
    /** Graphs hash their edges at every step, and the two ends tell nearly all of them apart. */
    @Override
    public int hashCode() {
        return from.hashCode() * 1_000_003 + to.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Connection way
                        && from.equals(way.from)
                        && to.equals(way.to)
                        && kind.equals(way.kind)
                        && direction == way.direction
                        && oneWay == way.oneWay
                        && via.equals(way.via)
                        && fromGrid == way.fromGrid
                        && attributes.equals(way.attributes)
                        && source.equals(way.source));
    }
}
