package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import liege.Games;
import liege.lab.Simulation;
import liege.lab.SimulationResult;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.Templates;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of every scenario of every sample and template, whatever the game. */
class EverySampleTest {
    private static final int GAMES = 20;
    private static final int WATCHED_DECISIONS = 400;

    @TempDir
    static Path scratch;

    private static List<Loaded> modules;

    @BeforeAll
    static void loadThemAll() throws IOException {
        List<Path> folders = new ArrayList<>();
        try (Stream<Path> samples = Files.list(Games.ROOT.resolve("samples"))) {
            samples.filter(Files::isDirectory).sorted().forEach(folders::add);
        }
        for (String template : Templates.names()) {
            Templates.create(template, scratch.resolve(template));
            folders.add(scratch.resolve(template));
        }
        modules = new ArrayList<>();
        for (Path folder : folders) {
            modules.add(Loaded.from(folder));
        }
    }

    static Stream<Arguments> scenarios() {
        return modules.stream()
                .flatMap(loaded -> loaded.module().scenarios().stream()
                        .map(scenario -> Arguments.of(
                                org.junit.jupiter.api.Named.of(loaded.module().id(), Games.rules(loaded)),
                                scenario.id())));
    }

    @Test
    void noneHasAProblem() {
        assertThat(modules).flatExtracting(Loaded::problems).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void randomPlayAlwaysEndsWithAResultWhateverTheThreads(Rules rules, String scenario) throws Exception {
        Simulation simulation = new Simulation(rules, scenario, Map.of(), 1);
        SimulationResult tally = simulation.run(GAMES, 2, played -> {});
        assertThat(tally.failures()).isEmpty();
        assertThat(tally.games()).isEqualTo(GAMES);
        assertThat(simulation.run(GAMES, 1, played -> {})).isEqualTo(tally);
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void theFastGameIsTheSameGameAndSamplesKeepTheView(Rules rules, String scenario) throws Refusal {
        Random random = new Random(2);
        Game game = rules.start(scenario, Map.of(), Seed.of(2));
        Playout playout = rules.playout(scenario, Map.of(), Seed.of(2));
        for (int made = 0; made < WATCHED_DECISIONS && game.result() == null; made++) {
            String seat = game.toAct().get(0);
            List<String> choices = game.choices(seat);
            assertThat(playout.count(playout.seat())).isEqualTo(choices.size());
            if (made % 25 == 0) {
                game.module()
                        .seats()
                        .forEach(viewer -> assertThat(
                                        game.sample(viewer.id(), random).view(viewer.id()))
                                .isEqualTo(game.view(viewer.id())));
            }
            String action = choices.get(random.nextInt(choices.size()));
            playout.take(playout.seat(), choices.indexOf(action));
            game.apply(seat, action);
        }
        assertThat(playout.result()).isEqualTo(game.result());
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aSaveAndItsSnapshotBothRestoreTheGameAndItsFuture(Rules rules, String scenario) throws Exception {
        Random random = new Random(3);
        Game game = rules.start(scenario, Map.of(), Seed.of(3));
        for (int stretch : new int[] {0, 7, 150}) {
            Games.wander(game, stretch, random);
            Path file = scratch.resolve("saved.game");
            game.save(file);
            Resumed resumed = Resumed.from(file);
            assertThat(resumed.notice()).isNull();
            assertThat(resumed.game().decisions()).isEqualTo(game.decisions());
            Game restored = new Game(
                    rules,
                    game.seed(),
                    game.history(),
                    StateSnapshot.restore(StateSnapshot.of(game.now()), game.now().state.variant));
            List<View> now = Games.views(game);
            List<View> later = Games.views(Games.wander(game.at(game.length()), 30, new Random(4)));
            for (Game copy : List.of(resumed.game(), restored)) {
                assertThat(Games.views(copy)).isEqualTo(now);
                assertThat(Games.views(Games.wander(copy, 30, new Random(4)))).isEqualTo(later);
            }
        }
    }
}
