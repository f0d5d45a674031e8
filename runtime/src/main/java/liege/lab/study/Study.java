package liege.lab.study;

import java.util.Optional;
import liege.engine.Refusal;
import liege.engine.TracedPlayout;

/**
 * What one run, or one shard of it, has found.
 *
 * @param planned how many games it was to play
 * @param statistics empty unless they were asked for
 */
public record Study(int planned, WinCounts counts, Statistics statistics) {
    /**
     * Plays a shard's share of the games that are numbered from 1.
     *
     * @param detailed whether to gather what a report needs, which is slower
     */
    public static Study of(PreparedPlan trial, int games, Shard shard, boolean detailed, int threads, Progress progress)
            throws Refusal, InterruptedException {
        int size = shard.size(games);
        TracedPlayout probe = detailed ? trial.probe() : null;
        progress.expect(size);
        Study whole = empty(trial, size);
        for (Study part : Workers.run(size, threads, progress, () -> empty(trial, size), (sum, own) -> {
            Optional<GameOutcome> played = probe == null
                    ? trial.play(shard.game(own), progress)
                    : GameObserver.play(trial, probe, shard.game(own), progress, sum.statistics);
            if (played.isPresent()) {
                sum.counts.add(played.get());
                progress.advance();
            }
        })) {
            whole.counts.add(part.counts.written());
            whole.statistics.add(part.statistics);
        }
        return whole;
    }

    private static Study empty(PreparedPlan trial, int planned) {
        return new Study(planned, new WinCounts(trial.seats()), Statistics.empty());
    }

    public boolean wasStopped() {
        return counts.games() < planned;
    }
}
