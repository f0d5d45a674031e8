package liege.lab.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.TracedPlayout;
import liege.lab.study.Statistics.Sum;

/** Watches one game, and adds it to the statistics unless it is given up. */
final class GameObserver implements TracedPlayout.Observer {
    /** Readings of the scores are thinned out when there are this many. */
    private static final int MOST_READINGS = 256;

    private final TracedPlayout probe;
    private final List<String> seats;
    private final int scoreCount;
    private final int kinds;
    private final Statistics game = Statistics.empty();
    private final long[] moves;
    private final long[] arrivals;
    private final long[] fights;
    private final long[] losses;
    private final long[] ran;
    private final long[] drawn;
    private final long[] offered;
    private final BitSet used = new BitSet();
    private final List<int[]> readings = new ArrayList<>();
    private int[] last = {};
    private int stride = 1;
    private int made;

    private GameObserver(TracedPlayout probe, List<String> seats) {
        this.probe = probe;
        this.seats = seats;
        scoreCount = probe.scores().size();
        kinds = probe.module().kinds().size();
        int spaces = probe.module().maps().stream()
                .mapToInt(map -> map.spaces().size())
                .sum();
        moves = game.row(Sum.MOVES.name(), spaces);
        arrivals = game.row(Sum.ARRIVALS.name(), spaces);
        fights = game.row(Sum.FIGHTS.name(), spaces);
        losses = game.row(Sum.LOSSES.name(), spaces);
        ran = game.row(Sum.RAN.name(), probe.lines().size());
        drawn = game.row(Sum.DRAWN.name(), kinds);
        offered = game.row(Sum.OFFERED.name(), kinds);
    }

    static Optional<GameOutcome> play(
            PreparedPlan trial, TracedPlayout probe, int number, Progress progress, Statistics into) {
        GameObserver gatherer = new GameObserver(probe, trial.seats());
        Optional<GameOutcome> played = trial.play(number, progress, gatherer::deal);
        played.ifPresent(each -> into.add(gatherer.finish(each)));
        return played;
    }

    private PreparedPlan.Table deal(Seed seed) throws Refusal {
        TracedPlayout.Run run = probe.start(seed, this);
        read(run);
        return new PreparedPlan.Table() {
            @Override
            public Playout playout() {
                return run.playout();
            }

            @Override
            public void take(int seat, int decision) throws Refusal {
                run.take(seat, decision);
                made++;
                read(run);
            }
        };
    }

    private void read(TracedPlayout.Run run) {
        if (made % stride == 0 || run.playout().seat() < 0) {
            last = new int[scoreCount];
            Arrays.setAll(last, run::score);
        }
        if (made % stride == 0) {
            readings.add(last);
        }
        if (readings.size() == MOST_READINGS) {
            List<int[]> kept = IntStream.range(0, MOST_READINGS / 2)
                    .mapToObj(index -> readings.get(2 * index))
                    .toList();
            readings.clear();
            readings.addAll(kept);
            stride *= 2;
        }
    }

    private Statistics finish(GameOutcome played) {
        game.add(played);
        if (played.failed()) {
            return game;
        }
        long[] scores = game.row(Sum.SCORES.name(), scoreCount * Statistics.POINTS);
        for (int point = 0; point < Statistics.POINTS; point++) {
            int[] reading = point == Statistics.POINTS - 1
                    ? last
                    : readings.get(made * point / (Statistics.POINTS - 1) / stride);
            for (int score = 0; score < scoreCount; score++) {
                scores[score * Statistics.POINTS + point] = reading[score];
            }
        }
        long[] usedIn = game.row(Sum.USED_IN.name(), kinds * seats.size());
        long[] wonWith = game.row(Sum.WON_WITH.name(), usedIn.length);
        used.stream().forEach(index -> {
            usedIn[index] = 1;
            wonWith[index] = played.winners().contains(seats.get(index % seats.size())) ? 1 : 0;
        });
        return game;
    }

    @Override
    public void ran(int line, boolean listing) {
        ran[line]++;
    }

    @Override
    public void fought(int space) {
        fights[space]++;
    }

    @Override
    public void entered(int space, boolean fromMap) {
        arrivals[space]++;
        moves[space] += fromMap ? 1 : 0;
    }

    @Override
    public void lost(int space) {
        losses[space]++;
    }

    @Override
    public void drawn(int kind) {
        drawn[kind]++;
    }

    @Override
    public void offered(int kind) {
        offered[kind]++;
    }

    @Override
    public void used(int kind, int seat, String verb) {
        game.row(Statistics.USE + verb, kinds)[kind]++;
        used.set(kind * seats.size() + seat);
    }
}
