package liege.model;

/**
 * A position in a grid, counted from 1 at the grid's origin.
 *
 * @param grid the {@link Grid#id() id} of its grid
 */
public record Cell(int column, int row, String grid) {
    /** A cell of a map's main grid. */
    public Cell(int column, int row) {
        this(column, row, "");
    }
}
