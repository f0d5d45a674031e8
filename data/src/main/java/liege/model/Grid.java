package liege.model;

/**
 * The shorthand that a map's regular spaces and connections were made from.
 *
 * @param at the top left corner of the grid
 * @param size the width of one cell, as in {@link Space#size}
 */
public record Grid(Shape shape, int columns, int rows, Point at, double size, boolean diagonals, Source source) {}
