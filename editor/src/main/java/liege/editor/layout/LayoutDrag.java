package liege.editor.layout;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Cell;

/**
 * An element being moved or resized, by whole steps or onto a guide.
 *
 * @param handle the column and row of the handle that is held, each from 0 to 2; the middle moves the whole
 */
record LayoutDrag(LayoutFile.Item item, Rectangle2D start, Point2D from, Cell handle, Rectangle2D area) {
    private static final Cell MIDDLE = new Cell(1, 1);

    static LayoutDrag whole(LayoutFile.Item item, Rectangle2D area, Point2D from) {
        return new LayoutDrag(item, area, from, MIDDLE, area);
    }

    static Optional<LayoutDrag> byHandle(LayoutFile.Item item, Rectangle2D area, Point2D from, double reach) {
        ToDoubleFunction<Cell> distance =
                cell -> item.turn(area).transform(at(area, cell), null).distance(from);
        return cells().filter(cell -> distance.applyAsDouble(cell) <= reach)
                .min(Comparator.comparingDouble(distance))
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

    /** A turned element is resized along its own sides, and then clings to nothing. */
    LayoutDrag to(Point2D pointer, double step, LayoutGuides guides) {
        boolean turned = !handle.equals(MIDDLE) && item.number("rotate", 0) != 0;
        Point2D by = new Point2D.Double(pointer.getX() - from.getX(), pointer.getY() - from.getY());
        if (turned) {
            AffineTransform.getRotateInstance(-Math.toRadians(item.number("rotate", 0)))
                    .transform(by, by);
        }
        LayoutGuides near = turned ? LayoutGuides.NONE : guides;
        Rectangle2D box = item.outline(start).getBounds2D();
        double right = near.pull(near.upright(), held(LayoutGuides.across(box), handle.column()), by.getX())
                .orElse(Math.rint(by.getX() / step) * step);
        double lower = near.pull(near.level(), held(LayoutGuides.down(box), handle.row()), by.getY())
                .orElse(Math.rint(by.getY() / step) * step);
        double[] across = span(start.getX(), start.getWidth(), right, handle.column(), step);
        double[] down = span(start.getY(), start.getHeight(), lower, handle.row(), step);
        Rectangle2D now = new Rectangle2D.Double(across[0], down[0], across[1], down[1]);
        if (turned) {
            // It turns about its middle, which must move so that the side opposite the handle stays.
            Point2D middle = item.turn(start).transform(new Point2D.Double(now.getCenterX(), now.getCenterY()), null);
            now.setRect(middle.getX() - across[1] / 2, middle.getY() - down[1] / 2, across[1], down[1]);
        }
        return new LayoutDrag(item, start, from, handle, now);
    }

    private List<Double> held(List<Double> edges, int side) {
        return handle.equals(MIDDLE) ? edges : List.of(edges.get(side));
    }

    private double[] span(double at, double length, double by, int side, double least) {
        if (side == 1) {
            return new double[] {handle.equals(MIDDLE) ? at + by : at, length};
        }
        double grown = Math.max(Math.min(least, length), side == 0 ? length - by : length + by);
        return new double[] {side == 0 ? at + length - grown : at, grown};
    }
}
