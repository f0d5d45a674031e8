package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.lab.Simulation;
import liege.lab.Strategy;
import liege.lab.Tally;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(name = "simulate", description = "Has bots play many games, and counts the results.")
@SuppressWarnings("NullAway.Init")
final class SimulateCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 1_024;
    private static final int FAILURES_LISTED = 10;

    @Mixin
    GameChoice choice;

    @Option(names = "--games", required = true, paramLabel = "N", description = "How many games to play.")
    int games;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every game; 0 by default.")
    long seed;

    @Option(
            names = "--bots",
            split = ",",
            paramLabel = "BOT",
            description = "One bot a seat, in seat order: random or search.")
    List<String> bots = List.of();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many games to play at once; one a core by default.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException, Refusal, InterruptedException {
        choice.require(games >= 1, "--games must be at least 1");
        choice.require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS);
        List<Strategy> seated = bots.stream()
                .map(bot -> Strategy.named(bot)
                        .orElseThrow(() -> new ParameterException(
                                choice.spec.commandLine(), Failures.unknown("bot", bot, Strategy.ids()))))
                .toList();
        Rules rules = choice.rules();
        int seats = rules.module().seats().size();
        choice.require(
                bots.isEmpty() || bots.size() == seats,
                "--bots must name " + Summary.count(seats, "bot") + ", one for each seat");
        Tally tally = new Simulation(rules, choice.scenario, choice.options, seed, seated)
                .run(games, threads, this::progress);
        PrintWriter out = choice.spec.commandLine().getOut();
        if (json) {
            out.println(JsonText.of(JsonText.object(
                    "games",
                    tally.games(),
                    "decisions",
                    tally.decisions(),
                    "wins",
                    tally.wins(),
                    "draws",
                    tally.draws(),
                    "failures",
                    tally.failures().stream()
                            .map(failure -> JsonText.object(
                                    "game", failure.game(), "decisions", failure.decisions(), "error", failure.error()))
                            .toList())));
        } else {
            describe(tally, out);
        }
        return tally.failures().isEmpty() ? 0 : 1;
    }

    /** Only a person at a terminal is shown progress. */
    private void progress(int played) {
        if (System.console() != null && (100L * played / games != 100L * (played - 1) / games)) {
            PrintWriter err = choice.spec.commandLine().getErr();
            err.print(played == games ? "\r     \r" : "\r" + 100L * played / games + "%");
            err.flush();
        }
    }

    private static void describe(Tally tally, PrintWriter out) {
        out.println(Summary.count(tally.games(), "game") + " between bots, " + tally.decisions() / tally.games()
                + " decisions each on average");
        tally.wins().forEach((seat, wins) -> out.println("  " + seat + " wins: " + share(wins, tally)));
        out.println("  draws: " + share(tally.draws(), tally));
        if (!tally.failures().isEmpty()) {
            out.println("  failures: " + share(tally.failures().size(), tally));
        }
        tally.failures().stream()
                .limit(FAILURES_LISTED)
                .forEach(failure -> out.println("game " + failure.game() + ", after "
                        + Summary.count(failure.decisions(), "decision") + ": " + failure.error()));
    }

    private static String share(int count, Tally tally) {
        return String.format(Locale.ROOT, "%d (%.1f%%)", count, 100.0 * count / tally.games());
    }
}
