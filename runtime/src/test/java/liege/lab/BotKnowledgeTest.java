package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the bot makes of hidden pieces. Blue has a rider and two pawns face down in the top row, and Red must find the rider. */
class BotKnowledgeTest {
    private static final String ARMY = """
            owners: [red, blue]
            seen-by: owner
            pieces:
              pawn: {name: Pawn, count: 2}
              rider: {name: Rider}
            """;

    private static final String RULES = """
            def game():
                row = spaces[:3]
                hidden = shuffled(seats[1].supply.pieces)
                for n in range(3):
                    move(hidden[n], row[n])
                rider = [piece for piece in hidden if piece.kind == "rider"][0]
                %s
                choose "red" "Where is the rider?":
                    for space in row:
                        option guess(space):
                            win(seats[0] if space.piece.kind == "rider" else seats[1], "a guess")
            """;

    private static final int GAMES = 12;

    private record Guess(String action, boolean right) {}

    private static List<Guess> guesses(String before, String advice) throws Refusal {
        Rules rules = Games.rules(Games.load(
                RULES.formatted(before.replace("; ", "\n    ")) + advice,
                "pieces/army.yaml",
                ARMY,
                "scenarios/main.yaml",
                "setup: {}"));
        List<Guess> guesses = new ArrayList<>();
        for (int seed = 0; seed < GAMES; seed++) {
            Game game = rules.start(null, Map.of(), Seed.of(seed));
            String action = new SearchBot(new Random(1), 100_000).choose(game, "red");
            assertThat(new SearchBot(new Random(1), 100_000).choose(game.sample("red", new Random(seed)), "red"))
                    .isEqualTo(action);
            guesses.add(new Guess(
                    action, Games.play(game, "red " + action).result().winners().contains("red")));
        }
        return guesses;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            show(rider)
            reveal(rider); conceal(rider)
            reveal(rider, seats[0]); conceal(rider)
            reveal(rider); conceal(rider); conceal(rider)
            show(rider); home = rider.space; move(rider, spaces[-1]); move(rider, home)
            for piece in without(hidden, rider): show(piece)
            """)
    void itRemembersAFaceForAsLongAsItCanFollowThePiece(String before) throws Refusal {
        assertThat(guesses(before, "")).allMatch(Guess::right);
    }

    /** It then makes the same guess wherever the rider is. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pass
            conceal(rider)
            reveal(rider, seats[1]); conceal(rider)
            show(rider); home = rider.space; move(rider, space("bag")); move(rider, home)
            show(rider); for space in row: screen(space, seats[1]); for space in row: screen(space, None)
            show(rider); shuffle(rider.space)
            trying:;     show(rider)
            """)
    void itKnowsNothingOfAFaceThatItHasNotSeenOrHasLostSightOf(String before) throws Refusal {
        List<Guess> guesses = guesses(before, "");
        assertThat(guesses.stream().map(Guess::action).distinct()).hasSize(1);
        assertThat(guesses).anyMatch(guess -> !guess.right());
    }

    @ParameterizedTest
    @CsvSource({"a1", "b1", "c1"})
    void itGoesByWhatTheRulesSuspect(String space) throws Refusal {
        String advice = "on bot_suspects(piece, kind): return 400 if kind == 'rider' and piece.space == '%s' else 0\n";
        assertThat(guesses("pass", advice.formatted(space)))
                .allMatch(guess -> guess.action().equals("guess " + space));
    }
}
