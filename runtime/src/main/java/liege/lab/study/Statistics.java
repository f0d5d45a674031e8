package liege.lab.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a report needs. It holds only whole numbers that add up and examples chosen by their games' numbers, so the order
 * of adding makes no difference; and it does not grow with the number of games.
 *
 * @param sums rows of numbers, under the names of {@link Sum}; and for each verb, {@link #USE} before it
 * @param lengths how many games took each number of decisions, rounded down to three figures
 * @param endings by winners and reason
 * @param first the games with the lowest numbers
 * @param extremes the shortest and the longest game that ended
 */
public record Statistics(
        NavigableMap<String, long[]> sums,
        NavigableMap<Integer, Long> lengths,
        NavigableMap<String, Ending> endings,
        NavigableMap<Integer, GameOutcome> first,
        List<GameOutcome> extremes) {
    /** Scores are read at so many evenly spaced points of each game, its start and end included. */
    public static final int POINTS = 21;

    /** A row of this name counts each kind of card's uses with one verb. */
    public static final String USE = "use ";

    private static final int FIRST = 12;
    private static final int MOST_ENDINGS = 2_000;
    private static final Pattern NUMBER = Pattern.compile("(?<![\\p{L}\\p{N}§.])\\d+(?![\\p{L}\\p{N}])");

    /** The rows, and what each is indexed by. */
    public enum Sum {
        /** By space: moves into it from the map, arrivals of any sort, fights, and pieces that left the map from it. */
        MOVES,
        ARRIVALS,
        FIGHTS,
        LOSSES,
        /** By line of the rules. */
        RAN,
        /** By kind of card. */
        DRAWN,
        OFFERED,
        /** By kind and then seat: the finished games in which the seat used it, and those of them that it won. */
        USED_IN,
        WON_WITH,
        /** By score and then point, over the finished games. */
        SCORES
    }

    /**
     * Games that ended alike, but perhaps for the numbers in the reason.
     *
     * @param varied whether those differed
     */
    public record Ending(long count, GameOutcome example, boolean varied) {
        Ending plus(Ending other) {
            return new Ending(
                    count + other.count,
                    example.game() < other.example.game() ? example : other.example,
                    varied || other.varied || !example.reason().equals(other.example.reason()));
        }

        /** With N for the numbers, if they differed. */
        public String reason() {
            return varied ? NUMBER.matcher(example.reason()).replaceAll("N") : example.reason();
        }
    }

    static Statistics empty() {
        return new Statistics(new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
    }

    /** A row to add to, made if need be. */
    long[] row(String name, int length) {
        return sums.computeIfAbsent(name, key -> new long[length]);
    }

    public long get(Sum sum, int index) {
        long[] row = sums.get(sum.name());
        return row == null || index >= row.length ? 0 : row[index];
    }

    void add(GameOutcome played) {
        list(played);
        String reason = played.failed()
                ? played.reason()
                : NUMBER.matcher(played.reason()).replaceAll("N");
        end(played.failed() + " " + played.winners() + " " + reason, new Ending(1, played, false));
        if (!played.failed()) {
            int unit = 1;
            while (played.decisions() / unit >= 1_000) {
                unit *= 10;
            }
            lengths.merge(played.decisions() / unit * unit, 1L, Long::sum);
            stretch(played);
        }
    }

    void add(Statistics other) {
        other.sums.forEach((name, theirs) -> {
            long[] ours = row(name, theirs.length);
            Arrays.setAll(ours, index -> ours[index] + theirs[index]);
        });
        other.lengths.forEach((length, count) -> lengths.merge(length, count, Long::sum));
        other.endings.forEach(this::end);
        other.first.values().forEach(this::list);
        other.extremes.forEach(this::stretch);
    }

    private void list(GameOutcome played) {
        first.put(played.game(), played);
        if (first.size() > FIRST) {
            first.pollLastEntry();
        }
    }

    /** Those that are kept are the first in the alphabet, and so were never dropped from any part of the run. */
    private void end(String key, Ending ending) {
        endings.merge(key, ending, Ending::plus);
        if (endings.size() > MOST_ENDINGS) {
            endings.pollLastEntry();
        }
    }

    private void stretch(GameOutcome played) {
        List<GameOutcome> all = Stream.concat(extremes.stream(), Stream.of(played))
                .sorted(Comparator.comparingInt(GameOutcome::decisions).thenComparingInt(GameOutcome::game))
                .toList();
        extremes.clear();
        extremes.addAll(List.of(all.get(0), all.get(all.size() - 1)));
    }
}
