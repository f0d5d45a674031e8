package liege.lab.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import liege.engine.RandomSource;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.lab.BotKind;
import liege.lab.SimulatedSeat;

/**
 * Tunes the bot's weights by self-play, with simultaneous perturbation: two bots whose weights are all nudged in opposite
 * ways play a pair of games with sides swapped, and the weights move towards the winner's. The result does not depend on
 * the number of threads.
 */
public final class BotTuning {
    public static final String NOTHING_TO_TUNE =
            "the rules measure nothing for the bot, so there are no weights to tune;"
                    + " use a pack that scores, or call weigh() in bot_worth";

    /** Weights are handled as logarithms. These are a nudge, and the step after a pair that one bot won twice. */
    private static final double NUDGE = 0.45;

    private static final double STEP = 0.02;

    /** Each round draws the weights this far back to where they began, so that those that do not matter stay there. */
    private static final double RETURN = 0.003;

    private static final double LOWEST = StrictMath.log(5);
    private static final double HIGHEST = StrictMath.log(1000);
    private static final int PAIRS_AT_ONCE = 8;

    /** Games that measure the result are numbered from here, and so were never trained on. */
    private static final int UNSEEN = 1 << 30;

    private final PreparedPlan plan;
    private final BotKind bot;
    private final int threads;
    private final Progress progress;
    private final List<String> measures;

    public BotTuning(PreparedPlan plan, BotKind bot, int threads, Progress progress) throws Refusal {
        this.plan = plan;
        this.bot = bot;
        this.threads = threads;
        this.progress = progress;
        measures = plan.rules().measures();
        if (measures.isEmpty() || plan.seats().size() < 2) {
            throw new Refusal(
                    measures.isEmpty()
                            ? NOTHING_TO_TUNE
                            : "the bot is tuned against other seats, and this game has only one");
        }
    }

    /** Trains on three quarters of the games, and measures the result on the rest. Stopped early, it gives what it has. */
    public TunedWeights run(int games) throws Refusal, InterruptedException {
        int trials = games / 8;
        progress.expect(2L * trials);
        return measured(train(games - 2 * trials, Shard.WHOLE), trials);
    }

    /** Each shard trains by itself on its share of the games, and their results are averaged. */
    public Map<String, Integer> train(int games, Shard shard) throws Refusal, InterruptedException {
        int pairs = shard.size(games / 2);
        progress.expect(2L * pairs);
        Map<String, Integer> stored = stored();
        double[] weights = measures.stream()
                .mapToDouble(measure -> Math.max(LOWEST, StrictMath.log(stored.getOrDefault(measure, 100))))
                .toArray();
        // Later weights count for more in the mean, which evens out the last steps' luck.
        double[] mean = weights.clone();
        double[] start = weights.clone();
        for (int done = 0, round = 1; done < pairs && !progress.isStopped(); done += PAIRS_AT_ONCE, round++) {
            int first = done;
            double[] centre = weights.clone();
            int[] all = new int[centre.length];
            for (int[] pull : Workers.run(
                    Math.min(PAIRS_AT_ONCE, pairs - done),
                    threads,
                    progress,
                    () -> new int[centre.length],
                    (sum, job) -> nudge(centre, shard.game(first + job), sum))) {
                Arrays.setAll(all, at -> all[at] + pull[at]);
            }
            double share = 3.0 / (round + 2);
            Arrays.setAll(
                    weights,
                    at -> Math.max(
                            LOWEST,
                            Math.min(HIGHEST, weights[at] + STEP / 2 * all[at] + RETURN * (start[at] - weights[at]))));
            Arrays.setAll(mean, at -> mean[at] + share * (weights[at] - mean[at]));
        }
        return named(mean);
    }

    private void nudge(double[] centre, int pair, int[] pull) {
        int[] ways = new Random(new RandomSource(new Seed(pair, ~plan.plan().seed())).nextLong())
                .ints(centre.length, 0, 2)
                .map(bit -> 2 * bit - 1)
                .toArray();
        List<Map<String, Integer>> bots = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            bots.add(named(IntStream.range(0, ways.length)
                    .mapToDouble(at -> centre[at] + sign * NUDGE * ways[at])
                    .toArray()));
        }
        halves(pair, bots.get(0), bots.get(1))
                .ifPresent(halves -> Arrays.setAll(pull, at -> pull[at] + (halves - 2) * ways[at]));
    }

    /** The geometric mean of what several shards found. */
    public Map<String, Integer> mean(List<Map<String, Integer>> shards) {
        return named(measures.stream()
                .mapToDouble(measure -> shards.stream()
                        .mapToDouble(weights -> Math.max(LOWEST, StrictMath.log(weights.getOrDefault(measure, 100))))
                        .average()
                        .orElseThrow())
                .toArray());
    }

    /** Plays weights against the module's own, on seeds that no training uses. */
    public TunedWeights measure(Map<String, Integer> weights, int games) throws Refusal, InterruptedException {
        progress.expect(games / 2 * 2L);
        return measured(weights, games / 2);
    }

    private TunedWeights measured(Map<String, Integer> weights, int pairs) throws InterruptedException {
        long[] all = new long[2];
        for (long[] part : Workers.run(
                pairs,
                threads,
                progress,
                () -> new long[2],
                (sum, job) -> halves(UNSEEN + job, weights, stored()).ifPresent(halves -> {
                    sum[0] += halves;
                    sum[1] += 2;
                }))) {
            Arrays.setAll(all, at -> all[at] + part[at]);
        }
        return new TunedWeights(weights, Estimate.share(all[0] / 2.0, all[1]), (int) all[1]);
    }

    /**
     * One bot takes a seat against the other in all the rest, and then they swap. Gives the first's score in half games,
     * from 0 to 4; or nothing if it was stopped.
     */
    private Optional<Integer> halves(int pair, Map<String, Integer> ours, Map<String, Integer> theirs) {
        int seat = pair % plan.seats().size();
        Optional<Integer> alone = halves(pair, seat, ours, theirs);
        Optional<Integer> score =
                alone.flatMap(first -> halves(pair, seat, theirs, ours).map(second -> first + 2 - second));
        score.ifPresent(any -> {
            progress.advance();
            progress.advance();
        });
        return score;
    }

    private Optional<Integer> halves(int game, int seat, Map<String, Integer> own, Map<String, Integer> rest) {
        RandomSource choices = new RandomSource(new Seed(-game, plan.plan().seed()));
        SimulatedSeat[] choosers = IntStream.range(0, plan.seats().size())
                .mapToObj(each -> bot.weighing(choices, each == seat ? own : rest))
                .toArray(SimulatedSeat[]::new);
        return plan.play(game, progress, choosers)
                .map(played -> played.winners().isEmpty()
                        ? 1
                        : played.winners().contains(plan.seats().get(seat)) ? 2 : 0);
    }

    private Map<String, Integer> stored() {
        return plan.rules().module().ruleData().weightsByMeasure();
    }

    private Map<String, Integer> named(double[] logarithms) {
        Map<String, Integer> weights = new TreeMap<>();
        for (int at = 0; at < logarithms.length; at++) {
            weights.put(measures.get(at), (int) Math.round(StrictMath.exp(Math.min(HIGHEST, logarithms[at]))));
        }
        return weights;
    }
}
