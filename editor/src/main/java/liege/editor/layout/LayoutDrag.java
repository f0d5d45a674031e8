package liege.editor.layout;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Cell;

/**
 * An element being moved or resized, in whole units.
 *
 * @param handle the column and row of the handle that is held, each from 0 to 2; the middle moves the whole
 */
record LayoutDrag(LayoutFile.Item item, Rectangle2D start, Point2D from, Cell handle, Rectangle2D area) {
    private static final Cell MIDDLE = new Cell(1, 1);

    static LayoutDrag whole(LayoutFile.Item item, Rectangle2D area, Point2D from) {
        return new LayoutDrag(item, area, from, MIDDLE, area);
    }

    static Optional<LayoutDrag> byHandle(LayoutFile.Item item, Rectangle2D area, Point2D from, double reach) {
        return cells().filter(cell -> at(area, cell).distance(from) <= reach)
                .min(Comparator.comparingDouble(cell -> at(area, cell).distance(from)))
                .map(cell -> new LayoutDrag(item, area, from, cell, area));
    }

    static Stream<Point2D> handles(Rectangle2D area) {
        return cells().map(cell -> at(area, cell));
    }

    private static Stream<Cell> cells() {
        return IntStream.range(0, 9).mapToObj(i -> new Cell(i % 3, i / 3)).filter(cell -> !cell.equals(MIDDLE));
    }

    private static Point2D at(Rectangle2D area, Cell cell) {
        return new Point2D.Double(
                area.getX() + area.getWidth() * cell.column() / 2, area.getY() + area.getHeight() * cell.row() / 2);
    }

    LayoutDrag to(Point2D pointer) {
        double[] across =
                span(start.getX(), start.getWidth(), Math.rint(pointer.getX() - from.getX()), handle.column());
        double[] down = span(start.getY(), start.getHeight(), Math.rint(pointer.getY() - from.getY()), handle.row());
        return new LayoutDrag(
                item, start, from, handle, new Rectangle2D.Double(across[0], down[0], across[1], down[1]));
    }

    private double[] span(double at, double length, double by, int side) {
        if (side == 1) {
            return new double[] {handle.equals(MIDDLE) ? tidy(at + by) : at, length};
        }
        double grown = Math.max(Math.min(1, length), side == 0 ? length - by : length + by);
        return new double[] {side == 0 ? tidy(at + length - grown) : at, tidy(grown)};
    }

    private static double tidy(double number) {
        return Math.rint(number * 1000) / 1000;
    }
}
