package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The short cuts that keep a large table quick and small change nothing that can be seen. */
class LongTableTest {
    @Test
    void lookingOnlyAtWhatChangedMissesNothing() throws Refusal {
        Game game = FreeTables.start(1);
        Random random = new Random(1);
        while (game.length() < 400) {
            String seat = random.nextBoolean() ? "red" : "blue";
            try {
                game.apply(seat, FreeTables.anyAction(game, seat, random));
            } catch (Refusal refusal) {
                continue;
            }
            if (random.nextInt(20) == 0) {
                game.rewind(game.length() - 1 - random.nextInt(5));
            }
            assertThat(game.view(seat)).isEqualTo(game.at(game.length()).view(seat));
            Moment now = game.now();
            Moment again = new Moment(
                    now.state,
                    now.viewers().mapToObj(viewer -> now.memory(viewer).copy()).toList());
            again.look();
            now.viewers()
                    .forEach(viewer -> assertThat(now.memory(viewer).handles).isEqualTo(again.memory(viewer).handles));
        }
    }

    @Test
    void aGameTooLargeToKeepEveryMomentOfStillGoesBackToAny() throws Refusal {
        Game game = FreeTables.start(
                1, "pieces/works.yaml", "pieces: {fort: {count: 10000}, wall: {count: 10000}, moat: {count: 10000}}\n");
        List<Integer> turns = new ArrayList<>();
        while (game.length() < 600) {
            turns.add(game.now().state.felt().turn);
            game.apply("red", "next-turn");
        }

        assertThat(List.of(0, 33, 100, 599))
                .allMatch(length -> game.at(length).now().state.felt().turn == turns.get(length));
    }
}
