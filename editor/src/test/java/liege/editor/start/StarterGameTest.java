package liege.editor.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.design.DesignCheck;
import liege.editor.ModuleCopies;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.lab.study.FaultHunt;
import liege.lab.study.PreparedPlan;
import liege.lab.study.StudyPlan;
import liege.load.Loaded;
import liege.text.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every pair of answers is tried together. With {@code -Dstarters=0..3000}, those of all the combinations are instead,
 * and {@code -Dhunt=true} adds a hunt for leaks.
 */
class StarterGameTest {
    private static final String RANGE = System.getProperty("starters", "");

    private static List<List<GameAnswer>> combinations() {
        List<List<GameAnswer>> all = List.of(List.of());
        for (GameQuestion question : GameQuestion.values()) {
            all = all.stream()
                    .flatMap(some -> question.answers().stream()
                            .map(answer -> Stream.concat(some.stream(), Stream.of(answer))
                                    .toList()))
                    .toList();
        }
        return all;
    }

    private static Stream<List<GameAnswer>> pairs(List<GameAnswer> answers) {
        return IntStream.range(0, answers.size())
                .boxed()
                .flatMap(i -> answers.subList(0, i).stream().map(other -> List.of(other, answers.get(i))));
    }

    static List<List<GameAnswer>> games() {
        List<List<GameAnswer>> all = new ArrayList<>(combinations());
        if (!RANGE.isEmpty()) {
            String[] ends = RANGE.split("\\.\\.", -1);
            return all.subList(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
        }
        Collections.shuffle(all, new Random(1));
        Set<List<GameAnswer>> untried =
                new HashSet<>(all.stream().flatMap(StarterGameTest::pairs).toList());
        List<List<GameAnswer>> chosen = new ArrayList<>();
        while (!untried.isEmpty()) {
            List<GameAnswer> best = Collections.max(
                    all,
                    Comparator.comparingLong(
                            game -> pairs(game).filter(untried::contains).count()));
            pairs(best).forEach(untried::remove);
            chosen.add(best);
        }
        return chosen;
    }

    @ParameterizedTest
    @MethodSource("games")
    void theAnswersGiveAGameWithNoProblemThatPlaysToItsEnd(List<GameAnswer> answers) throws Refusal {
        Locale locale = Locale.forLanguageTag(answers.toString().length() % 2 == 0 ? "en" : "es");
        Loaded loaded = Loaded.from(new StarterGame(Set.copyOf(answers), Set.of(), locale).unwritten());
        assertThat(loaded.problems()).as("%s", answers).isEmpty();
        assertThat(DesignCheck.of(loaded)).as("%s", answers).isEmpty();
        assertThat(loaded.module().rules()).isEmpty();
        assertThat(loaded.module().seats()).hasSize(answers.get(5).seats());
        Random random = new Random(1);
        Playout game = loaded.rules().orElseThrow().playout("main", Map.of(), Seed.of(1));
        int decisions = 0;
        while (game.result() == null && decisions++ < 20_000) {
            game.take(game.seat(), random.nextInt(game.count(game.seat())));
        }
        assertThat(decisions).as("%s", answers).isBetween(10, 20_000);
        if (Boolean.getBoolean("hunt")) {
            StudyPlan plan = new StudyPlan("starter", null, Map.of(), Map.of(), 1, List.of());
            assertThat(new FaultHunt(PreparedPlan.of(loaded, plan)).run(0.01))
                    .as("%s", answers)
                    .extracting(FaultHunt.Finding::problem)
                    .isEmpty();
        }
    }

    static Stream<StarterGame> gamesWithRoom() {
        List<Set<StarterGame.Own>> rooms = List.of(
                Set.of(StarterGame.Own.values()),
                Set.of(StarterGame.Own.MAP),
                Set.of(StarterGame.Own.PIECES),
                Set.of(StarterGame.Own.CARDS));
        List<List<GameAnswer>> games = games();
        return IntStream.range(0, Math.min(8, games.size()))
                .mapToObj(i -> new StarterGame(Set.copyOf(games.get(i)), rooms.get(i % 4), Locale.ENGLISH));
    }

    @ParameterizedTest
    @MethodSource("gamesWithRoom")
    void theRulesNeedNoneOfTheExamples(StarterGame starter) throws Refusal {
        Loaded loaded = Loaded.from(starter.unwritten());
        assertThat(loaded.problems()).as("%s", starter).isEmpty();
        assertThat(loaded.rules()
                        .orElseThrow()
                        .start(null, Map.of(), Seed.of(1))
                        .module()
                        .maps()
                        .get(0)
                        .spaces()
                        .isEmpty())
                .isEqualTo(starter.own().contains(StarterGame.Own.MAP));
    }

    @Test
    void everyTextOfTheTemplatesHasItsSpanish() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files =
                Files.walk(ModuleCopies.ROOT.resolve("editor/src/main/resources/liege/editor/start/game"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                StarterGame.WORDING.matcher(Files.readString(file)).results().forEach(text -> texts.add(text.group(1)));
            }
        }
        assertThat(texts).hasSizeGreaterThan(50).allMatch(Words.of(StarterGame.class)::translates);
    }
}
