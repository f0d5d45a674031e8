package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountingCommandsTest {
    @TempDir
    Path folder;

    @Test
    void perftGivesTheCountsThatOtherProgramsAgreeOn() throws IOException {
        JsonNode positions = new ObjectMapper()
                .readTree(RefereeCommandTest.shared("perft.json").toFile());
        assertThat(positions.findParents("counts")).isNotEmpty();
        for (JsonNode position : positions.findParents("counts")) {
            Path after = Files.write(
                    folder.resolve("after.txt"),
                    position.get("decisions")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
            JsonNode counts = position.get("counts");
            assertThat(CommandRun.of(
                                    "perft",
                                    CommandRun.STRATEGO,
                                    "--depth",
                                    counts.size(),
                                    "--option",
                                    "two-square=false",
                                    "--after",
                                    after)
                            .out()
                            .lines())
                    .containsExactlyElementsOf(IntStream.range(0, counts.size())
                            .mapToObj(depth -> (depth + 1) + " " + counts.get(depth))
                            .toList());
        }
    }

    @Test
    void perftCountsTheFirstSeatsPlacementsAndNoConveniences() throws IOException {
        Path after = Files.write(
                folder.resolve("after.txt"),
                "# a start\r\n\r\nred  place flag a1 \r\n".getBytes(StandardCharsets.UTF_16));
        assertThat(CommandRun.of("perft", CommandRun.STRATEGO, "--depth", 1, "--after", after)
                        .out()
                        .lines())
                .containsExactly("1 " + 11 * 39);
    }

    @Test
    void anIllegalDecisionInTheFileIsNamedByItsLine() throws IOException {
        CommandRun call = CommandRun.of(
                "perft",
                CommandRun.STRATEGO,
                "--depth",
                1,
                "--after",
                Files.writeString(folder.resolve("after.txt"), "red place flag a1\nred place flag a2\n"));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("after.txt:2: You have no Flag left");
    }

    @Test
    void aSimulationGivesTheSameBytesWhateverTheThreads() throws IOException {
        Function<String, CommandRun> run = more -> CommandRun.of(Stream.concat(
                        Stream.of("simulate", CommandRun.STRATEGO),
                        Stream.of(("--games 12 --json --option move-limit=700 " + more).split(" ")))
                .toArray());
        CommandRun call = run.apply("--seed 3 --threads 1 --bots random,random");
        assertThat(run.apply("--seed 3 --threads 3").out())
                .isEqualTo(call.out())
                .isNotEqualTo(run.apply("--seed 4").out());
        JsonNode tally = call.json();
        assertThat(tally.at("/wins/red").asInt()
                        + tally.at("/wins/blue").asInt()
                        + tally.get("draws").asInt())
                .isEqualTo(12);
        assertThat(tally.get("failures")).isEmpty();
    }

    @Test
    void aSimulationReportsARuleThatFails() throws IOException {
        CommandRun.of("new", folder, "--template", "grid");
        Files.createDirectory(folder.resolve("rules"));
        Files.writeString(
                folder.resolve("rules/slip.rules"), "on turn_ended(seat):\n    x = 1 // (turns.played - 3)\n");
        CommandRun call = CommandRun.of("simulate", folder, "--games", 2, "--json");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.json().get("failures"))
                .hasSize(2)
                .allMatch(failure -> failure.get("error").asText().startsWith("rules/slip.rules:2:"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "perft --depth 0",
                "perft --depth 1 --option tow-square=true",
                "simulate --games 0",
                "simulate --games 1 --bots random",
                "simulate --games 1 --bots random,oracle"
            })
    void aWrongCallEndsWithStatusTwo(String words) {
        CommandRun call = CommandRun.of(Stream.concat(Stream.of(words.split(" ")), Stream.of(CommandRun.STRATEGO))
                .toArray());
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
    }
}
