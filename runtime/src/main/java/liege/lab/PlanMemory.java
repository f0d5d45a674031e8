package liege.lab;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What one seat's bot keeps from one decision to the next. It all comes of imagined games, so it holds no secret. */
final class PlanMemory {
    /** What a gain may have grown by since the last search, and by each search before that. */
    private static final double DRIFT = 6;

    private static final int OLDEST = 40;
    private static final int MOST_GAINS = 20_000;

    private record Gain(double amount, int search) {}

    private final Map<Long, Gain> gains = new HashMap<>();
    private int searches;

    /** The rest of the plan that is being followed. */
    @Nullable
    PlanNode plan;

    /** The piece that the seat chose last, which it may still be moving; or -1. */
    int subject = -1;

    /** What the end of that plan's go brings. */
    GoEnding ending = GoEnding.FREE;

    /** The steps that it takes to judge a position. */
    long cost = 1;

    void newSearch() {
        searches++;
        if (gains.size() > MOST_GAINS) {
            gains.clear();
        }
    }

    void note(long name, double gain) {
        gains.put(name, new Gain(gain, searches));
    }

    /** The most that an option is likely to gain now, if it has been tried lately. */
    OptionalDouble hope(long name) {
        Gain gain = gains.get(name);
        return gain == null || searches - gain.search() > OLDEST
                ? OptionalDouble.empty()
                : OptionalDouble.of(gain.amount() + DRIFT * (1 + searches - gain.search()));
    }
}
