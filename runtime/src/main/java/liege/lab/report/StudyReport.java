package liege.lab.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.Refusal;
import liege.engine.TracedPlayout;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Section;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Table;
import liege.lab.report.Report.Text;
import liege.lab.study.Estimate;
import liege.lab.study.GameOutcome;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Statistics;
import liege.lab.study.Statistics.Ending;
import liege.lab.study.Study;
import liege.lab.study.WinCounts;
import liege.table.Art;

/** The report on one run. */
public final class StudyReport {
    private static final int MOST_ENDINGS = 15;
    private static final int MOST_SCORES = 12;

    private final PlayersSection cast;
    private final ReportLanguage voice;
    private final TracedPlayout probe;
    private final WinCounts counts;
    private final Statistics statistics;
    private final int finished;

    private StudyReport(PreparedPlan trial, Study study, ReportLanguage voice) throws Refusal {
        this.voice = voice;
        cast = new PlayersSection(trial, voice);
        probe = trial.probe();
        counts = study.counts();
        statistics = study.statistics();
        finished = counts.games() - counts.failed();
    }

    /** The study must have its statistics. */
    public static Report of(PreparedPlan trial, Study study, ReportLanguage voice) throws Refusal {
        return new StudyReport(trial, study, voice).report(study.planned());
    }

    private Report report(int planned) {
        List<Text> lead = cast.caution(counts.games(), planned);
        if (counts.failed() > 0) {
            lead.add(new Text(
                    voice.say(
                            "{0} of the games could not be finished. They are under \"How games end\".",
                            voice.whole(counts.failed())),
                    Style.WARNING));
        }
        CardFindings cards = new CardFindings(cast, probe.module(), counts, statistics);
        MapFindings maps = new MapFindings(cast, probe.module(), counts.games(), statistics);
        List<Block> never = new ArrayList<>(cards.unused());
        never.addAll(maps.unvisited());
        never.addAll(new LineFindings(voice, probe, statistics).unrun());
        List<Section> sections = Stream.of(
                        new Section(voice.say("Wins"), wins()),
                        new Section(voice.say("How games end"), endings(), true),
                        new Section(voice.say("Length"), length(), true),
                        new Section(voice.say("Scores over time"), scores()),
                        new Section(voice.say("Movement and fighting"), maps.heat(new Art(probe.files()))),
                        new Section(voice.say("Cards"), cards.uses()),
                        new Section(voice.say("What never happened"), never),
                        new Section(voice.say("Games"), games(planned)))
                .filter(section -> counts.games() > 0 && !section.blocks().isEmpty())
                .toList();
        String games = counts.games() == 1 ? voice.say("1 game") : voice.say("{0} games", voice.whole(counts.games()));
        return new Report(
                voice.language(), cast.title(), games + " · " + cast.subject() + " · " + cast.seed(), lead, sections);
    }

    private List<Block> wins() {
        List<List<Cell>> rows = new ArrayList<>();
        List<Integer> wins = List.copyOf(counts.wins().values());
        for (int seat = 0; seat < wins.size(); seat++) {
            rows.add(share(cast.seat(seat), wins.get(seat), cast.colour(seat)));
        }
        rows.add(share(voice.say("Draws"), counts.draws(), PlayersSection.NEUTRAL));
        if (counts.failed() > 0) {
            rows.add(share(voice.say("Not finished"), counts.failed(), PlayersSection.NEUTRAL));
        }
        return List.of(
                new Table(List.of("", "", voice.say("Share"), voice.say("95% interval"), voice.say("Games")), rows),
                Text.quiet(
                        voice.say(
                                "The interval is where the share would probably settle if these bots played on for ever. A shared win counts for each winner.")));
    }

    private List<Cell> share(String name, int count, String colour) {
        Estimate share = Estimate.share(count, counts.games());
        return List.of(
                new Text(name, Style.STRONG),
                new Report.Drawn(Plots.bar(share, colour)),
                Text.number(voice.percent(share.value())),
                Text.number(voice.interval(share)),
                Text.number(voice.whole(count)));
    }

    private List<Block> endings() {
        List<Ending> shown = statistics.endings().values().stream()
                .sorted(Comparator.comparing(
                                (Ending ending) -> !ending.example().failed())
                        .thenComparingLong(ending -> -ending.count()))
                .limit(MOST_ENDINGS)
                .toList();
        List<List<Cell>> rows = new ArrayList<>();
        shown.forEach(ending -> rows.add(ending(
                outcome(ending.example()),
                ending.reason(),
                ending.count(),
                cast.link(ending.example().game()))));
        long rest = counts.games() - shown.stream().mapToLong(Ending::count).sum();
        if (rest > 0) {
            rows.add(ending("", voice.say("In other ways"), rest, Text.plain("")));
        }
        return List.of(new Table(
                List.of(
                        voice.say("Winner"),
                        voice.say("Reason"),
                        voice.say("Share"),
                        voice.say("Games"),
                        voice.say("Example")),
                rows));
    }

    private List<Cell> ending(String outcome, String reason, long count, Cell example) {
        return List.of(
                Text.plain(outcome),
                Text.plain(reason),
                Text.number(voice.percent((double) count / counts.games())),
                Text.number(voice.whole(count)),
                example);
    }

    private String outcome(GameOutcome played) {
        return played.failed() ? voice.say("Not finished") : cast.winners(played.winners());
    }

    private List<Block> length() {
        if (finished == 0) {
            return List.of();
        }
        int shortest = statistics.extremes().get(0).decisions();
        int longest = statistics.extremes().get(1).decisions();
        if (shortest == longest) {
            return List.of(Text.plain(voice.say("Every game that ended took {0} decisions.", voice.whole(shortest))));
        }
        return List.of(
                Text.plain(voice.say(
                        "A typical game takes about {0} decisions, and four in five take from {1} to {2}. The shortest took {3} and the longest {4}.",
                        quantile(0.5), quantile(0.1), quantile(0.9), voice.whole(shortest), voice.whole(longest))),
                new Report.Charts(
                        List.of(Plots.histogram(statistics.lengths(), voice, voice.say("Decisions in a game")))));
    }

    private String quantile(double share) {
        long below = 0;
        int length = 0;
        for (Map.Entry<Integer, Long> entry : statistics.lengths().entrySet()) {
            length = below < share * finished ? entry.getKey() : length;
            below += entry.getValue();
        }
        return voice.whole(Math.max(length, statistics.extremes().get(0).decisions()));
    }

    private List<Block> scores() {
        List<TracedPlayout.Score> scores = probe.scores();
        List<Chart> charts = new ArrayList<>();
        for (int first = 0; first < scores.size() && finished > 0 && charts.size() < MOST_SCORES; ) {
            int size = scores.get(first).seat() < 0 ? 1 : counts.wins().size();
            score(first, size).ifPresent(charts::add);
            first += size;
        }
        return charts.isEmpty()
                ? List.of()
                : List.of(
                        Text.quiet(voice.say("Averages over all games, each stretched to the same length.")),
                        new Report.Charts(charts));
    }

    /** Nothing for a number that never changes. */
    private Optional<Chart> score(int first, int size) {
        List<Plots.Series> all = new ArrayList<>();
        for (int score = first; score < first + size; score++) {
            int seat = probe.scores().get(score).seat();
            all.add(new Plots.Series(
                    seat < 0 ? "" : cast.seat(seat),
                    seat < 0 ? Chart.ACCENT : cast.colour(seat),
                    IntStream.range(score * Statistics.POINTS, (score + 1) * Statistics.POINTS)
                            .mapToObj(at ->
                                    Estimate.around((double) statistics.get(Statistics.Sum.SCORES, at) / finished, 0))
                            .toList()));
        }
        if (all.stream().allMatch(series -> series.points().stream().distinct().count() == 1)) {
            return Optional.empty();
        }
        int last = Statistics.POINTS - 1;
        String name = probe.scores().get(first).name();
        return Optional.of(Plots.lines(
                name.equals(TracedPlayout.PIECES) ? voice.say("Pieces on the map") : cast.words.text(name),
                false,
                all,
                IntStream.rangeClosed(0, last)
                        .mapToDouble(point -> (double) point / last)
                        .toArray(),
                IntStream.rangeClosed(0, last)
                        .mapToObj(point -> 4 * point % last == 0 ? 100 * point / last + "%" : "")
                        .toList(),
                voice::number,
                voice.say("Share of the game played")));
    }

    private List<Block> games(int planned) {
        List<List<Cell>> rows = Stream.concat(statistics.first().values().stream(), statistics.extremes().stream())
                .distinct()
                .map(played -> List.<Cell>of(
                        cast.link(played.game()),
                        Text.plain(outcome(played)),
                        Text.plain(played.reason()),
                        Text.number(voice.whole(played.decisions()))))
                .toList();
        return List.of(
                new Report.Opener(
                        voice.say(
                                "Any game from 1 to {0} opens in the player, to be replayed step by step.",
                                voice.whole(planned)),
                        cast.trial,
                        planned),
                Text.quiet(voice.say("These are the first few, then the shortest and the longest.")),
                new Table(List.of("", voice.say("Winner"), voice.say("Reason"), voice.say("Decisions")), rows));
    }
}
