package liege.graph;

import java.util.Comparator;
import java.util.stream.Stream;
import liege.model.Cell;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Zone;

/** A grid carried on without end. */
final class Lattice {
    /** A grid's corner is written to two decimals, which must not decide a point that lies on a border. */
    private static final double TIE = 0.02;

    private static final double PITCH = Math.sqrt(3) / 2;

    private final Grid grid;
    private final boolean sideways;
    private final Point origin;

    /** From one line to the next, and from one cell of a line to the next. */
    private final double across;

    private final double along;

    Lattice(Grid grid) {
        this.grid = grid;
        sideways = grid.shape() == Shape.POINTY_HEX;
        origin = upright(grid.centre(cell(1, 1)));
        across = upright(grid.centre(cell(2, 1))).x() - origin.x();
        along = upright(grid.centre(cell(1, 2))).y() - origin.y();
    }

    private Cell cell(int line, int step) {
        return sideways ? new Cell(step, line, grid.id()) : new Cell(line, step, grid.id());
    }

    /** Has the lines run down the map, or back again. */
    private Point upright(Point point) {
        return sideways ? new Point(point.y(), point.x()) : point;
    }

    Cell cellAt(Point point) {
        Point at = upright(new Point(point.x() + TIE, point.y() + TIE));
        double lines = 1 + (at.x() - origin.x()) / across;
        if (grid.shape() == Shape.SQUARE) {
            return inLine((int) Math.round(lines), at);
        }
        return Stream.of(inLine((int) Math.floor(lines), at), inLine((int) Math.floor(lines) + 1, at))
                .min(Comparator.comparingDouble(cell -> {
                    Point centre = upright(grid.centre(cell));
                    return Math.hypot((centre.x() - at.x()) / across * PITCH, (centre.y() - at.y()) / along);
                }))
                .orElseThrow();
    }

    private Cell inLine(int line, Point at) {
        return cell(
                line,
                1
                        + (int) Math.round(
                                (at.y() - upright(grid.centre(cell(line, 1))).y()) / along));
    }

    Point snap(Point point, Zone.Snap snap) {
        if (snap == Zone.Snap.NONE) {
            return point;
        } else if (snap == Zone.Snap.CENTRES) {
            return grid.centre(cellAt(point));
        }
        Point at = upright(point);
        double x = at.x() + TIE - origin.x();
        double y = at.y() + TIE - origin.y();
        Point offset = grid.shape() == Shape.SQUARE ? onSquares(x, y, snap) : onHexagons(x, y, snap);
        return upright(new Point(origin.x() + offset.x(), origin.y() + offset.y()));
    }

    private Point onSquares(double x, double y, Zone.Snap snap) {
        double wide = Math.abs(across);
        double high = Math.abs(along);
        boolean onEdge = Math.round(2 * y / high) % 2 != 0;
        double left = snap == Zone.Snap.CORNERS
                ? nearest(x, wide, onEdge ? wide / 2 : 0)
                : nearest(x, snap == Zone.Snap.EDGES && onEdge ? wide : wide / 2, 0);
        return new Point(left, nearest(y, high / 2, 0));
    }

    private Point onHexagons(double x, double y, Zone.Snap snap) {
        double wide = Math.abs(across);
        double high = Math.abs(along);
        Point edge = new Point(
                nearest(x, wide / 2, 0), nearest(y, high / 2, Math.round(2 * x / wide) % 2 == 0 ? 0 : high / 4));
        Point corner = new Point(
                nearest(x, 2 * wide / 3, Math.round(2 * y / high) % 2 == 0 ? 0 : wide / 3), nearest(y, high / 2, 0));
        return Stream.of(snap == Zone.Snap.EDGES ? edge : corner, snap == Zone.Snap.CORNERS ? corner : edge)
                .min(Comparator.comparingDouble(each -> Math.hypot(each.x() - x, each.y() - y)))
                .orElseThrow();
    }

    private static double nearest(double value, double step, double offset) {
        return offset + step * Math.round((value - offset) / step);
    }
}
