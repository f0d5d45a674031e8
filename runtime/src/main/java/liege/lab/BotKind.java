package liege.lab;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The bots that a simulation can seat, by name. */
public enum BotKind {
    RANDOM,
    SEARCH,
    /** The search with a small part of its budget. */
    QUICK;

    private static final int QUICKER = 8;

    public static Optional<BotKind> named(String id) {
        return Arrays.stream(values()).filter(each -> each.id().equals(id)).findFirst();
    }

    public static List<String> ids() {
        return Arrays.stream(values()).map(BotKind::id).toList();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A bot for one seat of one game. Its choices follow from the generator alone, which seats may share. */
    public SimulatedSeat chooser(RandomGenerator random) {
        return chooser(random, BotStrength.NORMAL);
    }

    /** Likewise. The strength makes no difference to {@link #RANDOM}. */
    public SimulatedSeat chooser(RandomGenerator random, BotStrength strength) {
        return this == RANDOM
                ? (playout, seat) -> below(playout.count(seat), random)
                : new SearchBot(random, steps(strength));
    }

    /** A fraction of the bound, which spares a division. */
    private static int below(int bound, RandomGenerator random) {
        return (int) Math.multiplyHigh(random.nextLong() >>> 1, 2L * bound);
    }

    /** A searching bot that uses these weights in place of the module's. */
    public SimulatedSeat weighing(RandomGenerator random, Map<String, Integer> weights) {
        return new SearchBot(random, steps(BotStrength.NORMAL), weights);
    }

    private long steps(BotStrength strength) {
        return this == QUICK ? strength.steps / QUICKER : strength.steps;
    }
}
