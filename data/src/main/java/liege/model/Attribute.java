package liege.model;

import java.util.Locale;
import java.util.regex.Pattern;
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

    private static final Pattern FILLING = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** What is left of a name without its case, spaces and signs, so that "Unit Side" finds {@code unit-side}. */
    public static String letters(String name) {
        return FILLING.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
