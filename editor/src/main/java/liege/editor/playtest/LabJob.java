package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import liege.editor.refactor.Mentions;
import liege.engine.Refusal;
import liege.engine.TracedPlayout;
import liege.lab.BotKind;
import liege.lab.report.ComparisonReport;
import liege.lab.report.Report;
import liege.lab.report.ReportLanguage;
import liege.lab.report.StudyReport;
import liege.lab.report.SweepReport;
import liege.lab.report.TuningReport;
import liege.lab.study.BotTuning;
import liege.lab.study.Comparison;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Progress;
import liege.lab.study.SettingSearch;
import liege.lab.study.Shard;
import liege.lab.study.Study;
import liege.lab.study.StudyPlan;
import liege.lab.study.Sweep;
import liege.lab.study.TunedWeights;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;

/**
 * What the lab's form asks for. Any thread may carry it out.
 *
 * @param other the module to compare with
 * @param key the option or setting to try or to sweep
 * @param seat who is to win that percentage of the games, where a value is looked for
 */
record LabJob(
        Question question,
        StudyPlan plan,
        int games,
        String other,
        String key,
        String values,
        String seat,
        int percent) {
    /** What a designer wants to know. */
    enum Question {
        REPORT,
        EDITS,
        MODULE,
        VALUE,
        SWEEP,
        BALANCE,
        TUNE
    }

    /**
     * @param files the module with its unsaved edits
     * @param store gets the text of the bot's weights, if better ones are found
     */
    Report run(ModuleFiles files, Progress progress, Consumer<String> store)
            throws IOException, Refusal, InterruptedException {
        ReportLanguage voice =
                new ReportLanguage(Locale.getDefault().getLanguage().equals("es") ? "es" : "en");
        int threads = Runtime.getRuntime().availableProcessors();
        Loaded loaded = sound(Loaded.from(files));
        PreparedPlan trial = trial(loaded, plan);
        if (question == Question.REPORT) {
            return StudyReport.of(trial, Study.of(trial, games, Shard.WHOLE, true, threads, progress), voice);
        } else if (question == Question.SWEEP) {
            List<String> each = Sweep.values(values);
            List<PreparedPlan> trials = Sweep.trials(loaded, plan, key, each);
            return SweepReport.of(trial, Sweep.of(key, each, trials, games, threads, progress), voice);
        } else if (question == Question.BALANCE) {
            SettingSearch search = new SettingSearch(loaded, plan, key, Sweep.values(values), seat, percent / 100.0);
            return SweepReport.of(trial, search.run(games, threads, progress), voice);
        } else if (question == Question.TUNE) {
            TunedWeights.requireRoom(loaded.module());
            TunedWeights tuned = new BotTuning(trial, BotKind.QUICK, threads, progress).run(games);
            if (tuned.areWorthKeeping()) {
                store.accept(tuned.yaml());
            }
            return TuningReport.of(trial, tuned, voice);
        } else if (question == Question.VALUE) {
            PreparedPlan changed = trial(loaded, plan.with(Map.of(key, values)));
            Comparison comparison = Comparison.of(trial, changed, games, true, threads, progress);
            return ComparisonReport.of(trial, changed, comparison, List.of(), voice);
        }
        String place = question == Question.EDITS ? plan.module() : other;
        Loaded old = sound(Loaded.from(Path.of(place)));
        PreparedPlan before = trial(old, plan.at(place));
        Comparison comparison = Comparison.of(before, trial, games, true, threads, progress);
        return ComparisonReport.of(before, trial, comparison, ComparisonReport.edits(old, loaded), voice);
    }

    private static Loaded sound(Loaded loaded) throws Refusal {
        if (loaded.rules().isEmpty()) {
            throw new Refusal(say("The module cannot be played until its errors are mended.") + "\n"
                    + Mentions.errors(loaded).findFirst().orElseThrow());
        }
        return loaded;
    }

    private static PreparedPlan trial(Loaded loaded, StudyPlan plan) throws Refusal {
        PreparedPlan trial = PreparedPlan.of(loaded, plan);
        if (!TracedPlayout.hasGame(trial.rules(), plan.scenario(), plan.options())) {
            throw new Refusal(
                    say(
                            "No rule runs this game, so bots have nothing to play. Switch on a pack such as Turns, under Rule packs."));
        }
        return trial;
    }
}
