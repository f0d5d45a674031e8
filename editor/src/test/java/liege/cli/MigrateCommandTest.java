package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import liege.engine.Game;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrateCommandTest {
    @TempDir
    Path folder;

    private Path version(String version, int most) throws Exception {
        Path module = folder.resolve(version);
        Files.createDirectories(module.resolve("rules"));
        Files.writeString(
                module.resolve("module.yaml"),
                "format: 1\nid: bids\ntitle: Bids\nseats: {red: {}}\nversion: " + version + "\n");
        Files.writeString(module.resolve("rules/game.rules"), """
                def game():
                    while True:
                        choose seats[0] "Bid":
                            for n in range(%d):
                                option bid(n):
                                    pass
                """.formatted(most));
        return module;
    }

    @Test
    void aMisfitIsNamedAndWrittenOnlyOnRequestAndNeverOverTheOriginal() throws Exception {
        Game game = Loaded.from(version("1.0", 5)).rules().orElseThrow().start(null, Map.of(), Seed.of(1));
        game.apply("red", "bid 1");
        game.apply("red", "bid 4");
        Path save = folder.resolve("old.game");
        Path out = folder.resolve("new.game");
        game.save(save);
        byte[] original = Files.readAllBytes(save);
        Path stricter = version("2.0", 3);

        CommandRun refused = CommandRun.of("migrate", save, "--to", stricter, "--out", out);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).startsWith("No longer fits: decision 2 (red bid 4): ");
        assertThat(out).doesNotExist();
        assertThat(CommandRun.of("migrate", save, "--to", stricter, "--out", save, "--partial")
                        .status())
                .isEqualTo(1);
        assertThat(CommandRun.of("migrate", save, "--to", stricter, "--out", out, "--partial")
                        .out())
                .contains("Moved 1 of 2 decisions from version 1.0 to 2.0");
        assertThat(Resumed.from(out).game().module().version()).isEqualTo("2.0");
        assertThat(CommandRun.of("migrate", save, "--to", version("1.1", 9), "--out", folder.resolve("whole.game"))
                        .out())
                .startsWith("Moved 2 of 2 decisions");
        assertThat(save).hasBinaryContent(original);
    }
}
