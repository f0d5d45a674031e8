package liege.model;

/** A rectangle, by its top left corner and its size. */
public record Area(double x, double y, double width, double height) {}
