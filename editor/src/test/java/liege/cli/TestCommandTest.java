package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
    @TempDir
    Path folder;

    private Path moduleWith(String file, String text) throws IOException {
        Path module = folder.resolve("game");
        Templates.create("cards", module);
        Files.writeString(Files.createDirectories(module.resolve("examples")).resolve(file), text);
        return module;
    }

    @Test
    void examplesThatHoldPrintOnlyTheirNumber() {
        CommandRun call = CommandRun.of("test", CommandRun.STRATEGO, "--only", "TWO-SQUARE");
        assertThat(call.status()).isZero();
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("1 example, 0 failed.");
        assertThat(CommandRun.of("test", CommandRun.STRATEGO, "--only", "castling")
                        .status())
                .isEqualTo(2);
    }

    @Test
    void aFailureGivesItsPlaceAndStatusOne() throws IOException {
        CommandRun call = CommandRun.of(
                "test", moduleWith("deal.yaml", "examples:\n  - name: Lead\n    expect: {asked: north}\n"));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).startsWith("examples/deal.yaml:3:14: error: Lead: north should be asked, but south");
    }

    @Test
    void aMistakeInAnExampleFailsTheTestAndOnlyWarnsInTheCheck() throws IOException {
        Path module = moduleWith("deal.yaml", "examples: [{name: Lead, expect: {asked: nort}}]");
        assertThat(CommandRun.of("test", module).status()).isEqualTo(1);
        CommandRun check = CommandRun.of("check", module);
        assertThat(check.status()).isZero();
        assertThat(check.out()).contains("warning: no seat \"nort\"");
    }

    @Test
    void aMisnamedFileOfExamplesIsNotPassedOverInSilence() throws IOException {
        assertThat(CommandRun.of("test", moduleWith("deal.yml", "examples: []")).out())
                .contains("move it to examples/deal.yaml");
    }
}
