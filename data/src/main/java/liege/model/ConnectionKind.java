package liege.model;

import java.util.Locale;

/** A kind of connection, and how its line is drawn. */
public record ConnectionKind(
        String id, String name, String color, double width, boolean dashed, Drawn drawn, Source source) {
    /** Where the line runs between two neighbouring cells of a grid. */
    public enum Drawn {
        /** From centre to centre, like a road. */
        ACROSS,
        /** On the side that they share, like a river. */
        ALONG,
        /** Across, over the line of the map's first kind that is drawn along. */
        BRIDGE;

        /** As the format writes it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public ConnectionKind(String id, String name, String color, double width, boolean dashed, Source source) {
        this(id, name, color, width, dashed, Drawn.ACROSS, source);
    }
}
