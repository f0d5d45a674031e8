package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleCommandsTest {
    private static final Path SHIPPED = CommandRun.ROOT.resolve("samples");

    @Test
    void anInstalledSampleIsCopiedOnceAndItsEditsAreKept(@TempDir Path home) throws IOException {
        Path own = home.resolve("data/samples");
        assertThat(SampleFolder.ownCopy(SHIPPED, own)).isEqualTo(own);
        assertThat(CommandRun.of("diff", CommandRun.STRATEGO, own.resolve("stratego")))
                .isEqualTo(CommandRun.of("diff", CommandRun.STRATEGO, CommandRun.STRATEGO));

        Path edited = Files.writeString(own.resolve("stratego/module.yaml"), "mine");
        SampleFolder.ownCopy(SHIPPED, own);
        assertThat(edited).hasContent("mine");
        assertThat(own.getParent().toFile().list()).containsExactly("samples");
    }

    @Test
    void theShippedOnesServeWhereNoCopyCanBeMade(@TempDir Path home) throws IOException {
        assertThat(SampleFolder.ownCopy(SHIPPED, Files.createFile(home.resolve("samples"))))
                .isEqualTo(SHIPPED);
    }
}
