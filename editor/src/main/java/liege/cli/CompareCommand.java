package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import liege.engine.Refusal;
import liege.lab.report.ComparisonReport;
import liege.lab.report.ReportLanguage;
import liege.lab.study.Comparison;
import liege.lab.study.PreparedPlan;
import liege.lab.study.StudyPlan;
import liege.load.Loaded;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "compare", description = "Has bots play two versions on the same seeds, and says what changed.")
@SuppressWarnings("NullAway.Init")
final class CompareCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Mixin
    BotOptions choice;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "CHANGED",
            description = "The changed module; by default the same one.")
    @Nullable
    Path changed;

    @Option(names = "--before", paramLabel = "KEY=VALUE", description = "An option or PACK.SETTING of the first only.")
    Map<String, String> before = new LinkedHashMap<>();

    @Option(names = "--after", paramLabel = "KEY=VALUE", description = "An option or PACK.SETTING of the second only.")
    Map<String, String> after = new LinkedHashMap<>();

    @Option(names = "--until-clear", description = "Stops as soon as some seat's wins have clearly changed.")
    boolean untilClear;

    @Mixin
    BatchOptions batch;

    @Mixin
    ReportOptions results;

    @Override
    public Integer call() throws IOException, Refusal, InterruptedException {
        batch.check(choice.game);
        choice.game.require(
                changed != null || !before.isEmpty() || !after.isEmpty(),
                "name a second module, or say what differs with --before or --after");
        results.check(liege.screen());
        StudyPlan plan = choice.plan();
        Loaded old = choice.load(choice.game.module);
        Loaded other = changed == null ? old : choice.load(changed);
        PreparedPlan first = choice.trial(old, plan.with(before));
        PreparedPlan second = choice.trial(other, (changed == null ? plan : plan.at(changed.toString())).with(after));
        try (RunProgress watch = new RunProgress(choice.game.spec.commandLine().getErr())) {
            Comparison comparison =
                    Comparison.of(first, second, batch.games, untilClear, batch.threads, watch.progress);
            watch.finish();
            List<String> edits = ComparisonReport.edits(old, other);
            results.tell(
                    keys(comparison), ComparisonReport.of(first, second, comparison, edits, ReportLanguage.ENGLISH));
            return comparison.before().failed() + comparison.after().failed() == 0 ? 0 : 1;
        }
    }

    private static Map<String, @Nullable Object> keys(Comparison comparison) {
        return JsonText.object(
                "before",
                ReportOptions.keys(comparison.before()),
                "after",
                ReportOptions.keys(comparison.after()),
                "different",
                comparison.beyondNoise(),
                "changes",
                comparison.changes().stream().map(CompareCommand::keys).toList());
    }

    private static Map<String, @Nullable Object> keys(Comparison.Change change) {
        return JsonText.object(
                "measure",
                change.measure().name().toLowerCase(Locale.ROOT),
                "seat",
                change.seat().isEmpty() ? null : change.seat(),
                "change",
                change.difference().value(),
                "interval",
                List.of(change.difference().low(), change.difference().high()),
                "up",
                change.up(),
                "down",
                change.down(),
                "p",
                change.p(),
                "different",
                change.beyondNoise());
    }
}
