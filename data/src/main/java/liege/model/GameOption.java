package liege.model;

/** Something the players choose before a game. */
public record GameOption(String id, String name, String description, ValueType type, Object fallback, Source source) {}
