package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Cell;
import liege.model.Direction;
import liege.model.Grid;
import liege.model.Shape;

/** The cells of a grid: their ids, their centres and their neighbours. */
final class GridCells {
    /** A neighbouring cell, and the way that it lies. */
    record Step(Cell cell, Direction direction, boolean diagonal) {}

    private final Grid grid;
    private final Field field;
    private final Set<String> omitted = new HashSet<>();
    private final Map<String, Cell> cells = new LinkedHashMap<>();

    /** By row and then by column. Ranges ask for each many times. */
    private final List<String> ids = new ArrayList<>();

    GridCells(Grid grid, Field field) {
        this.grid = grid;
        this.field = field;
        block(new Cell(1, 1, grid.id()), new Cell(grid.columns(), grid.rows())).forEach(cell -> {
            ids.add(grid.id(cell));
            cells.put(id(cell), cell);
        });
    }

    /** Where the grid is written. */
    Field field() {
        return field;
    }

    /** The ids of the cells that are not there. */
    Set<String> omitted() {
        return omitted;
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
                                .mapToObj(column -> new Cell(column, row, a.grid())));
    }

    String id(Cell cell) {
        return ids.get((cell.row() - 1) * grid.columns() + cell.column() - 1);
    }

    /** The pattern that a naming is, or nothing if it is one of the two plain ones. */
    static String pattern(Field naming) {
        return naming.written().filter(text -> text.contains("{")).orElse("");
    }

    static Grid.Numbering numbering(Field grid, Shape shape, ProblemList report) {
        boolean lettered = grid.get("naming").written().map("a1"::equals).orElse(shape == Shape.SQUARE);
        boolean rowFirst = grid.get("row-first").flag();
        String origin = grid.get("origin").written().orElse(lettered ? "bottom-left" : "top-left");
        Cell first = new Cell(
                grid.get("first-column").integer(), grid.get("first-row").integer());
        if (pattern(grid.get("naming")).isEmpty() && Math.min(first.column(), first.row()) < 0) {
            report.error(
                    grid.get(first.row() < 0 ? "first-row" : "first-column").valueSource(),
                    say("a number below 0 needs a pattern, as in naming: \"{column}_{row}\""));
            first = new Cell(Math.max(1, first.column()), Math.max(1, first.row()));
        }
        if (lettered && (rowFirst ? first.row() : first.column()) == 0) {
            report.error(
                    grid.get(rowFirst ? "first-row" : "first-column").valueSource(),
                    say("letters start at 1, which is a"));
            first = rowFirst ? new Cell(first.column(), 1) : new Cell(1, first.row());
        }
        return new Grid.Numbering(
                lettered,
                rowFirst,
                origin.startsWith("bottom"),
                origin.endsWith("right"),
                first,
                grid.get("stagger").text().equals("odd"),
                grid.get("prefix").text());
    }

    /** The neighbours that come later in the grid's order, so that each pair is met once. */
    List<Step> onward(Cell cell) {
        List<Step> steps = new ArrayList<>();
        for (int[] offset : new int[][] {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            Cell next = new Cell(cell.column() + offset[0], cell.row() + offset[1]);
            if (next.column() < 1 || next.column() > grid.columns() || next.row() > grid.rows()) {
                continue;
            }
            double down = grid.numbering().fromBottom() ? -offset[1] : offset[1];
            double across = grid.numbering().fromRight() ? -offset[0] : offset[0];
            boolean touches = offset[0] == 0 || offset[1] == 0;
            if (grid.shape() == Shape.FLAT_HEX) {
                down += grid.push(next.column()) - grid.push(cell.column());
                touches |= Math.abs(down) < 1;
            } else if (grid.shape() == Shape.POINTY_HEX) {
                across += grid.push(next.row()) - grid.push(cell.row());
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
