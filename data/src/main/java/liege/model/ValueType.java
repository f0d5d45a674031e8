package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The declared type of an attribute or an option. Its values are {@code Boolean}, {@code Integer}, {@code String} (for
 * texts, colours, words and ids) or a {@code List} of those.
 */
public sealed interface ValueType {
    /** Written {@code boolean}. */
    record Flag() implements ValueType {}

    /** Written {@code integer} or {@code 1..5}; both ends are included. */
    record Whole(int min, int max) implements ValueType {}

    /** Written {@code text}. */
    record Text() implements ValueType {}

    /** Written {@code color}; values are {@code #rrggbb} or {@code #rrggbbaa}. */
    record Colour() implements ValueType {}

    /** Written as the words themselves, {@code [foot, horse]}, or as the name of one of the module's lists. */
    record Choice(@Nullable String list, List<String> words) implements ValueType {}

    /** Written {@code seat}, {@code space}, {@code piece} and so on: the id of such a thing. */
    record Reference(Target target) implements ValueType {}

    /** Written {@code list of TYPE}. */
    record ListOf(ValueType item) implements ValueType {}

    /** What a reference names. A piece or a card is named by its kind. */
    enum Target {
        SEAT,
        SPACE,
        REGION,
        TERRAIN,
        PIECE,
        CARD,
        DECK
    }
}
