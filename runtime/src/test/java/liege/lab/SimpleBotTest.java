package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import org.junit.jupiter.api.Test;

class SimpleBotTest {
    @Test
    void itBeatsRandomPlayAtTheQuickGame() throws Refusal {
        Rules rules = Games.sample("stratego");
        Random random = new Random(1);
        int wins = 0;
        for (int round = 0; round < 10; round++) {
            Game game = rules.start("quick-8", Map.of("move-limit", "600"), Seed.of(round));
            while (game.result() == null) {
                if (game.toAct().get(0).equals("red")) {
                    game.apply("red", Bot.simple(random).choose(game, "red"));
                } else {
                    Games.wander(game, 1, random);
                }
            }
            wins += game.result().winners().contains("red") ? 1 : 0;
        }
        assertThat(wins).isGreaterThanOrEqualTo(7);
    }

    @Test
    void itTakesAWinAndAvoidsGivingOne() throws Refusal {
        Game game = Games.start("""
                def game():
                    left = 6
                    seat = seats[0]
                    while True:
                        choose seat "Take":
                            for n in range(1, min(left, 4) + 1):
                                option take(n): left -= n
                        if left == 0: win(seat, "took the last")
                        seat = next(seat)
                """);
        Bot bot = Bot.simple(new Random(1));
        assertThat(bot.choose(game, "red")).isEqualTo("take 1");
        assertThat(bot.choose(Games.play(game, "red take 3"), "blue")).isEqualTo("take 3");
    }
}
