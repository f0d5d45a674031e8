package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import liege.engine.Seed;
import liege.host.HostSettings;
import liege.host.HostedDescription;
import liege.host.HostedGame;
import liege.load.Loaded;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class HostCommandTest {
    @TempDir
    Path folder;

    @Test
    void aRunningHostIsManagedFromAnotherProcessAndStopsTidily() throws Exception {
        Path dir = folder.resolve("our game");
        try (HostProcess host = new HostProcess(
                folder.resolve("errors.txt"),
                CommandRun.STRATEGO,
                "--dir",
                dir,
                "--scenario",
                "quick-8",
                "--hints",
                "--bot",
                "blue=random")) {
            JsonNode greeting = host.greeting();
            assertThat(greeting.get("invitations").fieldNames()).toIterable().containsExactly("red");
            HostProcess.Seat red = new HostProcess.Seat(greeting.at("/invitations/red"));
            assertThat(red.ask(Map.of("op", "do", "action", "place flag a1"))
                            .orElseThrow()
                            .get("at")
                            .asInt())
                    .isEqualTo(1);
            assertThat(red.ask(Map.of("op", "join"))
                            .orElseThrow()
                            .at("/presence/hints")
                            .asBoolean())
                    .isTrue();

            CommandRun second = CommandRun.of("host", CommandRun.STRATEGO, "--dir", dir);
            assertThat(second.status()).isEqualTo(1);
            assertThat(second.err()).contains("another host is running");
            assertThat(CommandRun.of("host", CommandRun.ROOT.resolve("samples/forty-five"), "--dir", dir)
                            .err())
                    .contains("holds a game of Stratego");
            assertThat(CommandRun.of("host", "--dir", dir, "--scenario", "classic")
                            .err())
                    .contains("scenario quick-8");
            assertThat(CommandRun.of("host", "--dir", dir, "--invitations", "--json")
                            .json())
                    .isEqualTo(greeting);
            assertThat(CommandRun.of("host", "--dir", dir, "--revoke", "rde").status())
                    .isEqualTo(2);

            JsonNode renewed = CommandRun.of("host", "--dir", dir, "--revoke", "red", "--json")
                    .json();
            assertThat(renewed.get("spectators")).isEqualTo(greeting.get("spectators"));
            assertThat(red.ask(Map.of("op", "view"))).isEmpty();
            assertThat(new HostProcess.Seat(renewed.at("/invitations/red")).ask(Map.of("op", "resign")))
                    .isPresent();

            Path save = folder.resolve("copy.game");
            assertThat(CommandRun.of("host", "--dir", dir, "--save", save).status())
                    .isZero();
            assertThat(Resumed.from(save).game().result().winners()).containsExactly("blue");

            boolean tidily = host.process.supportsNormalTermination();
            host.process.destroy();
            host.process.waitFor();
            assertThat(Files.exists(dir.resolve("hosted-latest.game"))).isEqualTo(tidily);
            assertThat(host.errors().lines()).singleElement().asString().contains("Ctrl+C");
        }
    }

    @Test
    void hintsStayAsTheFolderHasThemUnlessAFlagSaysOtherwise() throws Exception {
        HostedGame.store(
                Loaded.from(CommandRun.ROOT.resolve("samples/stratego"))
                        .rules()
                        .orElseThrow()
                        .start(null, Map.of(), Seed.of(1)),
                null,
                folder,
                HostSettings.LOCAL.hinting(true));
        HostedDescription last = HostedDescription.in(folder).orElseThrow();
        assertThat(options().hosting(null).hints()).isFalse();
        assertThat(options().hosting(last).hints()).isTrue();
        assertThat(options("--no-hints").hosting(last).hints()).isFalse();
    }

    private static HostOptions options(String... flags) {
        return CommandLine.populateCommand(new HostOptions(), flags);
    }

    @ParameterizedTest
    @CsvSource({
        "--port,70000,2,--port must be",
        "--scenario,quik-8,2,did you mean",
        "--bot,green=random,2,no seat \"green\"",
        "--bot,red=clever,2,no bot \"clever\"",
        "--strength,fierce,2,no strength \"fierce\"",
        "--key,key.pem,2,--key needs --cert",
        "--cert,missing.pem,1,there is no file missing.pem",
        "--revoke,red,1,holds no hosted game"
    })
    void aWrongCallLeavesNothingBehind(String flag, String value, int status, String error) {
        Path dir = folder.resolve("game");
        CommandRun call = CommandRun.of("host", CommandRun.STRATEGO, "--dir", dir, flag, value);
        assertThat(call.status()).isEqualTo(status);
        assertThat(call.err()).contains(error);
        assertThat(dir).doesNotExist();
    }
}
