package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.SaveFile;
import liege.engine.Seed;
import liege.engine.View;
import org.junit.jupiter.api.Test;

class HostedChanceTest extends TestHosts {
    private static final Rules TABLE = Games.rules(Games.load(""));

    private static String rolled(Game game) throws Refusal {
        List<String> log = Games.log(Games.play(game, "red roll 30d6"), "red");
        return log.get(log.size() - 1);
    }

    private Game kept() throws IOException {
        return HostedDescription.in(dir()).orElseThrow().game();
    }

    @Test
    void aFolderOfTheFirstReleaseOpensWholeKeepsItsPastAndTellsNoFuture() throws Exception {
        Files.createDirectories(dir());
        try (Stream<Path> files = Files.list(Games.ROOT.resolve("runtime/src/test/resources/saves/format-2/hosted"))) {
            for (Path file : files.toList()) {
                Files.copy(file, dir().resolve(file.getFileName().toString()));
            }
        }
        resume();
        String foretold = rolled(kept());
        plain("red").act("roll 30d6");
        String told = plain("red").ask("{'op': 'view'}").at("/view/log/2/text").asText();

        assertThat(told).isNotEqualTo(foretold);
        assertThat(Games.log(kept(), "red"))
                .containsExactly(
                        "Red rolls 10d6: 3 + 6 + 4 + 4 + 6 + 1 + 6 + 2 + 3 + 1 = 36",
                        "Red draws Ambush, Relief from Orders",
                        told);
    }

    private static int repeatUntilRefused(Game game, Supplier<String> action) {
        for (int made = 0; ; made++) {
            try {
                game.apply("red", action.get());
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageContaining("too large to send or save");
                return made;
            }
        }
    }

    @Test
    void aSeatThatClonesWithoutEndIsStoppedWhileTheOthersCanStillJoinAndPlay() throws Exception {
        Game game = TABLE.start(null, Map.of(), Seed.random());
        Supplier<String> all = () ->
                Games.pieces(game, "red", "a1").stream().map(View.Piece::handle).collect(Collectors.joining(","));
        game.apply("red", "label " + all.get() + " " + "€".repeat(200));
        repeatUntilRefused(game, () -> "clone " + all.get());

        assertThat(ProtocolJson.bytes(game.view("blue")).length).isLessThan(16 << 20);
        assertThat(Games.play(
                                game,
                                "blue clone "
                                        + Games.pieces(game, "blue", "c3")
                                                .get(0)
                                                .handle())
                        .made("blue"))
                .isOne();
    }

    @Test
    void aSeatThatWritesWithoutEndIsStoppedWhileTheGameCanStillBeSaved() throws Exception {
        Game game = TABLE.start(null, Map.of(), Seed.random());
        int made = repeatUntilRefused(game, () -> "notes " + "€".repeat(10_000));
        game.apply("blue", "notes " + "€".repeat(10_000));
        game.save(home.resolve("full.game"));

        assertThat(made).isGreaterThan(600);
        assertThat(SaveFile.read(home.resolve("full.game")).packs()).isNotEmpty();
    }
}
