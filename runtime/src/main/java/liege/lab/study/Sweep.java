package liege.lab.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import liege.engine.Refusal;
import liege.load.Loaded;

/**
 * One option or setting at each of several values, all on the same seeds.
 *
 * @param planned how many games each value was to have
 * @param counts one for each value
 */
public record Sweep(String key, List<String> values, int planned, List<WinCounts> counts) {
    private static final int MOST_VALUES = 50;
    private static final Pattern RANGE =
            Pattern.compile("(-?\\d{1,9})\\s*\\.\\.\\s*(-?\\d{1,9})(?:\\s*:\\s*(\\d{1,9}))?");

    /** Reads {@code 1..5}, {@code 40..60:5} or {@code a,b,c}. */
    public static List<String> values(String typed) throws Refusal {
        Matcher range = RANGE.matcher(typed.strip());
        List<String> values;
        if (range.matches()) {
            long last = Long.parseLong(range.group(2));
            long step = range.group(3) == null ? 1 : Long.parseLong(range.group(3));
            values = LongStream.iterate(Long.parseLong(range.group(1)), at -> step > 0 && at <= last, at -> at + step)
                    .limit(MOST_VALUES + 1)
                    .mapToObj(String::valueOf)
                    .toList();
        } else {
            values = Stream.of(typed.split(","))
                    .map(String::strip)
                    .filter(value -> !value.isEmpty())
                    .distinct()
                    .toList();
        }
        if (values.size() < 2 || values.size() > MOST_VALUES) {
            throw new Refusal("a sweep takes from 2 to " + MOST_VALUES + " values, written as 1..5, as 40..60:5 for"
                    + " steps of 5, or as a,b,c; not \"" + typed + "\"");
        }
        return values;
    }

    /** Refuses a value that does not fit before any game is played. */
    public static List<PreparedPlan> trials(Loaded loaded, StudyPlan plan, String key, List<String> values)
            throws Refusal {
        List<PreparedPlan> trials = new ArrayList<>();
        for (String value : values) {
            trials.add(PreparedPlan.of(loaded, plan.with(Map.of(key, value))));
        }
        return trials;
    }

    /** The values take turns, so that a sweep that is stopped has about as many games for each. */
    public static Sweep of(
            String key, List<String> values, List<PreparedPlan> trials, int games, int threads, Progress progress)
            throws Refusal, InterruptedException {
        if ((long) games * trials.size() > Integer.MAX_VALUE) {
            throw new Refusal("a sweep plays at most " + Integer.MAX_VALUE + " games in all");
        }
        int size = trials.size();
        progress.expect((long) games * size);
        List<WinCounts> all = empty(trials);
        for (List<WinCounts> part : Workers.run(
                games * size,
                threads,
                progress,
                () -> empty(trials),
                (counts, job) -> trials.get(job % size)
                        .play(job / size + 1, progress)
                        .ifPresent(played -> {
                            counts.get(job % size).add(played);
                            progress.advance();
                        }))) {
            for (int value = 0; value < size; value++) {
                all.get(value).add(part.get(value).written());
            }
        }
        return new Sweep(key, values, games, all);
    }

    private static List<WinCounts> empty(List<PreparedPlan> trials) {
        return trials.stream().map(trial -> new WinCounts(trial.seats())).toList();
    }

    public int games() {
        return counts.stream().mapToInt(WinCounts::games).sum();
    }
}
