package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import org.junit.jupiter.api.Test;

class PlainStrategoTest {
    @Test
    void theYardstickAndTheSampleAllowTheSameMovesToTheEnd() throws Refusal {
        Rules rules = Games.sample("stratego");
        Random random = new Random(1);
        for (int round = 0; round < 4; round++) {
            PlainStratego plain = new PlainStratego(random);
            Game game = Games.play(
                    Games.play(rules.start(null, Map.of("two-square", "false"), Seed.of(1)), plain.deployment()),
                    "red ready",
                    "blue ready");
            while (plain.count() > 0) {
                String seat = game.toAct().get(0);
                assertThat(new HashSet<>(game.choices(seat)))
                        .isEqualTo(IntStream.range(0, plain.count())
                                .mapToObj(plain::text)
                                .collect(Collectors.toSet()));
                int move = random.nextInt(plain.count());
                game.apply(seat, plain.text(move));
                plain.take(move);
            }
            assertThat(game.result().winners()).hasSize(1);
        }
    }
}
