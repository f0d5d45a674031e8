package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import liege.engine.Game;
import liege.engine.Seed;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    private byte[] render(Object... args) throws IOException {
        Path out = folder.resolve("table.png");
        CommandRun call = CommandRun.of(Stream.concat(Stream.of("render", "--out", out), Stream.of(args))
                .toArray());
        assertThat(call).isEqualTo(new CommandRun(0, "", ""));
        return Files.readAllBytes(out);
    }

    @Test
    void aModuleAlwaysGivesTheSamePictureAndAnotherSeatAnother() throws IOException {
        byte[] red = render(CommandRun.STRATEGO, "--seat", "red");
        assertThat(ImageIO.read(new ByteArrayInputStream(red)).getWidth()).isGreaterThan(800);
        assertThat(render(CommandRun.STRATEGO, "--seat", "red")).isEqualTo(red);
        assertThat(render(CommandRun.STRATEGO, "--seat", "blue")).isNotEqualTo(red);
    }

    @Test
    void aSaveIsDrawnAsItStands() throws Exception {
        Game game = Loaded.from(CommandRun.STRATEGO).rules().orElseThrow().start("quick-8", Map.of(), Seed.of(1));
        Path save = folder.resolve("saved");
        game.save(save);
        byte[] opening = render(save, "--seat", "red");
        assertThat(render(CommandRun.STRATEGO, "--scenario", "quick-8", "--seat", "red"))
                .isEqualTo(opening);
        game.apply("red", "place flag a1");
        game.save(save);
        assertThat(render(save, "--seat", "red")).isNotEqualTo(opening);
    }

    @ParameterizedTest
    @CsvSource({"--seat, rde, did you mean \"red\"?", "--map, moon, use one of board", "--scenario, clasic, classic"})
    void anUnknownIdIsAWrongCall(String option, String id, String words) {
        CommandRun call = CommandRun.of("render", CommandRun.STRATEGO, "--out", folder.resolve("x.png"), option, id);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(words);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"notes.png", "module.yaml"})
    void aFileOfAnotherKindIsLeftAlone(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "mine");
        assertThat(CommandRun.of("render", CommandRun.STRATEGO, "--out", file).status())
                .isEqualTo(1);
        assertThat(file).hasContent("mine");
    }
}
