package liege.model;

/** The text of one {@code .rules} file. */
public record RulesFile(String path, String text) {}
