package liege.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import liege.engine.ImaginedGame;
import liege.engine.ImaginedOptions;

/**
 * How seats choose in the games that a bot plays to their end, learnt from those games and kept between its decisions.
 * Each trait of an option has a liking, which makes the option likelier. After a game, the traits of what a seat chose gain
 * on those of what it passed over, by as much as the game went better for it than others with the same luck: a policy gradient.
 */
final class PlayingHabits {
    /** How often an enemy chooses by habit. Otherwise it chooses at random, so that the bot also learns to punish mistakes. */
    private static final double ENEMY_CARE = 0.125;

    /** How far a game of the usual surprise moves a liking. */
    private static final double RATE = 0.08;

    /** The usual outcome and its spread are those of about so many games. */
    private static final int RECENT = 200;

    /** At most so many options are compared. */
    private static final int COMPARED = 16;

    /** So many of the bot's decisions make one stage of a game. */
    private static final int STAGE = 4;

    /** With more than these it starts afresh: where options never recur there is nothing to learn. */
    private static final int MOST_TRAITS = 100_000;

    private static final class Liking {
        double value;
    }

    /** An option that was compared, by its traits. */
    private static final class Compared {
        final int seat;
        final int decision;
        final Liking[] traits;

        /** Its odds; and once the choice is made, 1 if it was chosen, less its chance. */
        double share;

        Compared(int seat, int decision, Liking... traits) {
            this.seat = seat;
            this.decision = decision;
            this.traits = traits;
            double liking = 0;
            for (Liking trait : traits) {
                liking += trait.value;
            }
            share = StrictMath.exp(Math.max(-30, Math.min(30, liking)));
        }
    }

    private final int me;
    private final Map<Long, Liking> likings = new HashMap<>();
    private final List<Compared> compared = new ArrayList<>();
    private final double[] usual;
    private double variance;
    private int games;

    /** What the games with the present seed have brought each seat on average. The usual outcome counts as the first. */
    private double[] alike;

    private int gamesAlike;
    private long seed;

    /** The bot's real decisions, and those in the game that is being played on. */
    private int decided;

    private int imagined;
    private RandomGenerator luck = new SplittableRandom(0);

    PlayingHabits(int me, int seats) {
        this.me = me;
        usual = new double[seats];
        alike = new double[seats];
    }

    void nextDecision() {
        decided++;
    }

    /** Games that start with the same seed meet the same luck, as far as they stay alike. */
    void startGame(long seed) {
        if (seed != this.seed || gamesAlike == 0) {
            this.seed = seed;
            alike = usual.clone();
            gamesAlike = 1;
        }
        if (likings.size() > MOST_TRAITS) {
            likings.clear();
        }
        luck = new SplittableRandom(seed);
        compared.clear();
        imagined = 0;
    }

    int choose(ImaginedGame game, int seat, boolean enemy) {
        int count = game.count(seat);
        boolean careless = luck.nextDouble() >= ENEMY_CARE && enemy;
        int first = (int) (luck.nextDouble() * count);
        double drawn = luck.nextDouble();
        if (careless || count == 1) {
            return first;
        }
        imagined += seat == me ? 1 : 0;
        int from = compared.size();
        int some = Math.min(count, COMPARED);
        double all = 0;
        ImaginedOptions options = game.options(seat);
        for (int i = 0; i < some; i++) {
            int decision = some == count ? i : (first + i * count / some) % count;
            long sort = options.sort(decision);
            long staged = sort + 1 + (decided + imagined) / STAGE;
            Compared option = new Compared(
                    seat, decision, liking(options.key(decision), seat), liking(sort, seat), liking(staged, seat));
            compared.add(option);
            all += option.share;
        }
        return draw(compared.subList(from, compared.size()), all, drawn);
    }

    private Liking liking(long trait, int seat) {
        return likings.computeIfAbsent(trait * usual.length + seat, key -> new Liking());
    }

    private static int draw(List<Compared> options, double all, double drawn) {
        Compared chosen = options.get(0);
        double passed = 0;
        for (Compared option : options) {
            chosen = passed <= drawn ? option : chosen;
            passed += option.share / all;
            option.share /= -all;
        }
        chosen.share += 1;
        return chosen.decision;
    }

    /** The game has brought each seat so much. */
    void learn(double[] gains) {
        games = Math.min(games + 1, RECENT);
        double surprise = gains[me] - usual[me];
        variance += (surprise * surprise - variance) / games;
        double rate = RATE / Math.sqrt(1 + variance);
        for (Compared option : compared) {
            for (Liking trait : option.traits) {
                trait.value += rate * (gains[option.seat] - alike[option.seat]) * option.share;
            }
        }
        gamesAlike++;
        for (int seat = 0; seat < usual.length; seat++) {
            alike[seat] += (gains[seat] - alike[seat]) / gamesAlike;
            usual[seat] += (gains[seat] - usual[seat]) / games;
        }
    }
}
