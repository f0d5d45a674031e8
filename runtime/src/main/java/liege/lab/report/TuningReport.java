package liege.lab.report;

import java.util.List;
import java.util.Map;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Section;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Text;
import liege.lab.study.PreparedPlan;
import liege.lab.study.TunedWeights;

/** The report on tuning the bot in the editor. */
public final class TuningReport {
    private TuningReport() {}

    public static Report of(PreparedPlan plan, TunedWeights tuned, ReportLanguage voice) {
        PlayersSection cast = new PlayersSection(plan, voice);
        String gain = tuned.games() == 0
                ? voice.say("The run was stopped before the new weights were measured.")
                : voice.say(
                        "The new weights scored {0} ({1}) in {2} games against the earlier ones, on seeds that were not trained on.",
                        voice.percent(tuned.score().value()),
                        voice.interval(tuned.score()),
                        voice.whole(tuned.games()));
        String fate = tuned.areWorthKeeping()
                ? voice.say("They are now in the module. Undo takes them out.")
                : voice.say("That is no gain, so the module is left as it was. More games may find one.");
        Map<String, Integer> before = plan.rules().module().ruleData().weightsByMeasure();
        List<List<Cell>> rows = tuned.weights().entrySet().stream()
                .map(weight -> List.<Cell>of(
                        new Text(weight.getKey(), Style.STRONG),
                        Text.number(before.getOrDefault(weight.getKey(), 100) + "%"),
                        Text.number(weight.getValue() + "%")))
                .toList();
        Report.Table table =
                new Report.Table(List.of(voice.say("Measure"), voice.say("Before"), voice.say("After")), rows);
        return new Report(
                voice.language(),
                cast.title(),
                cast.subject() + " · " + cast.seed(),
                List.of(),
                List.of(new Section(
                        voice.say("What the bot has learnt"),
                        List.of(new Text(gain + " " + fate, Style.STRONG), table))));
    }
}
