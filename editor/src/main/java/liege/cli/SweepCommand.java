package liege.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.engine.Refusal;
import liege.lab.report.ReportLanguage;
import liege.lab.report.SweepReport;
import liege.lab.study.Estimate;
import liege.lab.study.PreparedPlan;
import liege.lab.study.SettingSearch;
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
    private static final Pattern TARGET = Pattern.compile("([^=\\s]+)\\s*=\\s*([1-9]\\d?)%?");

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

    @Option(
            names = "--target",
            paramLabel = "SEAT=PERCENT",
            description = "Searches the values for the one at which a seat wins so often, as in france=50.")
    @Nullable
    String target;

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
        if (target != null) {
            return search(loaded, base, parts[0], parts[1], target);
        }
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

    private int search(Loaded loaded, PreparedPlan base, String key, String range, String wanted)
            throws IOException, Refusal, InterruptedException {
        Matcher parts = TARGET.matcher(wanted.strip());
        choice.game.require(
                parts.matches(), "--target is SEAT=PERCENT, from 1 to 99, as in france=50; not \"" + wanted + "\"");
        SettingSearch search;
        try {
            search = new SettingSearch(
                    loaded,
                    base.plan(),
                    key,
                    Sweep.values(range),
                    parts.group(1),
                    Integer.parseInt(parts.group(2)) / 100.0);
        } catch (Refusal refusal) {
            throw choice.wrong(refusal);
        }
        try (RunProgress watch = new RunProgress(choice.game.spec.commandLine().getErr())) {
            SettingSearch.Found found = search.run(batch.games, batch.threads, watch.progress);
            watch.finish();
            Map<String, @Nullable Object> keys = keys(found.tried());
            Estimate share = found.share();
            keys.putAll(JsonText.object(
                    "found",
                    found.value(),
                    "reached",
                    found.reached(),
                    "share",
                    share.value(),
                    "interval",
                    List.of(share.low(), share.high())));
            results.tell(keys, SweepReport.of(base, found, ReportLanguage.ENGLISH));
            return found.tried().counts().stream().allMatch(counts -> counts.failed() == 0) ? 0 : 1;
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
