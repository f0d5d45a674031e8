package liege.lab;

import java.util.random.RandomGenerator;
import liege.engine.BotMind;
import liege.engine.ImaginedGame;
import liege.engine.Refusal;
import org.jspecify.annotations.Nullable;

/** Says how much better off each seat is in an imagined game than at the start of its deal. */
final class PositionEvaluator {
    static final double WIN = 1_000;

    /** How much a seat prefers its own worth to an ally's. */
    private static final double RIVALRY = 0.25;

    /** How much of an enemy side's worth counts by the average of all of them, and not by the best. */
    private static final double FIELD = 0.4;

    /** What a piece on the map is worth where the rules do not say. */
    private static final double PIECE = 30;

    /** These make a seat take the shorter of two ways to the same end. */
    private static final double DELAY = 0.2;

    private static final double DISCOUNT = 0.998;

    /** The most random decisions before a game is judged, and the few that are made where games seldom end so soon. */
    private static final int FAR = 300;

    private static final int NEAR = 10;
    private static final int TRIES_TO_END = 4;

    private final BotMind mind;
    private final int me;
    private final long limit;
    private final RandomGenerator random;
    private final boolean[][] allies;
    private double[] start;
    private int cutShort;
    private boolean hasEnded;
    private GoEnding goEnding = GoEnding.FREE;

    /** How games are played on, if not at random. */
    @Nullable
    PlayingHabits habits;

    /** Whether games are judged by the rules' word as they stand, and not by playing on at random. */
    boolean trusting;

    /** Whether anything has yet made a difference. */
    boolean moved;

    /** No game is played on once the mind has taken as many steps as the limit. */
    PositionEvaluator(BotMind mind, ImaginedGame first, int me, long limit, RandomGenerator random) throws Refusal {
        this.mind = mind;
        this.me = me;
        this.limit = limit;
        this.random = random;
        trusting = mind.judges();
        start = new double[mind.seats()];
        allies = new boolean[start.length][start.length];
        for (int a = 0; a < allies.length; a++) {
            for (int b = 0; b < allies.length; b++) {
                allies[a][b] = first.allies(a, b);
            }
        }
    }

    boolean isEnemy(int seat) {
        return !allies[me][seat];
    }

    /** Gains are counted from here, so that the luck of a deal does not drown the difference between options. */
    void startFrom(ImaginedGame deal) throws Refusal {
        start = leads(deal);
    }

    double lead(ImaginedGame game) throws Refusal {
        return leads(game)[me];
    }

    /** Likewise for a search that asks only for its own seat's lead. */
    void countFrom(double lead) {
        start[me] = lead;
    }

    /** From now on {@link #leadAfter} leaves out what comes with the end of the go anyway. */
    void allowFor(GoEnding ending) {
        goEnding = ending;
    }

    /** The seat's lead once what is under way has been played out, which uses up the game. */
    double leadAfter(ImaginedGame game, int depth) throws Refusal {
        return start[me] + of(game, me, depth)[me] - goEnding.shiftIn(game, me);
    }

    /** Each seat's side's lead over the other sides. */
    private double[] leads(ImaginedGame game) throws Refusal {
        int seats = allies.length;
        double[] own = new double[seats];
        double[] side = new double[seats];
        int[] size = new int[seats];
        for (int seat = 0; seat < seats; seat++) {
            own[seat] = mind.judges() ? game.worth(seat) : PIECE * game.pieces(seat);
            for (int other = 0; other < seats; other++) {
                side[other] += allies[other][seat] ? own[seat] : 0;
                size[other] += allies[other][seat] ? 1 : 0;
            }
        }
        double[] leads = new double[seats];
        for (int seat = 0; seat < seats; seat++) {
            double best = Double.NEGATIVE_INFINITY;
            double all = 0;
            int rivals = 0;
            for (int other = 0; other < seats; other++) {
                if (!allies[seat][other]) {
                    best = Math.max(best, side[other]);
                    all += side[other];
                    // A seat that is worth nothing at all takes no part.
                    rivals += own[other] == 0 ? 0 : 1;
                }
            }
            double theirs = size[seat] == seats ? 0 : (1 - FIELD) * best + FIELD * all / Math.max(1, rivals);
            leads[seat] = side[seat] - theirs + RIVALRY * (size[seat] * own[seat] - side[seat]);
        }
        return leads;
    }

    /** Uses up the game, in which a seat has just made the last of so many decisions. */
    double[] of(ImaginedGame game, int mover, int depth) throws Refusal {
        int most = trusting || hasEnded || cutShort < TRIES_TO_END ? FAR : NEAR;
        int played = playOn(game, mover, most);
        if (played < 0) {
            return broken();
        } else if (game.after(mover) < 0) {
            hasEnded |= played > NEAR;
            return ending(game.winners(), depth + played);
        }
        cutShort += trusting ? 0 : 1;
        double[] gains = leads(game);
        for (int each = 0; each < gains.length; each++) {
            gains[each] -= start[each];
            moved |= gains[each] != 0;
        }
        gains[me] -= DELAY * depth;
        return gains;
    }

    /** Plays out at random what is under way. Gives false if a rule fails. */
    boolean settle(ImaginedGame game) throws Refusal {
        return playOn(game, me, trusting ? FAR : 0) >= 0;
    }

    /** Gives the number of decisions made, or -1 if a rule fails. */
    private int playOn(ImaginedGame game, int mover, int most) throws Refusal {
        int played = 0;
        int seat = game.after(mover);
        for (; seat >= 0 && played < most && mind.steps() < limit && (!trusting || game.playsOn()); played++) {
            int count = game.count(seat);
            if (count == 0) {
                break;
            }
            int decision = habits == null ? random.nextInt(count) : habits.choose(game, seat, isEnemy(seat));
            if (!game.take(seat, decision)) {
                return -1;
            }
            seat = game.after(seat);
        }
        return played;
    }

    /** A draw costs a seat its lead, and an ally's win is better than an enemy's. */
    private double[] ending(int winners, int depth) {
        moved = true;
        double[] gains = new double[allies.length];
        for (int seat = 0; seat < gains.length; seat++) {
            double gain = winners == 0 ? Math.max(-WIN / 2, Math.min(WIN / 2, -start[seat])) : -WIN;
            for (int winner = 0; winner < gains.length; winner++) {
                if ((winners >> winner & 1) != 0 && allies[seat][winner]) {
                    gain = Math.max(gain, winner == seat ? WIN : -WIN / 3);
                }
            }
            gains[seat] = gain * StrictMath.pow(DISCOUNT, depth);
        }
        return gains;
    }

    /** A rule has failed. That is nobody's gain, and no worse, so that simulations still come upon the fault. */
    double[] broken() {
        return new double[allies.length];
    }
}
