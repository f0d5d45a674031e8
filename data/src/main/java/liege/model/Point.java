package liege.model;

/** A position on a map or in a layout; y grows downward. */
public record Point(double x, double y) {}
