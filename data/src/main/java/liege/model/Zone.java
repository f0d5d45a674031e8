package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a map with its own way of taking pieces and naming positions: a board, or a zone on one.
 *
 * @param outline its corners on the map; with none it has no bounds
 * @param space the space that takes a piece which lands in none of its cells or points
 * @param grid whose cells a piece goes to, carried on beyond the grid's own edges
 * @param points the spaces of which the nearest takes a piece, however far it is
 * @param label what a position in it is called, where {@link #CELL} and {@link #SPACE} are filled in; null for no name
 * @param zones those on a board. The first that holds a point has it
 */
public record Zone(
        String name,
        List<Point> outline,
        @Nullable String space,
        @Nullable Grid grid,
        List<String> points,
        Snap snap,
        @Nullable String label,
        List<Zone> zones) {
    /** Stands for the grid's label of the nearest cell. */
    public static final String CELL = "{cell}";

    /** Stands for the name of the nearest cell or point. */
    public static final String SPACE = "{space}";

    /** Where a dropped piece may end up. Centres always count, but for {@code NONE}. */
    public enum Snap {
        NONE,
        CENTRES,
        EDGES,
        CORNERS,
        ALL
    }

    /** The upper and left edges belong to it, and the others do not. */
    public boolean holds(Point point) {
        return outline.isEmpty() || encloses(outline, point.x(), point.y());
    }

    /** The middle of its bounds, in whole units. */
    public Point middle() {
        var across = outline.stream().mapToDouble(Point::x).summaryStatistics();
        var down = outline.stream().mapToDouble(Point::y).summaryStatistics();
        return outline.isEmpty()
                ? new Point(0, 0)
                : new Point(
                        Math.floor((across.getMin() + across.getMax()) / 2),
                        Math.floor((down.getMin() + down.getMax()) / 2));
    }

    public static boolean encloses(List<Point> corners, double x, double y) {
        boolean inside = false;
        Point last = corners.get(corners.size() - 1);
        for (Point corner : corners) {
            if (corner.y() > y != last.y() > y
                    && x < corner.x() + (last.x() - corner.x()) * (y - corner.y()) / (last.y() - corner.y())) {
                inside = !inside;
            }
            last = corner;
        }
        return inside;
    }
}
