package liege.lab;

import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.lab.study.GameOutcome;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Progress;
import liege.lab.study.StudyPlan;
import liege.lab.study.WinCounts;
import liege.lab.study.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Plays games with bots. Each game's chance and choices follow from the seed and its number alone, so the
 * result does not depend on how the games are shared out.
 */
public final class Simulation {
    private final PreparedPlan trial;

    public Simulation(Rules rules, @Nullable String scenario, Map<String, String> options, long seed) throws Refusal {
        this(rules, scenario, options, seed, List.of());
    }

    /** With one bot a seat, in seat order; with none, all are random. */
    public Simulation(
            Rules rules, @Nullable String scenario, Map<String, String> options, long seed, List<BotKind> bots)
            throws Refusal {
        trial = new PreparedPlan(
                rules,
                new StudyPlan(
                        "",
                        scenario,
                        options,
                        Map.of(),
                        seed,
                        bots.stream().map(BotKind::id).toList()));
    }

    /**
     * Plays the games numbered from 1.
     *
     * @param progress is told how many have been played, from any thread
     */
    public SimulationResult run(int games, int threads, IntConsumer progress) throws InterruptedException {
        WinCounts counts = new WinCounts(trial.seats());
        Progress stop = new Progress();
        Workers.run(
                games,
                threads,
                stop,
                () -> counts,
                (shared, own) -> trial.play(own + 1, stop).ifPresent(played -> progress.accept(add(played, shared))));
        return new SimulationResult(
                counts.games(),
                counts.decisions(),
                counts.wins(),
                counts.draws(),
                counts.failures().stream()
                        .map(failure ->
                                new SimulationResult.Failure(failure.game(), failure.decisions(), failure.reason()))
                        .toList());
    }

    private synchronized int add(GameOutcome played, WinCounts counts) {
        counts.add(played);
        return counts.games();
    }
}
