package liege.model;

import java.util.Locale;

/** A point of the compass, clockwise from the top of the map. */
public enum Direction {
    NORTH,
    NORTHEAST,
    EAST,
    SOUTHEAST,
    SOUTH,
    SOUTHWEST,
    WEST,
    NORTHWEST;

    public Direction opposite() {
        return values()[(ordinal() + 4) % 8];
    }

    /** The word used in YAML and in rules. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
