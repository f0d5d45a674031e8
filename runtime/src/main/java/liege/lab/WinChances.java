package liege.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.Refusal;

/**
 * Each seat's chances in the course of a finished game: its share of the games that easy bots play on from each of some
 * moments. Every round adds one such game for each moment. It serves one thread.
 */
public final class WinChances {
    private static final int MOMENTS = 24;
    private static final int LONGEST_GAME = 20_000;

    /** A swing is a turning point if it is at least this large, and too large to be luck. */
    private static final double SWING = 0.2;

    private static final int MOST_TURNS = 3;

    /**
     * The chances as far as they are known.
     *
     * @param decisions how many had been made at each moment, the last being the end
     * @param chances by moment and then by seat, from 0 to 1
     */
    public record Course(List<Integer> decisions, List<List<Double>> chances, int rounds) {
        /** The moments after which the chances changed most, in order. */
        public List<Integer> turningPoints() {
            return IntStream.range(0, decisions.size() - 1)
                    .filter(moment -> swing(moment) >= Math.max(SWING, 1.5 / Math.sqrt(rounds)))
                    .boxed()
                    .sorted(Comparator.comparingDouble(moment -> -swing(moment)))
                    .limit(MOST_TURNS)
                    .sorted()
                    .toList();
        }

        /** The seat that gained most after a moment. */
        public int gainer(int moment) {
            return IntStream.range(0, chances.get(moment).size())
                    .boxed()
                    .max(Comparator.comparingDouble(seat -> gain(moment, seat)))
                    .orElseThrow();
        }

        private double gain(int moment, int seat) {
            return chances.get(moment + 1).get(seat) - chances.get(moment).get(seat);
        }

        private double swing(int moment) {
            return gain(moment, gainer(moment));
        }
    }

    private final List<Integer> decisions;
    private final List<Playout> moments = new ArrayList<>();
    private final int[][] wins;
    private int rounds;

    /** Takes what it needs from the game, and does not touch it again. */
    public WinChances(Game game) {
        decisions = IntStream.rangeClosed(0, MOMENTS)
                .map(moment -> (int) ((long) game.length() * moment / MOMENTS))
                .distinct()
                .boxed()
                .toList();
        decisions.forEach(length -> moments.add(game.at(length).playout()));
        wins = new int[moments.size()][game.module().seats().size()];
    }

    /** Plays one more round. A game in which a rule fails, or that does not end, is nobody's win. */
    public Course refine() throws InterruptedException {
        for (int moment = 0; moment < moments.size(); moment++) {
            try {
                Playout end = playOn(moments.get(moment), new SplittableRandom(rounds));
                for (int seat = 0; seat < wins[moment].length; seat++) {
                    wins[moment][seat] += end.won(seat) ? 1 : 0;
                }
            } catch (Refusal failed) {
                continue;
            }
        }
        rounds++;
        List<List<Double>> chances = new ArrayList<>();
        for (int[] counts : wins) {
            chances.add(IntStream.of(counts)
                    .mapToObj(count -> (double) count / rounds)
                    .toList());
        }
        return new Course(decisions, chances, rounds);
    }

    private static Playout playOn(Playout from, SplittableRandom random) throws Refusal, InterruptedException {
        Playout game = from.withOtherDice(random);
        SimulatedSeat bot = BotKind.SEARCH.chooser(random, BotStrength.EASY);
        for (int made = 0; made < LONGEST_GAME && game.seat() >= 0 && game.count(game.seat()) > 0; made++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            game.take(game.seat(), bot.choose(game, game.seat()));
        }
        return game;
    }
}
