package liege.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Cell;
import liege.model.Direction;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;

/** The cells of a grid: their ids, their centres and their neighbours. */
final class GridCells {
    /** A neighbouring cell, and the way that it lies. */
    record Step(Cell cell, Direction direction, boolean diagonal) {}

    private static final double HEX_PITCH = Math.sqrt(3) / 2;

    private final Grid grid;
    private final boolean lettered;
    private final boolean fromBottom;
    private final int pushedParity;
    private final String prefix;
    private final Map<String, Cell> cells = new LinkedHashMap<>();

    GridCells(Grid grid, Field field) {
        this.grid = grid;
        lettered = field.get("naming").written().map("a1"::equals).orElse(grid.shape() == Shape.SQUARE);
        fromBottom = field.get("origin").written().map("bottom-left"::equals).orElse(lettered);
        pushedParity = field.get("stagger").text().equals("even") ? 0 : 1;
        prefix = field.get("prefix").text();
        block(new Cell(1, 1), new Cell(grid.columns(), grid.rows())).forEach(cell -> cells.put(id(cell), cell));
    }

    Grid grid() {
        return grid;
    }

    /** Every cell, omitted or not, by row and then by column. */
    Map<String, Cell> cells() {
        return cells;
    }

    /** The cells of the rectangle with these opposite corners, by row and then by column. */
    static Stream<Cell> block(Cell a, Cell b) {
        return IntStream.rangeClosed(Math.min(a.row(), b.row()), Math.max(a.row(), b.row()))
                .boxed()
                .flatMap(
                        row -> IntStream.rangeClosed(Math.min(a.column(), b.column()), Math.max(a.column(), b.column()))
                                .mapToObj(column -> new Cell(column, row)));
    }

    String id(Cell cell) {
        if (lettered) {
            return prefix + letters(cell.column()) + cell.row();
        }
        int pad = Math.max(grid.columns(), grid.rows()) > 99 ? 1000 : 100;
        return prefix
                + String.valueOf(pad + cell.column()).substring(1)
                + String.valueOf(pad + cell.row()).substring(1);
    }

    private static String letters(int column) {
        return (column > 26 ? letters((column - 1) / 26) : "") + (char) ('a' + (column - 1) % 26);
    }

    Point centre(Cell cell) {
        double across = cell.column() - 1;
        double down = fromBottom ? grid.rows() - cell.row() : cell.row() - 1;
        double corner = 0.5 / HEX_PITCH;
        Point inCells = switch (grid.shape()) {
            case FLAT_HEX -> new Point(corner + across * HEX_PITCH, 0.5 + down + push(cell.column()));
            case POINTY_HEX -> new Point(0.5 + across + push(cell.row()), corner + down * HEX_PITCH);
            default -> new Point(0.5 + across, 0.5 + down);
        };
        return new Point(grid.at().x() + inCells.x() * grid.size(), grid.at().y() + inCells.y() * grid.size());
    }

    private double push(int line) {
        return line % 2 == pushedParity ? 0.5 : 0;
    }

    /** The neighbours that come later in the grid's order, so that each pair is met once. */
    List<Step> onward(Cell cell) {
        List<Step> steps = new ArrayList<>();
        for (int[] offset : new int[][] {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            Cell next = new Cell(cell.column() + offset[0], cell.row() + offset[1]);
            if (next.column() < 1 || next.column() > grid.columns() || next.row() > grid.rows()) {
                continue;
            }
            double down = fromBottom ? -offset[1] : offset[1];
            double across = offset[0];
            boolean touches = offset[0] == 0 || offset[1] == 0;
            if (grid.shape() == Shape.FLAT_HEX) {
                down += push(next.column()) - push(cell.column());
                touches |= Math.abs(down) < 1;
            } else if (grid.shape() == Shape.POINTY_HEX) {
                across += push(next.row()) - push(cell.row());
                touches |= Math.abs(across) < 1;
            }
            if (touches || grid.diagonals()) {
                steps.add(new Step(next, direction(across, down), !touches));
            }
        }
        return steps;
    }

    private static Direction direction(double across, double down) {
        double eighths = Math.atan2(Math.signum(across), -Math.signum(down)) / (Math.PI / 4);
        return Direction.values()[Math.floorMod(Math.round(eighths), 8)];
    }
}
