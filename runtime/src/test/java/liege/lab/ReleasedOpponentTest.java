package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import liege.engine.Playout;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.lab.released.ReleasedSearch;
import liege.load.Loaded;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A change to the packs could leave the frozen opponent without its advice, and flatter every score against it. */
class ReleasedOpponentTest {
    @Test
    void itStillBeatsRandomPlayForObjectivesFromBothSides(@TempDir Path folder) throws Exception {
        Templates.create("hex", folder.resolve("game"));
        Rules rules = BotBenchmark.withReleasedAdvice(Loaded.from(folder.resolve("game")));
        int wins = 0;
        for (int seed = 0; seed < 12; seed++) {
            Playout game = rules.playout(null, Map.of(), Seed.of(seed));
            SplittableRandom random = new SplittableRandom(seed);
            for (int seat = game.seat(); seat >= 0; seat = game.seat()) {
                game.take(
                        seat,
                        seat == seed % 2 && game.count(seat) > 1
                                ? new ReleasedSearch(game, seat, random.split()).best(200_000)
                                : random.nextInt(game.count(seat)));
            }
            wins += game.won(seed % 2) ? 1 : 0;
        }
        assertThat(wins).isGreaterThanOrEqualTo(10);
    }
}
