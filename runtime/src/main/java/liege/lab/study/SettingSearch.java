package liege.lab.study;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import liege.engine.Refusal;
import liege.load.Loaded;

/**
 * Looks for the value of an option or a setting at which a seat wins a given share of the games, by halving a range over
 * which that share only rises or only falls. A value is left as soon as it is clearly too high or too low.
 */
public final class SettingSearch {
    private static final int FIRST_GAMES = 24;

    /** In standard errors. It is strict, since the games are looked at again and again. */
    private static final double CLEAR = 3;

    /**
     * What it found.
     *
     * @param tried the values that it played, in the range's order
     * @param value the one that came nearest
     * @param share the seat's share there, a draw being half a win
     * @param reached whether the range holds the target, as far as the games can tell
     */
    public record Found(Sweep tried, String seat, double target, String value, Estimate share, boolean reached) {}

    private final Loaded loaded;
    private final StudyPlan plan;
    private final String key;
    private final List<String> values;
    private final String seat;
    private final double target;
    private final Map<Integer, WinCounts> counts = new TreeMap<>();

    /** @param target from 0 to 1 */
    public SettingSearch(Loaded loaded, StudyPlan plan, String key, List<String> values, String seat, double target)
            throws Refusal {
        List<String> seats =
                PreparedPlan.of(loaded, plan.with(Map.of(key, values.get(0)))).seats();
        PreparedPlan.of(loaded, plan.with(Map.of(key, values.get(values.size() - 1))));
        if (!seats.contains(seat)) {
            throw new Refusal("no seat \"" + seat + "\"; the seats are " + String.join(", ", seats));
        }
        this.loaded = loaded;
        this.plan = plan;
        this.key = key;
        this.values = values;
        this.seat = seat;
        this.target = target;
    }

    /** @param games the most that a value gets */
    public Found run(int games, int threads, Progress progress) throws Refusal, InterruptedException {
        int low = 0;
        int high = values.size() - 1;
        double atLow = miss(low, games, threads, progress);
        boolean between = atLow * miss(high, games, threads, progress) <= 0;
        while (between && high - low > 1 && !progress.isStopped()) {
            int middle = (low + high) / 2;
            if (miss(middle, games, threads, progress) * atLow > 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        int best = counts.keySet().stream()
                .min(Comparator.comparingDouble(at ->
                        count(at).games() == 0 ? 1 : Math.abs(share(count(at)).value() - target)))
                .orElseThrow();
        Estimate share = share(count(best));
        Sweep tried =
                new Sweep(key, counts.keySet().stream().map(values::get).toList(), games, List.copyOf(counts.values()));
        return new Found(tried, seat, target, values.get(best), share, between || !share.excludes(target));
    }

    private WinCounts count(int value) {
        return Objects.requireNonNull(counts.get(value));
    }

    /** By how much the seat's share lies above the target at a value. */
    private double miss(int value, int games, int threads, Progress progress) throws Refusal, InterruptedException {
        PreparedPlan trial = PreparedPlan.of(loaded, plan.with(Map.of(key, values.get(value))));
        WinCounts all = new WinCounts(trial.seats());
        counts.put(value, all);
        double miss = 0;
        for (int played = 0; played < games && !progress.isStopped(); ) {
            int first = played;
            int more = Math.min(games - played, Math.max(FIRST_GAMES, played / 2));
            progress.expect(more);
            Workers.run(
                            more,
                            threads,
                            progress,
                            () -> new WinCounts(trial.seats()),
                            (part, job) -> trial.play(first + job + 1, progress).ifPresent(outcome -> {
                                part.add(outcome);
                                progress.advance();
                            }))
                    .forEach(part -> all.add(part.written()));
            played += more;
            miss = share(all).value() - target;
            if (Math.abs(miss) > CLEAR * Math.sqrt(target * (1 - target) / played)) {
                break;
            }
        }
        return miss;
    }

    private Estimate share(WinCounts games) {
        return Estimate.share(games.wins().getOrDefault(seat, 0) + games.draws() / 2.0, games.games() - games.failed());
    }
}
