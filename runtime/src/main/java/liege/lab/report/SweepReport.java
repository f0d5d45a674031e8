package liege.lab.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Section;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Text;
import liege.lab.study.Estimate;
import liege.lab.study.PreparedPlan;
import liege.lab.study.SettingSearch;
import liege.lab.study.Sweep;
import liege.lab.study.WinCounts;

/** The report on a sweep. */
public final class SweepReport {
    /** A line of the plot, and a column of the table. */
    private record Outcome(String name, String colour, ToIntFunction<WinCounts> count) {
        Estimate in(WinCounts counts) {
            return Estimate.share(count.applyAsInt(counts), counts.games());
        }
    }

    private SweepReport() {}

    /** @param base the game before any value is set */
    public static Report of(PreparedPlan base, Sweep sweep, ReportLanguage voice) {
        PlayersSection cast = new PlayersSection(base, voice);
        return new Report(
                voice.language(),
                cast.title(),
                voice.say("{0} games for each value", voice.whole(sweep.planned())) + " · " + cast.subject() + " · "
                        + cast.seed(),
                cast.caution(
                        sweep.games(), (long) sweep.planned() * sweep.values().size()),
                List.of(new Section(voice.say("Wins as {0} changes", sweep.key()), blocks(base, sweep, cast, voice))));
    }

    /** The values that a search tried, under its answer. */
    public static Report of(PreparedPlan base, SettingSearch.Found found, ReportLanguage voice) {
        PlayersSection cast = new PlayersSection(base, voice);
        Sweep sweep = found.tried();
        String answer = voice.say(
                "With {0} at {1}, {2} scores {3} ({4}), a draw being half a win.",
                sweep.key(),
                found.value(),
                cast.seat(found.seat()),
                voice.percent(found.share().value()),
                voice.interval(found.share()));
        String verdict = found.reached()
                ? voice.say("That is the nearest to {0}.", voice.percent(found.target()))
                : voice.say("No value in the range reaches {0}.", voice.percent(found.target()));
        List<Block> blocks = new ArrayList<>(List.of(new Text(answer + " " + verdict, Style.STRONG)));
        blocks.addAll(blocks(base, sweep, cast, voice));
        return new Report(
                voice.language(),
                cast.title(),
                voice.say("{0} games in all", voice.whole(sweep.games())) + " · " + cast.subject() + " · "
                        + cast.seed(),
                cast.caution(0, 0),
                List.of(new Section(voice.say("Wins as {0} changes", sweep.key()), blocks)));
    }

    private static List<Block> blocks(PreparedPlan base, Sweep sweep, PlayersSection cast, ReportLanguage voice) {
        List<Outcome> outcomes = new ArrayList<>();
        for (String seat : base.seats()) {
            outcomes.add(new Outcome(
                    cast.seat(seat),
                    cast.colour(outcomes.size()),
                    counts -> counts.wins().getOrDefault(seat, 0)));
        }
        List.of(
                        new Outcome(voice.say("Draws"), PlayersSection.NEUTRAL, WinCounts::draws),
                        new Outcome(voice.say("Not finished"), Chart.INK, WinCounts::failed))
                .forEach(other -> {
                    if (sweep.counts().stream().mapToInt(other.count()).sum() > 0) {
                        outcomes.add(other);
                    }
                });
        List<Plots.Series> series = outcomes.stream()
                .map(outcome -> new Plots.Series(
                        outcome.name(),
                        outcome.colour(),
                        sweep.counts().stream().map(outcome::in).toList()))
                .toList();
        Chart plot = Plots.lines(
                "",
                true,
                series,
                places(sweep.values()),
                sweep.values(),
                share -> voice.number(100 * share) + "%",
                sweep.key());
        return List.of(
                new Report.Charts(List.of(plot)),
                table(sweep, outcomes, voice),
                Text.quiet(voice.say("Shares of the games, with 95% intervals. Every value played the same seeds.")));
    }

    /** Rising numbers are placed by their size, and anything else evenly. */
    private static double[] places(List<String> values) {
        boolean rising = values.stream().allMatch(value -> value.matches("-?\\d{1,9}"))
                && IntStream.range(1, values.size())
                        .allMatch(at -> Integer.parseInt(values.get(at - 1)) < Integer.parseInt(values.get(at)));
        double[] sizes = IntStream.range(0, values.size())
                .mapToDouble(at -> rising ? Integer.parseInt(values.get(at)) : at)
                .toArray();
        return Arrays.stream(sizes)
                .map(size -> 0.03 + 0.94 * (size - sizes[0]) / (sizes[sizes.length - 1] - sizes[0]))
                .toArray();
    }

    private static Report.Table table(Sweep sweep, List<Outcome> outcomes, ReportLanguage voice) {
        List<String> heads = new ArrayList<>(List.of(sweep.key()));
        outcomes.forEach(outcome -> heads.add(outcome.name()));
        heads.add(voice.say("Decisions"));
        List<List<Cell>> rows = new ArrayList<>();
        for (int value = 0; value < sweep.values().size(); value++) {
            WinCounts counts = sweep.counts().get(value);
            List<Cell> row = new ArrayList<>(List.of(new Text(sweep.values().get(value), Style.STRONG)));
            for (Outcome outcome : outcomes) {
                Estimate share = outcome.in(counts);
                row.add(Text.number(voice.percent(share.value()) + " (" + (int) Math.floor(100 * share.low()) + "–"
                        + (int) Math.ceil(100 * share.high() - 1e-9) + ")"));
            }
            row.add(Text.number(voice.number((double) counts.decisions() / Math.max(1, counts.games()))));
            rows.add(row);
        }
        return new Report.Table(heads, rows);
    }
}
