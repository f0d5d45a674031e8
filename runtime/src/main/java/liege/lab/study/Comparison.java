package liege.lab.study;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.engine.Refusal;

/**
 * Two versions of a game, played on the same seeds. Each pair of games starts with the same dice and the same whims, so
 * only the pairs that turn out differently are evidence.
 *
 * @param planned how many pairs it was to play
 * @param differing how many pairs differed in their winners or their length
 * @param example the first pair whose winners differed, or 0
 * @param changes each seat's wins, in seat order; then draws, failures and length
 */
public record Comparison(
        int planned, WinCounts before, WinCounts after, long differing, int example, List<Change> changes) {
    /** How often a comparison of equal things may claim a difference. */
    private static final double LEVEL = 0.05;

    /** What stops a comparison early. It is so strict that looking again and again adds little to that level. */
    private static final double CLEAR = 0.001;

    private static final int FIRST_PAIRS = 24;

    /** What is compared. */
    public enum Measure {
        WINS,
        DRAWS,
        FAILURES,
        LENGTH
    }

    /**
     * How one measure has changed. Values are shares of the games, or for the length decisions a game.
     *
     * @param seat empty except for wins
     * @param up in how many pairs it rose
     * @param p the chance of so uneven a split by luck, corrected by Holm's method for testing several measures
     */
    public record Change(
            Measure measure,
            String seat,
            double before,
            double after,
            Estimate difference,
            long up,
            long down,
            double p) {
        public boolean beyondNoise() {
            return p < LEVEL;
        }
    }

    /** One thread's pairs. The measures are numbered as the changes are. */
    private static final class Pairs {
        final List<String> seats;
        final WinCounts before;
        final WinCounts after;
        final long[] up;
        final long[] down;
        BigInteger squares = BigInteger.ZERO;
        long differing;
        int example = Integer.MAX_VALUE;

        Pairs(List<String> seats) {
            this.seats = seats;
            before = new WinCounts(seats);
            after = new WinCounts(seats);
            up = new long[seats.size() + 3];
            down = new long[up.length];
        }

        int[] measures(GameOutcome played) {
            return IntStream.concat(
                            seats.stream().mapToInt(seat -> played.winners().contains(seat) ? 1 : 0),
                            IntStream.of(played.drawn() ? 1 : 0, played.failed() ? 1 : 0, played.decisions()))
                    .toArray();
        }

        void add(GameOutcome old, GameOutcome changed) {
            before.add(old);
            after.add(changed);
            int[] was = measures(old);
            int[] is = measures(changed);
            for (int measure = 0; measure < was.length; measure++) {
                up[measure] += is[measure] > was[measure] ? 1 : 0;
                down[measure] += is[measure] < was[measure] ? 1 : 0;
            }
            squares = squares.add(BigInteger.valueOf((long) changed.decisions() - old.decisions())
                    .pow(2));
            differing += Arrays.equals(was, is) ? 0 : 1;
            if (!Arrays.equals(was, 0, seats.size(), is, 0, seats.size())) {
                example = Math.min(example, old.game());
            }
        }

        void add(Pairs other) {
            before.add(other.before.written());
            after.add(other.after.written());
            Arrays.setAll(up, measure -> up[measure] + other.up[measure]);
            Arrays.setAll(down, measure -> down[measure] + other.down[measure]);
            squares = squares.add(other.squares);
            differing += other.differing;
            example = Math.min(example, other.example);
        }
    }

    public static Comparison of(PreparedPlan before, PreparedPlan after, int games, int threads, Progress progress)
            throws Refusal, InterruptedException {
        return of(before, after, games, false, threads, progress);
    }

    /** @param untilClear whether to stop as soon as some seat's wins have clearly changed */
    public static Comparison of(
            PreparedPlan before, PreparedPlan after, int games, boolean untilClear, int threads, Progress progress)
            throws Refusal, InterruptedException {
        List<String> seats = before.seats();
        if (!seats.equals(after.seats())) {
            throw new Refusal("only games with the same seats can be compared, and these have "
                    + String.join(", ", seats) + " and " + String.join(", ", after.seats()));
        }
        progress.expect(2L * games);
        Pairs all = new Pairs(seats);
        int played = 0;
        while (played < games && !progress.isStopped() && !(untilClear && isClear(all))) {
            int first = played;
            int more = untilClear ? Math.min(games - played, Math.max(FIRST_PAIRS, played / 4)) : games;
            Workers.run(more, threads, progress, () -> new Pairs(seats), (pairs, own) -> {
                        Optional<GameOutcome> old = before.play(first + own + 1, progress);
                        Optional<GameOutcome> changed = after.play(first + own + 1, progress);
                        if (old.isPresent() && changed.isPresent()) {
                            pairs.add(old.get(), changed.get());
                            progress.advance();
                            progress.advance();
                        }
                    })
                    .forEach(all::add);
            played += more;
        }
        int example = all.example == Integer.MAX_VALUE ? 0 : all.example;
        return new Comparison(
                progress.isStopped() ? games : played, all.before, all.after, all.differing, example, changes(all));
    }

    private static boolean isClear(Pairs all) {
        return changes(all).stream().anyMatch(change -> change.measure() == Measure.WINS && change.p() < CLEAR);
    }

    private static List<Change> changes(Pairs all) {
        int seats = all.seats.size();
        double pairs = Math.max(1, all.before.games());
        long[] was = totals(all.before);
        long[] is = totals(all.after);
        double[] p = holm(all.up, all.down);
        List<Change> changes = new ArrayList<>();
        for (int row = 0; row < was.length; row++) {
            Measure measure = Measure.values()[Math.max(0, row - seats + 1)];
            double mean = (is[row] - was[row]) / pairs;
            double variance = Math.max(0, all.squares.doubleValue() - pairs * mean * mean) / Math.max(1, pairs - 1);
            changes.add(new Change(
                    measure,
                    row < seats ? all.seats.get(row) : "",
                    was[row] / pairs,
                    is[row] / pairs,
                    measure == Measure.LENGTH
                            ? Estimate.around(mean, Math.sqrt(variance / pairs))
                            : Estimate.pairedShare(all.up[row], all.down[row], all.before.games()),
                    all.up[row],
                    all.down[row],
                    p[row]));
        }
        return changes;
    }

    private static long[] totals(WinCounts counts) {
        List<Number> totals = new ArrayList<>(counts.wins().values());
        totals.addAll(List.of(counts.draws(), counts.failed(), counts.decisions()));
        return totals.stream().mapToLong(Number::longValue).toArray();
    }

    /** A measure that never changed in any pair was not tested, and costs the others nothing. */
    private static double[] holm(long[] up, long[] down) {
        double[] p = new double[up.length];
        Arrays.setAll(p, row -> Estimate.signTest(up[row], down[row]));
        List<Integer> tested = IntStream.range(0, p.length)
                .filter(row -> up[row] + down[row] > 0)
                .boxed()
                .sorted((one, other) -> Double.compare(p[one], p[other]))
                .toList();
        double largest = 0;
        for (int rank = 0; rank < tested.size(); rank++) {
            largest = Math.max(largest, Math.min(1, (tested.size() - rank) * p[tested.get(rank)]));
            p[tested.get(rank)] = largest;
        }
        return p;
    }

    public boolean beyondNoise() {
        return changes.stream().anyMatch(Change::beyondNoise);
    }
}
