package liege.model;

import org.jspecify.annotations.Nullable;

/** One word of a named list, such as a nation. */
public record Term(String id, String name, @Nullable String color, Source source) {}
