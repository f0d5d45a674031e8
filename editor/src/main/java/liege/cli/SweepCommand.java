package liege.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import liege.engine.Refusal;
import liege.lab.report.ReportLanguage;
import liege.lab.report.SweepReport;
import liege.lab.study.PreparedPlan;
import liege.lab.study.StudyPlan;
import liege.lab.study.Sweep;
import liege.load.Loaded;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "sweep", description = "Has bots play at each value of one option or setting, and plots the wins.")
@SuppressWarnings("NullAway.Init")
final class SweepCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Mixin
    BotOptions choice;

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "KEY=VALUES",
            description = "An option or PACK.SETTING, and its values: 1..5, 40..60:5 or a,b,c.")
    String vary;

    @Mixin
    BatchOptions batch;

    @Mixin
    ReportOptions results;

    @Override
    public Integer call() throws IOException, Refusal, InterruptedException {
        batch.check(choice.game);
        String[] parts = vary.split("=", 2);
        choice.game.require(parts.length == 2, "--vary is KEY=VALUES, as in move-limit=100..500:100");
        results.check(liege.screen());
        StudyPlan plan = choice.plan();
        Loaded loaded = choice.load(choice.game.module);
        PreparedPlan base = choice.trial(loaded, plan);
        List<String> values;
        List<PreparedPlan> trials;
        try {
            values = Sweep.values(parts[1]);
            trials = Sweep.trials(loaded, plan, parts[0], values);
        } catch (Refusal refusal) {
            throw choice.wrong(refusal);
        }
        try (RunProgress watch = new RunProgress(choice.game.spec.commandLine().getErr())) {
            Sweep sweep = Sweep.of(parts[0], values, trials, batch.games, batch.threads, watch.progress);
            watch.finish();
            results.tell(keys(sweep), SweepReport.of(base, sweep, ReportLanguage.ENGLISH));
            return sweep.counts().stream().allMatch(counts -> counts.failed() == 0) ? 0 : 1;
        }
    }

    private static Map<String, @Nullable Object> keys(Sweep sweep) {
        List<Object> runs = new ArrayList<>();
        for (int value = 0; value < sweep.values().size(); value++) {
            Map<String, @Nullable Object> run =
                    JsonText.object("value", sweep.values().get(value));
            run.putAll(ReportOptions.keys(sweep.counts().get(value)));
            runs.add(run);
        }
        return JsonText.object("key", sweep.key(), "runs", runs);
    }
}
