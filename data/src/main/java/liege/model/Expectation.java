package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that should hold at some point of an {@link Example}. */
public sealed interface Expectation extends Example.Step {
    /** How some pieces are compared with those in a place. */
    enum Match {
        ALL,
        SOME,
        NONE
    }

    /** Where words are looked for. */
    enum Passage {
        PROMPT,
        LOG,
        REASON
    }

    /** The pieces and cards in a place. */
    record Holds(String place, Match match, List<Placement> pieces, Source source) implements Expectation {}

    /** How many a place holds, of one roster or deck or of all. */
    record Count(String place, @Nullable String set, int count, Source source) implements Expectation {}

    /** Where a marker stands. It is named by its track for all of the track's markers, or as {@code track.seat}. */
    record Marker(String marker, int step, Source source) implements Expectation {}

    /** A variable's value, or its values for some things. */
    record Variable(Value.Entry entry, Source source) implements Expectation {}

    /** All the seats that may act. */
    record Asked(List<String> seats, Source source) implements Expectation {}

    /** Whether some action that starts with these words is on offer. */
    record Offered(String decision, boolean wanted, Source source) implements Expectation {}

    /** Whether some words are said. */
    record Words(Passage passage, String words, boolean wanted, Source source) implements Expectation {}

    /** The game is over, with these winners. */
    record Winners(List<String> seats, Source source) implements Expectation {}
}
