package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import liege.Games;
import liege.lab.Bot;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategoTest {
    private static final Rules RULES = Games.sample("stratego");

    /** The ten-piece game, with each seat's marshal, general, two miners, two scouts, spy, two bombs and flag. */
    private static Game quick(Map<String, String> options) throws Refusal {
        Game game = RULES.start("quick-10", options, Seed.of(1));
        deploy(game, "red", "marshal e4 general f4 miner a4 miner a3 scout j4 scout i4 spy b4 bomb a1 bomb b1 flag c1");
        deploy(
                game,
                "blue",
                "marshal b7 general f7 miner a10 miner b10 scout i7 scout c10 spy e7 bomb a7 bomb j7 flag j8");
        return game;
    }

    private static void deploy(Game game, String seat, String pieces) throws Refusal {
        String[] words = pieces.split(" ");
        for (int i = 0; i < words.length; i += 2) {
            game.apply(seat, "place " + words[i] + " " + words[i + 1]);
        }
        game.apply(seat, "ready");
    }

    private static List<String> kinds(Game game, String place) {
        return Games.pieces(game, null, place).stream().map(View.Piece::kind).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            red move a4 a5, blue move a10 a9, red move a5 a6, blue move a9 a8, red move a6 a7 | | bomb
            red move j4 j7                                                                    | scout |
            red move i4 i7                                                                    | scout | scout
            red move b4 b5, blue move b7 b6, red move b5 b6                                   | | marshal
            red move b4 b5, blue move b7 b6, red move a4 a5, blue move b6 b5                  | spy |
            red move e4 e5, blue move e7 e6, red move e5 e6                                   | | spy
            """)
    void aFightTakesTheRightPiecesAndShowsBoth(String moves, String redLoss, String blueLoss) throws Refusal {
        Game game = Games.play(quick(Map.of()), moves.split(", "));
        assertThat(kinds(game, "red.out")).isEqualTo(Stream.ofNullable(redLoss).toList());
        assertThat(kinds(game, "blue.out"))
                .isEqualTo(Stream.ofNullable(blueLoss).toList());
        List<View.Line> log = game.view(null).log();
        assertThat(log.get(log.size() - 1).shown())
                .extracting(View.Piece::kind)
                .hasSize(2)
                .doesNotContainNull();
        assertThat(game.whyNoUndo(game.decisions().get(game.length() - 1).seat()))
                .contains("cannot undo: something was revealed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move a1 a2 | A Bomb never moves
            move e4 e6 | A Marshal moves only one space
            move e4 f5 | A piece moves in a straight line, and none leads from e4 to f5
            move e4 f4 | Your own piece stands on f4
            move j4 j8 | The piece on j7 is in the way
            move a7 a6 | You have no piece on a7
            ready      | "ready" is not possible now; the choices are move
            """)
    void aRefusedMoveSaysWhy(String action, String reason) throws Refusal {
        Game game = quick(Map.of());
        assertThatThrownBy(() -> game.apply("red", action)).hasMessage(reason);
    }

    @Test
    void aPlainMoveCanBeUndone() throws Refusal {
        Game game = quick(Map.of());
        List<View> before = Games.views(game);
        Games.play(game, "red move e4 e5").undo("red");
        assertThat(Games.views(game)).isEqualTo(before);
    }

    @Test
    void theTwoSquareRuleStopsAFourthCrossingAndCoversSlides() throws Refusal {
        String[] moves = {
            "red move j4 j6",
            "blue move a10 a9",
            "red move j6 j3",
            "blue move a9 a8",
            "red move j3 j5",
            "blue move b10 b9"
        };
        Game game = Games.play(quick(Map.of()), moves);
        assertThat(game.choices("red")).contains("move j5 j6", "move j5 i5").doesNotContain("move j5 j4", "move j5 j3");
        assertThatThrownBy(() -> game.apply("red", "move j5 j2")).hasMessageContaining("two-square rule");
        assertThat(Games.play(game, "red move e4 e5", "blue move b9 b8").choices("red"))
                .contains("move j5 j4");
        assertThat(Games.play(quick(Map.of("two-square", "false")), moves).choices("red"))
                .contains("move j5 j4");
    }

    @Test
    void theMoveLimitCountsBothSeatsMovesAndNotTheDeployment() throws Refusal {
        Game game = Games.play(quick(Map.of("move-limit", "3", "first", "blue")), "blue move a10 a9", "red move e4 e5");
        assertThat(game.result()).isNull();
        assertThat(Games.play(game, "blue move a9 a8").result().winners()).isEmpty();
    }

    @Test
    void eitherSeatMayBeDrawnToMoveFirst() throws Refusal {
        Set<List<String>> starters = new HashSet<>();
        for (int seed = 0; seed < 10; seed++) {
            starters.add(Games.play(
                            RULES.start(null, Map.of("first", "random"), Seed.of(seed)),
                            "red fill",
                            "blue fill",
                            "red ready",
                            "blue ready")
                    .toAct());
        }
        assertThat(starters).containsExactlyInAnyOrder(List.of("red"), List.of("blue"));
    }

    @Test
    void theQuickGamesHaveEightAndTenPieces() throws Refusal {
        assertThat(Games.pieces(RULES.start("quick-8", Map.of(), Seed.of(1)), "red", "red.supply"))
                .hasSize(8);
        assertThat(Games.pieces(RULES.start("quick-10", Map.of(), Seed.of(1)), "red", "red.supply"))
                .hasSize(10);
    }

    @Test
    void aCampWithALakeInItStillPlaysAndTheFlagMustStand() throws Refusal, IOException {
        ModuleFiles files = RULES.files();
        String board = new String(files.read("maps/board.yaml"), StandardCharsets.UTF_8) + "  a1: {terrain: lake}\n";
        Rules rules =
                Games.rules(Loaded.from(files.with(Map.of("maps/board.yaml", board.getBytes(StandardCharsets.UTF_8)))));
        Game game = rules.start(null, Map.of(), Seed.of(1));
        for (int placed = 0; placed < 39; placed++) {
            game.apply("red", game.choices("red").get(0));
        }
        assertThat(game.choices("red")).containsExactly("ready");
        assertThat(Games.pieces(game, "red", "red.supply"))
                .extracting(View.Piece::kind)
                .containsExactly("bomb");
    }

    @Property(tries = 8, seed = "1")
    void blueLearnsNothingOfRedsDeploymentUntilAFight(@ForAll long seed) throws Refusal {
        Random random = new Random(seed);
        List<Game> games =
                List.of(RULES.start(null, Map.of(), Seed.of(seed)), RULES.start(null, Map.of(), Seed.of(seed)));
        for (Game game : games) {
            View untouched = game.view("blue");
            while (!game.choices("red").contains("ready")) {
                List<String> actions = random.nextInt(5) == 0 ? Games.actions(game, "red") : game.choices("red");
                game.apply("red", actions.get(random.nextInt(actions.size())));
                assertThat(game.view("blue")).isEqualTo(untouched);
            }
            Games.play(game, "red ready");
        }
        for (int made = 0; made < 200 && games.stream().allMatch(game -> game.result() == null); made++) {
            assertThat(games.get(0).view("blue")).isEqualTo(games.get(1).view("blue"));
            String seat = games.get(0).toAct().get(0);
            List<String> quiet = games.get(0).choices(seat).stream()
                    .filter(games.get(1).choices(seat)::contains)
                    .filter(action -> !action.startsWith("move")
                            || Games.pieces(games.get(0), null, action.split(" ")[2])
                                    .isEmpty())
                    .toList();
            if (quiet.isEmpty()) {
                break;
            }
            String action = quiet.get(random.nextInt(quiet.size()));
            games.get(0).apply(seat, action);
            games.get(1).apply(seat, action);
        }
    }

    @Test
    void aSampleDuringDeploymentOwesNothingToWhatIsBehindTheScreen() throws Refusal {
        Game one = Games.play(RULES.start(null, Map.of(), Seed.of(1)), "red place flag a1", "blue fill");
        Game other = Games.play(RULES.start(null, Map.of(), Seed.of(1)), "red fill", "red take-back c2", "blue fill");
        Game same = Games.play(RULES.start(null, Map.of(), Seed.of(1)), "blue fill");
        for (Game game : List.of(one, other, same)) {
            Game sample = game.sample("blue", new Random(3));
            assertThat(sample.view("blue")).isEqualTo(game.view("blue"));
            assertThat(Games.pieces(sample, "red", "red.supply")).hasSize(40);
        }
    }

    @Property(tries = 5, seed = "1")
    void theBotsChoiceDoesNotDependOnSecrets(@ForAll long seed) throws Refusal {
        Game truth = Games.wander(
                Games.play(
                        RULES.start(null, Map.of(), Seed.of(seed)), "red fill", "blue fill", "red ready", "blue ready"),
                150,
                new Random(seed));
        for (String seat : truth.toAct()) {
            Game other = truth.sample(seat, new Random(seed));
            assertThat(Bot.simple(new Random(1)).choose(other, seat))
                    .isEqualTo(Bot.simple(new Random(1)).choose(truth, seat));
        }
    }
}
