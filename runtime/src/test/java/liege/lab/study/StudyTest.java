package liege.lab.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Result;
import liege.lab.report.HtmlReport;
import liege.lab.report.Report;
import liege.lab.report.ReportLanguage;
import liege.lab.report.StudyReport;
import liege.load.Loaded;
import liege.text.Words;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static Report report(PreparedPlan trial, int games) throws Exception {
        return StudyReport.of(trial, Planted.study(trial, games), ReportLanguage.ENGLISH);
    }

    /** The words of one section, with a bar between cells. */
    private static String section(Report report, String title) throws Exception {
        String html = HtmlReport.of(report);
        int start = html.indexOf("<h2>" + title);
        return html.substring(start, html.indexOf("</section>", start))
                .replace("</td>", "|")
                .replaceAll("<[^>]*>", "");
    }

    @Test
    void aPlantedBiasShowsInTheWinsAndAFairGameDoesNot() throws Exception {
        for (int bonus : new int[] {0, 1}) {
            PreparedPlan trial =
                    Planted.trial(Planted.with("played", "seat.total += " + bonus + " if seat == \"red\" else 0"));
            WinCounts counts = Planted.study(trial, 2_000).counts();
            assertThat(Estimate.share(counts.wins().get("red"), 2_000 - counts.draws())
                            .excludes(0.5))
                    .isEqualTo(bonus > 0);
        }
    }

    @Test
    void aDeadCardALineThatNeverRanAndUnusedSpacesAreListed() throws Exception {
        String rules = Planted.with("played", "if card.points == 2:\n    log \"Two!\"")
                        .replace("card.points > 0", "card.points != 2")
                + "on displayed(viewer):\n    status(\"For people\")\n";
        String never = section(report(Planted.trial(rules), 200), "What never happened");
        assertThat(never)
                .contains("|Drawn, but never playable|Two|")
                .contains("\nc1, a2, b2, c2, a3, b3\n")
                .doesNotContain("Ace");
        assertThat(never.lines().filter(line -> line.startsWith("rules/")))
                .containsExactly("rules/game.rules:" + Planted.line(rules, "log \"Two!") + "|log &quot;Two!&quot;|");
    }

    @Test
    void aStrongCardIsLinkedWithWinningAndAWeakOneWithLosing() throws Exception {
        String cards = section(report(Planted.trial(Planted.FAIR), 600), "Cards");
        assertThat(cards)
                .containsPattern("Six\\|1\\.[34]\\d?\\|play\\|\\+[\\d.]+\\|\\+[\\d.]+ to \\+")
                .containsPattern("Ace\\|0\\.3\\d?\\|play\\|−[\\d.]+\\|−[\\d.]+ to −");
    }

    @Test
    void movesFightsScoresAndEndingsAreCounted() throws Exception {
        PreparedPlan trial = Planted.trial(
                Planted.with(
                        "played",
                        "if seat == \"blue\":\n    move(space(\"a1\").piece, \"b2\")\n    fought(\"c2\")\n    set_marker(\"clock\", 4)"));
        Statistics statistics = Planted.study(trial, 300).statistics();
        assertThat(statistics.sums().get("MOVES")).containsExactly(0, 0, 0, 0, 300, 0, 0, 0, 0);
        assertThat(statistics.sums().get("FIGHTS")).containsExactly(0, 0, 0, 0, 0, 300, 0, 0, 0);
        assertThat(statistics.get(Statistics.Sum.SCORES, 0)).isZero();
        assertThat(statistics.get(Statistics.Sum.SCORES, Statistics.POINTS - 1)).isEqualTo(4 * 300);
        assertThat(statistics.endings().values())
                .extracting(Statistics.Ending::reason)
                .containsExactlyInAnyOrder("level at N", "the higher total", "the higher total");
        assertThat(section(report(trial, 10), "Movement and fighting")).contains("Most: b2 (1).", "Most: c2 (1).");
    }

    @Test
    void aModulesTextStaysTextAndTheReportFetchesNothing() throws Exception {
        String bad = "<script>alert(1)</script><img src=x>%s$1";
        String html = HtmlReport.of(report(
                Planted.trial(
                        Planted.FAIR.replace("the higher total", bad),
                        "module.yaml",
                        Games.MANIFEST.replace("Test", bad).replace("name: Red", "name: '" + bad + "'"),
                        "decks/events.yaml",
                        "cards: {ace: {name: '" + bad + "', points: 1, count: 6}}"),
                20));
        assertThat(html)
                .contains("&lt;script&gt;alert(1)&lt;/script&gt;&lt;img src=x&gt;%s$1", "Bots are not people")
                .contains("liege replay &quot;my game&quot; --game 1 --seed 7")
                .doesNotContain("<script", "<img src=x", "http:", "https:", "url(", "@import");
        assertThat(StudyPlan.quoted("$(x) it's")).isEqualTo("'$(x) it'\\''s'");
    }

    @Test
    void gatheringStatisticsChangesNoGameAndEachCanBeReplayed() throws Exception {
        StudyPlan plan = Planted.PLAN.with(Map.of("turns.limit", "150"));
        PreparedPlan trial = PreparedPlan.of(Loaded.from(Games.ROOT.resolve("samples/stratego")), plan);
        Study plain = Study.of(trial, 12, Shard.WHOLE, false, 1, new Progress());
        Study detailed = Planted.study(trial, 12);
        assertThat(plain.statistics().sums()).isEmpty();
        assertThat(detailed.counts().written()).isEqualTo(plain.counts().written());
        GameOutcome longest = detailed.statistics().extremes().get(1);
        Game game = trial.replay(longest.game());
        assertThat(game.length()).isEqualTo(longest.decisions());
        assertThat(game.result()).isEqualTo(new Result(List.of(), "the limit of 150 moves was reached"));
    }

    @Test
    void whatIsKeptDoesNotGrowWithTheGames() throws Exception {
        PreparedPlan trial = Planted.trial(Planted.FAIR);
        ObjectMapper json = new ObjectMapper();
        int few =
                json.writeValueAsString(Planted.study(trial, 200).statistics()).length();
        int many = json.writeValueAsString(Planted.study(trial, 10_000).statistics())
                .length();
        assertThat(many).isLessThan(few * 5 / 4);
        WinCounts counts = new WinCounts(List.of());
        for (int game = 2 * WinCounts.MOST_FAILURES; game > 0; game--) {
            counts.add(new GameOutcome(game, 0, true, List.of(), ""));
        }
        assertThat(counts.failures())
                .hasSize(WinCounts.MOST_FAILURES)
                .allMatch(each -> each.game() <= WinCounts.MOST_FAILURES);
    }

    @Test
    void aRunThatIsStoppedKeepsTheGamesThatEnded() throws Exception {
        PreparedPlan trial = Planted.trial(Planted.FAIR);
        Progress progress = new Progress();
        CompletableFuture.runAsync(() -> {
            while (progress.done() < 50) {
                Thread.yield();
            }
            progress.stop();
        });
        Study study = Study.of(trial, Integer.MAX_VALUE, Shard.WHOLE, true, 2, progress);
        assertThat((long) study.counts().games()).isEqualTo(progress.done()).isGreaterThanOrEqualTo(50);
        assertThat(study.statistics().lengths()).containsEntry(2, progress.done());
        assertThat(HtmlReport.of(StudyReport.of(trial, study, ReportLanguage.ENGLISH)))
                .contains("Stopped after");
    }

    @Test
    void everyTextOfTheReportsHasItsSpanish() throws Exception {
        StringBuilder code = new StringBuilder();
        try (Stream<Path> files = Files.list(Games.ROOT.resolve("runtime/src/main/java/liege/lab/report"))) {
            for (Path file : files.toList()) {
                code.append(Files.readString(file));
            }
        }
        assertThat(Pattern.compile("\\bsay\\(\\s*\"((?:\\\\.|[^\"\\\\])*)\"")
                        .matcher(code)
                        .results()
                        .map(call -> call.group(1).replace("\\\"", "\"")))
                .hasSizeGreaterThan(50)
                .allMatch(Words.of(Report.class)::translates);
    }
}
