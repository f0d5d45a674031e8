package liege.editor.map.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.editor.document.PointLists;
import liege.model.Cell;
import liege.model.Point;
import liege.model.Shape;

/**
 * The grid that runs through some points on a picture. The first point is the middle of the top left cell, and the
 * second that of a neighbour. Each later one is taken for the nearest cell so far, and sharpens the fit.
 *
 * @param first the middle of the top left cell
 * @param stretch how much higher than they should be the picture's cells are
 * @param firstPushed whether the first line of hexagons is pushed half a cell, and not the second
 */
public record GridFit(
        Shape shape, Point first, double size, double stretch, boolean firstPushed, int columns, int rows) {
    private static final double PITCH = Math.sqrt(3) / 2;
    private static final int MOST = 999;
    private static final double SMALLEST = 4;

    /** Fewer cells apart than this, two clicks say more about the hand than about the picture's proportions. */
    private static final int TELLING = 4;

    public static Optional<GridFit> through(Shape shape, List<Point> points) {
        if (points.size() < 2) {
            return Optional.empty();
        }
        Point step = PointLists.minus(points.get(1), points.get(0));
        double size = Math.hypot(step.x(), step.y());
        if (size < SMALLEST) {
            return Optional.empty();
        }
        boolean pushed = shape == Shape.FLAT_HEX ? step.y() < 0 : shape == Shape.POINTY_HEX && step.x() < 0;
        GridFit fit = new GridFit(shape, points.get(0), size, 1, pushed, 1, 1);
        List<Cell> cells = new ArrayList<>(List.of(new Cell(1, 1)));
        for (Point point : points.subList(1, points.size())) {
            cells.add(fit.nearest(point));
            fit = fit.sharpened(cells, points);
        }
        return Optional.of(fit).filter(found -> found.size() >= SMALLEST && found.stretch() > 0);
    }

    /** Where a cell is, in cells from the first. */
    private Point offset(Cell cell) {
        double across = cell.column() - 1;
        double down = cell.row() - 1;
        double push = firstPushed ? -0.5 : 0.5;
        return switch (shape) {
            case FLAT_HEX -> new Point(across * PITCH, down + across % 2 * push);
            case POINTY_HEX -> new Point(across + down % 2 * push, down * PITCH);
            default -> new Point(across, down);
        };
    }

    public Point centre(Cell cell) {
        Point offset = offset(cell);
        return new Point(first.x() + offset.x() * size, first.y() + offset.y() * size * stretch);
    }

    public Cell nearest(Point point) {
        long column = 1 + Math.round((point.x() - first.x()) / size / (shape == Shape.FLAT_HEX ? PITCH : 1));
        long row = 1 + Math.round((point.y() - first.y()) / size / stretch / (shape == Shape.POINTY_HEX ? PITCH : 1));
        return IntStream.range(0, 9)
                .mapToObj(i -> new Cell(within(column + i % 3 - 1), within(row + i / 3 - 1)))
                .min(Comparator.comparingDouble(cell ->
                        Math.hypot(centre(cell).x() - point.x(), centre(cell).y() - point.y())))
                .orElseThrow();
    }

    private static int within(long line) {
        return (int) Math.max(1, Math.min(MOST, line));
    }

    /** Least squares, across and down apart once both have been measured far enough. */
    private GridFit sharpened(List<Cell> cells, List<Point> points) {
        List<Point> offsets = cells.stream().map(this::offset).toList();
        Point meanOffset = mean(offsets);
        Point mean = mean(points.subList(0, cells.size()));
        double[] products = new double[2];
        double[] squares = new double[2];
        for (int i = 0; i < cells.size(); i++) {
            Point offset = PointLists.minus(offsets.get(i), meanOffset);
            Point point = PointLists.minus(points.get(i), mean);
            products[0] += offset.x() * point.x();
            products[1] += offset.y() * point.y();
            squares[0] += offset.x() * offset.x();
            squares[1] += offset.y() * offset.y();
        }
        int across = cells.stream().mapToInt(Cell::column).max().orElseThrow();
        int down = cells.stream().mapToInt(Cell::row).max().orElseThrow();
        double wide = squares[0] + squares[1] == 0 ? size : (products[0] + products[1]) / (squares[0] + squares[1]);
        double high = wide;
        if (Math.min(across, down) > TELLING
                && Math.abs(products[1] / squares[1] - products[0] / squares[0]) * down > wide / 5) {
            wide = products[0] / squares[0];
            high = products[1] / squares[1];
        }
        return new GridFit(
                shape,
                new Point(mean.x() - meanOffset.x() * wide, mean.y() - meanOffset.y() * high),
                wide,
                high / wide,
                firstPushed,
                across,
                down);
    }

    private static Point mean(List<Point> points) {
        Point sum = points.stream().reduce(new Point(0, 0), PointLists::plus);
        return new Point(sum.x() / points.size(), sum.y() / points.size());
    }

    /** The grid's top left corner, on a map whose height has been divided by {@code squeeze}. */
    Point corner(double squeeze) {
        double pushed = firstPushed ? 1 : 0.5;
        Point inCells = switch (shape) {
            case FLAT_HEX -> new Point(0.5 / PITCH, pushed);
            case POINTY_HEX -> new Point(pushed, 0.5 / PITCH);
            default -> new Point(0.5, 0.5);
        };
        return new Point(first.x() - inCells.x() * size, first.y() / squeeze - inCells.y() * size);
    }

    /** The format's word for which lines are pushed, which it counts from the corner where the numbering starts. */
    String stagger(String origin) {
        boolean backwards = shape == Shape.FLAT_HEX ? origin.endsWith("right") : origin.startsWith("bottom");
        boolean even = (shape == Shape.FLAT_HEX ? columns : rows) % 2 == 0;
        return firstPushed != (backwards && even) ? "odd" : "even";
    }
}
