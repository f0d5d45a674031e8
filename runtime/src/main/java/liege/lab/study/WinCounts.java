package liege.lab.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Who won how often. Games may be added in any order, and it does not grow with their number. */
public final class WinCounts {
    /** Of the games that failed, so many are kept: those with the lowest numbers. */
    public static final int MOST_FAILURES = 10_000;

    /** As a shard's file holds it. The wins are in seat order. */
    record Written(
            List<String> seats,
            int games,
            long decisions,
            List<Integer> wins,
            int draws,
            int failed,
            List<GameOutcome> failures) {}

    private final Map<String, Integer> wins = new LinkedHashMap<>();
    private final TreeMap<Integer, GameOutcome> failures = new TreeMap<>();
    private int games;
    private long decisions;
    private int draws;
    private int failed;

    public WinCounts(List<String> seats) {
        seats.forEach(seat -> wins.put(seat, 0));
    }

    public void add(GameOutcome played) {
        games++;
        decisions += played.decisions();
        draws += played.drawn() ? 1 : 0;
        played.winners().forEach(seat -> wins.merge(seat, 1, Integer::sum));
        if (played.failed()) {
            failed++;
            keep(played);
        }
    }

    void add(Written other) {
        games += other.games();
        decisions += other.decisions();
        draws += other.draws();
        failed += other.failed();
        for (int seat = 0; seat < other.seats().size(); seat++) {
            wins.merge(other.seats().get(seat), other.wins().get(seat), Integer::sum);
        }
        other.failures().forEach(this::keep);
    }

    private void keep(GameOutcome failure) {
        failures.put(failure.game(), failure);
        if (failures.size() > MOST_FAILURES) {
            failures.pollLastEntry();
        }
    }

    Written written() {
        return new Written(
                new ArrayList<>(wins.keySet()),
                games,
                decisions,
                new ArrayList<>(wins.values()),
                draws,
                failed,
                failures());
    }

    public int games() {
        return games;
    }

    public long decisions() {
        return decisions;
    }

    /** In seat order. A shared win counts for each winner. */
    public Map<String, Integer> wins() {
        return Collections.unmodifiableMap(wins);
    }

    public int draws() {
        return draws;
    }

    public int failed() {
        return failed;
    }

    public List<GameOutcome> failures() {
        return List.copyOf(failures.values());
    }
}
