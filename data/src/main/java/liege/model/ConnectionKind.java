package liege.model;

/** A kind of connection, and how its line is drawn. */
public record ConnectionKind(String id, String name, String color, double width, boolean dashed, Source source) {}
