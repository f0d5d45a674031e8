package liege.model;

import org.jspecify.annotations.Nullable;

/** A fact that the module records about each thing of one sort. Things that leave it out have the fallback. */
public record Attribute(
        Subject subject,
        String id,
        String name,
        String description,
        ValueType type,
        @Nullable Object fallback,
        Source source) {
    /** The sorts of thing that have attributes. */
    public enum Subject {
        SEATS,
        SPACES,
        TERRAIN,
        REGIONS,
        FORTRESSES,
        CONNECTIONS,
        PIECES,
        CARDS
    }
}
