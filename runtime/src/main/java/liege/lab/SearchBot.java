package liege.lab;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import liege.engine.Playout;
import liege.engine.Refusal;

/** Plays random games from imagined deals, and takes the decision that won most often. */
final class SearchBot implements Chooser {
    private static final int STEPS = 2_000;

    private final RandomGenerator random;

    SearchBot(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public int choose(Playout playout, int seat) {
        RandomGenerator whim = new SplittableRandom(random.nextLong());
        int[] wins = new int[playout.count(seat)];
        int best = whim.nextInt(wins.length);
        for (int steps = 0, choice = best; wins.length > 1 && steps < STEPS; choice = (choice + 1) % wins.length) {
            steps++;
            try {
                Playout game = playout.sample(seat, whim);
                if (choice < game.count(seat)) {
                    game.take(seat, choice);
                    for (int next = game.seat();
                            next >= 0 && game.count(next) > 0 && steps++ < STEPS;
                            next = game.seat()) {
                        game.take(next, whim.nextInt(game.count(next)));
                    }
                    wins[choice] += game.won(seat) ? 1 : 0;
                }
            } catch (Refusal brokenRule) {
                wins[choice]--;
            }
            best = wins[choice] > wins[best] ? choice : best;
        }
        return best;
    }
}
