package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.TracedPlayout;
import liege.lab.report.TerminalReport;
import liege.lab.study.FaultHunt;
import liege.lab.study.PreparedPlan;
import liege.lab.study.StudyPlan;
import liege.model.Scenario;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The half of {@code liege test} that plays every scenario at random, with its arguments. */
final class RandomPlayOptions {
    private static final int MOST_EFFORT = 10_000;
    private static final double LEAST_SHARE = 0.25;

    @Option(names = "--effort", paramLabel = "N", description = "Hunts N times as long; 0 plays only the examples.")
    int effort = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Hunts through other games; 0 by default.")
    long seed;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to save findings; by default a temporary folder.")
    @Nullable
    Path folder;

    void check(CommandLine line) {
        if (effort < 0 || effort > MOST_EFFORT) {
            throw new ParameterException(line, "--effort must be from 0 to " + MOST_EFFORT);
        }
    }

    /** Prints what it finds, each thing once however many scenarios have it, and gives the number of errors. */
    int hunt(Rules rules, PrintWriter out, PrintWriter err) throws IOException, Refusal {
        if (effort == 0) {
            return 0;
        } else if (!TracedPlayout.hasGame(rules, null, Map.of())) {
            err.println("Nothing to hunt: no rule runs the game, so bots have nothing to play.");
            return 0;
        }
        Set<List<Object>> found = new HashSet<>();
        List<String> blocked = new ArrayList<>();
        int games = 0;
        int errors = 0;
        // Scenarios share most of their rules, and so share the effort.
        double share =
                effort * Math.max(LEAST_SHARE, 1.0 / rules.module().scenarios().size());
        for (Scenario scenario : rules.module().scenarios()) {
            FaultHunt hunt = new FaultHunt(
                    new PreparedPlan(rules, new StudyPlan("", scenario.id(), Map.of(), Map.of(), seed, List.of())));
            for (FaultHunt.Finding finding : hunt.run(share)) {
                if (found.add(List.of(
                        finding.sort(),
                        finding.problem().source(),
                        finding.problem().isError()))) {
                    errors += finding.problem().isError() ? 1 : 0;
                    tell(finding, scenario.id(), found.size(), out);
                }
            }
            games += hunt.games();
            if (hunt.wasBlocked()) {
                blocked.add(scenario.id());
            }
        }
        if (!blocked.isEmpty()) {
            err.println("In " + String.join(", ", blocked)
                    + ", the hunt could not go past a seat with only open actions, which a bot cannot take.");
        }
        err.println(ModuleSummary.count(games, "random game") + ", "
                + (found.isEmpty()
                        ? "with no crash, dead end, endless game or leak."
                        : ModuleSummary.count(found.size(), "finding") + "."));
        return errors;
    }

    private void tell(FaultHunt.Finding finding, String scenario, int number, PrintWriter out) throws IOException {
        String sort = finding.sort().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        out.println(TerminalReport.harmless(
                finding.problem().source() + (finding.problem().isError() ? ": error: " : ": warning: ")
                        + (finding.sort() == FaultHunt.Sort.ENDLESS ? "endless game" : sort) + ": "
                        + finding.problem().message()));
        Game game = finding.game();
        if (game == null) {
            out.println("  in the scenario " + scenario
                    + ", with no game to save: it fails as it opens, or only as bots play it");
            return;
        }
        Path into = folder == null ? Files.createTempDirectory("liege-findings-") : Files.createDirectories(folder);
        folder = into;
        Path file = into.resolve(number + "-" + sort.replace(' ', '-') + ".game");
        game.save(file);
        out.println("  in the scenario " + scenario + ", after " + ModuleSummary.count(game.length(), "decision")
                + (finding.next().isEmpty() ? "" : ", at \"" + TerminalReport.harmless(finding.next()) + "\"")
                + ": liege play " + StudyPlan.quoted(file.toString()));
    }
}
