package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import org.junit.jupiter.api.Test;

class AdviceTest {
    /** Red may spend two decisions on a raid that takes the far space on 1 to 7 of a ten-sided die. */
    private static final String RAID = """
            var seat.gold = 0
            def game():
                for piece in pieces():
                    remove(piece)
                raider = create(kinds[0], seats[0], spaces[0])
                guard = create(kinds[0], seats[1], spaces[-1])
                while True:
                    choose "red" "Card":
                        option rest: pass
                        option operate:
                            choose "red" "March":
                                option stay: pass
                                option raid:
                                    if roll(10) <= 7:
                                        remove(guard)
                                        move(raider, spaces[-1])
                                        seats[0].gold += 1
                    choose "blue" "Wait":
                        option wait: pass
            on bot_worth(seat): return 100 * seat.gold
            """;

    @Test
    void aHintSaysWhatTheWholePlanTakesAndHowOften() throws Refusal {
        Game game = Games.start(RAID);
        Advice advice = Advice.of(game, "red");
        assertThat(advice.action()).isEqualTo("operate");
        assertThat(advice.expectation()).isEqualTo(Advice.Expectation.TAKES);
        assertThat(advice.space())
                .isEqualTo(game.module()
                        .spaces()
                        .get(game.module().spaces().size() - 1)
                        .id());
        assertThat(advice.tenths()).isBetween(6, 8);
        assertThat(Advice.of(game.sample("red", new Random(1)), "red")).isEqualTo(advice);
    }

    /** The besiegers stand in the space before and after, and nobody is inside. */
    @Test
    void aHintSaysHowOftenASiegeTakesAFortress() throws Refusal {
        Advice advice = Advice.of(Games.start("""
                var held = False
                def game():
                    choose "red" "Siege":
                        option besiege: held = roll(10) <= 3
                        option wait: pass
                    while True:
                        choose "blue" "Wait":
                            option wait: pass
                on bot_worth(seat): return 100 if held and seat == "red" else 0
                on bot_lacks(seat, space): return space == "a1" and not held
                """), "red");
        assertThat(advice.action()).isEqualTo("besiege");
        assertThat(advice.expectation()).isEqualTo(Advice.Expectation.TAKES);
        assertThat(advice.space()).isEqualTo("a1");
        assertThat(advice.tenths()).isBetween(2, 4);
    }

    @Test
    void theChancesShowTheRollThatDecidedTheGame() throws Exception {
        Game game = Games.start("""
                var lucky: seat
                def game():
                    for round in range(12):
                        choose "red" "Go":
                            option go: lucky = pick(seats) if round == 5 else lucky
                    win(lucky, "luck")
                """);
        while (game.result() == null) {
            game.apply("red", "go");
        }
        WinChances chances = new WinChances(game);
        WinChances.Course course = chances.refine();
        while (course.rounds() < 60) {
            course = chances.refine();
        }
        assertThat(course.turningPoints()).containsExactly(5);
        assertThat(game.module().seats().get(course.gainer(5)).id())
                .isIn(game.result().winners());
        assertThat(course.chances().get(0).get(0)).isBetween(0.3, 0.7);
    }
}
