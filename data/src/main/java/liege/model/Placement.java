package liege.model;

import org.jspecify.annotations.Nullable;

/** Pieces or cards that start on a space or in a box. The owner is filled in where the roster has only one. */
public record Placement(
        String place,
        String kind,
        @Nullable String owner,
        int count,
        @Nullable String face,
        Source source) {}
