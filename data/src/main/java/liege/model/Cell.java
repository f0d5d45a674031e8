package liege.model;

/** A position in a grid, counted from 1 at the grid's origin. */
public record Cell(int column, int row) {}
