package liege.lab.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import liege.diff.ModuleDiff;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Section;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Table;
import liege.lab.report.Report.Text;
import liege.lab.study.Comparison;
import liege.lab.study.Comparison.Change;
import liege.lab.study.Comparison.Measure;
import liege.lab.study.PreparedPlan;
import liege.load.Loaded;

/** The report on two versions. */
public final class ComparisonReport {
    private final PlayersSection before;
    private final PlayersSection after;
    private final Comparison comparison;
    private final ReportLanguage voice;

    private ComparisonReport(PreparedPlan before, PreparedPlan after, Comparison comparison, ReportLanguage voice) {
        this.before = new PlayersSection(before, voice);
        this.after = new PlayersSection(after, voice);
        this.comparison = comparison;
        this.voice = voice;
    }

    /** What differs between two modules, a line for each thing. */
    public static List<String> edits(Loaded before, Loaded after) throws IOException {
        return ModuleDiff.between(
                        new ModuleDiff.Version(before.files(), before.module()),
                        new ModuleDiff.Version(after.files(), after.module()))
                .stream()
                .map(Object::toString)
                .toList();
    }

    public static Report of(
            PreparedPlan before, PreparedPlan after, Comparison comparison, List<String> edits, ReportLanguage voice) {
        return new ComparisonReport(before, after, comparison, voice).report(edits);
    }

    private Report report(List<String> edits) {
        int games = comparison.before().games();
        List<Block> compared = new ArrayList<>(List.of(
                new Table(List.of(), List.of(side(voice.say("Before"), before), side(voice.say("After"), after)))));
        if (!edits.isEmpty()) {
            compared.add(new Report.Fold(
                    voice.say("What was edited ({0})", edits.size()),
                    List.of(new Table(
                            List.of(),
                            edits.stream()
                                    .map(edit -> List.<Cell>of(Text.plain(edit)))
                                    .toList()))));
        }
        List<Section> sections = new ArrayList<>(List.of(new Section(voice.say("What was compared"), compared, true)));
        if (games > 0) {
            sections.add(0, new Section(voice.say("Before and after"), changes()));
        }
        return new Report(
                voice.language(),
                after.title(),
                voice.say("{0} pairs of games", voice.whole(games)) + " · " + after.seed(),
                after.caution(2L * games, 2L * comparison.planned()),
                sections);
    }

    private List<Cell> side(String name, PlayersSection cast) {
        int game = comparison.example();
        return List.of(
                new Text(name, Style.STRONG),
                Text.plain(cast.trial.plan().module() + " · " + cast.subject()),
                game == 0 ? Text.plain("") : cast.link(game));
    }

    private List<Block> changes() {
        double reach = comparison.changes().stream()
                .filter(change -> change.measure() != Measure.LENGTH)
                .mapToDouble(change ->
                        Math.max(-change.difference().low(), change.difference().high()))
                .max()
                .orElse(1);
        List<List<Cell>> rows = comparison.changes().stream()
                .filter(change -> change.measure() != Measure.FAILURES || change.before() + change.after() > 0)
                .map(change -> row(change, reach))
                .toList();
        List<String> heads = List.of(
                "",
                voice.say("Before"),
                voice.say("After"),
                voice.say("Change"),
                voice.say("95% interval"),
                "",
                "p",
                "");
        return List.of(
                new Text(verdict(), Style.HEADING),
                new Table(heads, rows),
                Text.quiet(
                        voice.say(
                                "Both versions played the same seeds. p is the chance that luck alone would make some change this clear, and under 0.05 counts as beyond noise. A change within noise may still be real: its interval says how large it could be.")));
    }

    private String verdict() {
        if (comparison.differing() == 0) {
            return voice.say("No difference: every pair of games had the same winners and length.");
        }
        return comparison.beyondNoise()
                ? voice.say(
                        "The difference is beyond noise: {0}.",
                        comparison.changes().stream()
                                .filter(Change::beyondNoise)
                                .map(this::direction)
                                .collect(Collectors.joining("; ")))
                : voice.say("No difference beyond noise.");
    }

    private String direction(Change change) {
        boolean up = change.up() > change.down();
        return switch (change.measure()) {
            case WINS ->
                up
                        ? voice.say("{0} wins more often", after.seat(change.seat()))
                        : voice.say("{0} wins less often", after.seat(change.seat()));
            case DRAWS -> up ? voice.say("more games are drawn") : voice.say("fewer games are drawn");
            case FAILURES -> up ? voice.say("more games fail") : voice.say("fewer games fail");
            case LENGTH -> up ? voice.say("games are more often longer") : voice.say("games are more often shorter");
        };
    }

    private List<Cell> row(Change change, double reach) {
        boolean length = change.measure() == Measure.LENGTH;
        double scale = length ? 1 : 100;
        String name = switch (change.measure()) {
            case WINS -> voice.say("{0} wins", after.seat(change.seat()));
            case DRAWS -> voice.say("Draws");
            case FAILURES -> voice.say("Not finished");
            case LENGTH -> voice.say("Decisions");
        };
        return List.of(
                new Text(name, Style.STRONG),
                Text.number(length ? voice.number(change.before()) : voice.percent(change.before())),
                Text.number(length ? voice.number(change.after()) : voice.percent(change.after())),
                Text.number(voice.signed(scale * change.difference().value())),
                Text.number(voice.interval(change.difference(), scale)),
                length ? Text.plain("") : new Report.Drawn(Plots.difference(change.difference(), reach)),
                Text.number(voice.chance(change.p())),
                change.beyondNoise()
                        ? new Text(voice.say("beyond noise"), Style.STRONG)
                        : Text.quiet(voice.say("within noise")));
    }
}
