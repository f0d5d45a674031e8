package liege.model;

import org.jspecify.annotations.Nullable;

/**
 * The shorthand that a map's regular spaces and connections were made from.
 *
 * @param at the top left corner of the grid
 * @param size the width of one cell, as in {@link Space#size}
 * @param id its key among the map's further grids, or empty for the main one
 * @param spacing from one column to the next and from one row to the next, where the cells are not regular
 * @param naming the {@link CellPattern} of the ids, or empty where the numbering says it all
 * @param labels the pattern of the cells' names, or empty where they go by their ids
 */
public record Grid(
        Shape shape,
        int columns,
        int rows,
        Point at,
        double size,
        boolean diagonals,
        Numbering numbering,
        Source source,
        String id,
        @Nullable Point spacing,
        String naming,
        String labels) {
    private static final double PITCH = Math.sqrt(3) / 2;

    /** A main grid of regular cells, named by its numbering alone. */
    public Grid(
            Shape shape,
            int columns,
            int rows,
            Point at,
            double size,
            boolean diagonals,
            Numbering numbering,
            Source source) {
        this(shape, columns, rows, at, size, diagonals, numbering, source, "", null, "", "");
    }

    /**
     * How the cells are counted and named.
     *
     * @param lettered whether the first part of an id is a letter, as in a1, and not a number, as in 0101
     * @param rowFirst whether the first part is the row
     * @param first the numbers that the first column and the first row bear
     * @param oddPushed whether the first line of hexagons is pushed half a cell, and not the second
     */
    public record Numbering(
            boolean lettered,
            boolean rowFirst,
            boolean fromBottom,
            boolean fromRight,
            Cell first,
            boolean oddPushed,
            String prefix) {}

    public String id(Cell cell) {
        int column = cell.column() - 1 + numbering.first().column();
        int row = cell.row() - 1 + numbering.first().row();
        if (!naming.isEmpty()) {
            return numbering.prefix() + CellPattern.fill(naming, column, row);
        }
        int major = numbering.rowFirst() ? row : column;
        int minor = numbering.rowFirst() ? column : row;
        if (numbering.lettered()) {
            return numbering.prefix() + CellPattern.letters(major) + minor;
        }
        int highest = Math.max(
                        columns + numbering.first().column(),
                        rows + numbering.first().row())
                - 1;
        int pad = highest > 999 ? 10_000 : highest > 99 ? 1000 : 100;
        return numbering.prefix()
                + String.valueOf(pad + major).substring(1)
                + String.valueOf(pad + minor).substring(1);
    }

    /** The name of a cell that has none of its own. */
    public String label(Cell cell) {
        return labels.isEmpty()
                ? id(cell)
                : CellPattern.fill(
                        labels,
                        cell.column() - 1 + numbering.first().column(),
                        cell.row() - 1 + numbering.first().row());
    }

    /** How many times wider and higher a cell is than a regular one of the grid's size. */
    public Point stretch() {
        return spacing == null
                ? new Point(1, 1)
                : new Point(
                        spacing.x() / (shape == Shape.FLAT_HEX ? size * PITCH : size),
                        spacing.y() / (shape == Shape.POINTY_HEX ? size * PITCH : size));
    }

    public Point centre(Cell cell) {
        double across = numbering.fromRight() ? columns - cell.column() : cell.column() - 1;
        double down = numbering.fromBottom() ? rows - cell.row() : cell.row() - 1;
        double corner = 0.5 / PITCH;
        Point inCells = switch (shape) {
            case FLAT_HEX -> new Point(corner + across * PITCH, 0.5 + down + push(cell.column()));
            case POINTY_HEX -> new Point(0.5 + across + push(cell.row()), corner + down * PITCH);
            default -> new Point(0.5 + across, 0.5 + down);
        };
        Point stretch = stretch();
        return new Point(at.x() + inCells.x() * size * stretch.x(), at.y() + inCells.y() * size * stretch.y());
    }

    /** How far a column of flat hexagons is pushed down, or a row of pointy ones to the right, in cells. */
    public double push(int line) {
        return (line % 2 != 0) == numbering.oddPushed() ? 0.5 : 0;
    }
}
