package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplesTest {
    private static final Path SHIPPED = Call.ROOT.resolve("samples");

    @Test
    void anInstalledSampleIsCopiedOnceAndItsEditsAreKept(@TempDir Path home) throws IOException {
        Path own = home.resolve("data/samples");
        assertThat(Samples.ownCopy(SHIPPED, own)).isEqualTo(own);
        assertThat(Call.of("diff", Call.STRATEGO, own.resolve("stratego")))
                .isEqualTo(Call.of("diff", Call.STRATEGO, Call.STRATEGO));

        Path edited = Files.writeString(own.resolve("stratego/module.yaml"), "mine");
        Samples.ownCopy(SHIPPED, own);
        assertThat(edited).hasContent("mine");
        assertThat(own.getParent().toFile().list()).containsExactly("samples");
    }

    @Test
    void theShippedOnesServeWhereNoCopyCanBeMade(@TempDir Path home) throws IOException {
        assertThat(Samples.ownCopy(SHIPPED, Files.createFile(home.resolve("samples"))))
                .isEqualTo(SHIPPED);
    }
}
