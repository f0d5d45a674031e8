package liege.lab;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.model.Seat;

/**
 * Tries each decision in a few imagined deals. It takes a win, avoids handing one over, likes to have more pieces on
 * the map than the others, and otherwise closes in on them so that games end.
 */
final class SimpleBot implements Bot {
    private static final int MOST_DEALS = 12;
    private static final int MOST_TRIALS = 600;
    private static final int MOST_REPLIES = 100;
    private static final double WIN = 1_000;

    /** Makes it take even chances, so that it does not wait for ever beside a hidden enemy. */
    private static final double BOLDNESS = 1.6;

    private static final double CLOSENESS = 0.3;
    private static final double WHIM = 0.12;

    private final RandomGenerator random;

    SimpleBot(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public String choose(Game game, String seat) {
        List<String> choices = game.choices(seat);
        if (choices.isEmpty()) {
            throw new IllegalStateException("a bot cannot make this decision, since it has no listed choice");
        }
        int me = game.module().seats().stream().map(Seat::id).toList().indexOf(seat);
        int deals = choices.size() == 1 ? 0 : Math.min(MOST_DEALS, MOST_TRIALS / choices.size());
        double[] scores = new double[choices.size()];
        for (int deal = 0; deal < deals; deal++) {
            Game sample = game.sample(seat, random);
            if (sample.choices(seat).equals(choices)) {
                Playout start = sample.playout();
                for (int choice = 0; choice < scores.length; choice++) {
                    scores[choice] += worth(start, choice, me, game.module().seats()) / deals;
                }
            }
        }
        Arrays.setAll(scores, choice -> scores[choice] + WHIM * random.nextDouble());
        return choices.get(IntStream.range(0, scores.length)
                .boxed()
                .max(Comparator.comparingDouble(choice -> scores[choice]))
                .orElseThrow());
    }

    private static double worth(Playout start, int choice, int me, List<Seat> seats) {
        try {
            Playout next = start.copy();
            next.take(me, choice);
            Result result = next.result();
            if (result != null) {
                return outcome(result, seats.get(me));
            }
            return standing(next, me, seats.size())
                    - (next.count(me) == 0 && allowsDefeat(next, seats.get(me)) ? WIN / 2 : 0);
        } catch (Refusal brokenRule) {
            return -2 * WIN;
        }
    }

    private static double outcome(Result result, Seat me) {
        return result.winners().isEmpty() ? 0 : result.winners().contains(me.id()) ? WIN : -WIN;
    }

    private static boolean allowsDefeat(Playout position, Seat me) throws Refusal {
        int seat = position.seat();
        for (int reply = 0; reply < Math.min(MOST_REPLIES, position.count(seat)); reply++) {
            Playout next = position.copy();
            next.take(seat, reply);
            if (next.seat() < 0 && outcome(Objects.requireNonNull(next.result()), me) < 0) {
                return true;
            }
        }
        return false;
    }

    private static double standing(Playout position, int me, int seats) {
        int[] mine = position.positions(me);
        int[] theirs = IntStream.range(0, seats)
                .filter(seat -> seat != me)
                .flatMap(seat -> IntStream.of(position.positions(seat)))
                .toArray();
        double closeness = 0;
        for (int space : mine) {
            int nearest = IntStream.of(theirs)
                    .map(other -> position.distance(space, other))
                    .filter(steps -> steps >= 0)
                    .min()
                    .orElse(0);
            closeness -= CLOSENESS * Math.log1p(nearest) / 2;
        }
        return mine.length - BOLDNESS * theirs.length + closeness;
    }
}
