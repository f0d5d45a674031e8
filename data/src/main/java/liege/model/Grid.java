package liege.model;

/**
 * The shorthand that a map's regular spaces and connections were made from.
 *
 * @param at the top left corner of the grid
 * @param size the width of one cell, as in {@link Space#size}
 */
public record Grid(
        Shape shape,
        int columns,
        int rows,
        Point at,
        double size,
        boolean diagonals,
        Numbering numbering,
        Source source) {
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
        int major = numbering.rowFirst() ? row : column;
        int minor = numbering.rowFirst() ? column : row;
        if (numbering.lettered()) {
            return numbering.prefix() + letters(major) + minor;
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

    public Point centre(Cell cell) {
        double across = numbering.fromRight() ? columns - cell.column() : cell.column() - 1;
        double down = numbering.fromBottom() ? rows - cell.row() : cell.row() - 1;
        double pitch = Math.sqrt(3) / 2;
        double corner = 0.5 / pitch;
        Point inCells = switch (shape) {
            case FLAT_HEX -> new Point(corner + across * pitch, 0.5 + down + push(cell.column()));
            case POINTY_HEX -> new Point(0.5 + across + push(cell.row()), corner + down * pitch);
            default -> new Point(0.5 + across, 0.5 + down);
        };
        return new Point(at.x() + inCells.x() * size, at.y() + inCells.y() * size);
    }

    /** How far a column of flat hexagons is pushed down, or a row of pointy ones to the right, in cells. */
    public double push(int line) {
        return (line % 2 != 0) == numbering.oddPushed() ? 0.5 : 0;
    }

    private static String letters(int number) {
        return (number > 26 ? letters((number - 1) / 26) : "") + (char) ('a' + (number - 1) % 26);
    }
}
