package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import liege.engine.Refusal;
import liege.lab.report.HtmlReport;
import liege.lab.report.Report;
import liege.lab.report.ReportLanguage;
import liege.lab.report.StudyReport;
import liege.lab.report.TerminalReport;
import liege.lab.study.Estimate;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Study;
import liege.lab.study.WinCounts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The arguments that say where the lab's results go, and the writing of them. */
@SuppressWarnings("NullAway.Init")
final class ReportOptions {
    private static final int FAILURES_LISTED = 10;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also writes a report, with charts.")
    @Nullable
    Path report;

    /** Finds what is wrong with the report's file before any game is played. */
    void check(DisplayCheck screen) throws IOException {
        if (report != null) {
            screen.forgo();
            HtmlReport.requireWritable(report);
            if (!report.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
                throw new ParameterException(spec.commandLine(), "--report names a file that ends in .html");
            }
        }
    }

    /** The keys of a simulation's JSON. */
    static Map<String, @Nullable Object> keys(WinCounts counts) {
        Map<String, @Nullable Object> keys = JsonText.object(
                "games",
                counts.games(),
                "decisions",
                counts.decisions(),
                "wins",
                counts.wins(),
                "draws",
                counts.draws(),
                "failures",
                counts.failures().stream()
                        .map(failure -> JsonText.object(
                                "game", failure.game(), "decisions", failure.decisions(), "error", failure.reason()))
                        .toList());
        if (counts.failed() > WinCounts.MOST_FAILURES) {
            keys.put("unlisted", counts.failed() - WinCounts.MOST_FAILURES);
        }
        return keys;
    }

    /** Prints a run's counts, with a shard's further keys if they are JSON. */
    void print(Study study, Map<String, Object> more) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        WinCounts counts = study.counts();
        if (json) {
            Map<String, @Nullable Object> keys = keys(counts);
            keys.putAll(more);
            out.println(more.isEmpty() ? JsonText.of(keys) : JsonText.ascii(keys));
            return;
        }
        out.println(ModuleSummary.count(counts.games(), "game") + " between bots, "
                + counts.decisions() / Math.max(1, counts.games()) + " decisions each on average");
        counts.wins().forEach((seat, wins) -> out.println("  " + seat + " wins: " + share(wins, counts)));
        out.println("  draws: " + share(counts.draws(), counts));
        if (counts.failed() > 0) {
            out.println("  failures: " + share(counts.failed(), counts));
        }
        counts.failures().stream()
                .limit(FAILURES_LISTED)
                .forEach(failure -> out.println(
                        "game " + failure.game() + ", after " + ModuleSummary.count(failure.decisions(), "decision")
                                + ": " + TerminalReport.harmless(failure.reason())));
    }

    private static String share(int count, WinCounts counts) {
        Estimate share = Estimate.share(count, counts.games());
        return String.format(
                Locale.ROOT,
                "%d (%.1f%%), 95%% interval %.1f%% to %.1f%%",
                count,
                100 * share.value(),
                100 * share.low(),
                100 * share.high());
    }

    void write(PreparedPlan trial, Study study) throws IOException, Refusal {
        if (report != null) {
            HtmlReport.write(StudyReport.of(trial, study, ReportLanguage.ENGLISH), report);
        }
    }

    /** Prints the keys or the report's gist, and writes the report. */
    void tell(Map<String, @Nullable Object> keys, Report findings) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(JsonText.of(keys));
        } else {
            TerminalReport.of(findings).forEach(out::println);
        }
        if (report != null) {
            HtmlReport.write(findings, report);
        }
    }
}
