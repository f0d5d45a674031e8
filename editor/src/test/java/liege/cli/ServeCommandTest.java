package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandTest {
    @TempDir
    Path home;

    @Test
    void theSamplesAreReadyAndAnAcknowledgedMoveOutlastsAKill() throws Exception {
        Path dir = home.resolve("server");
        JsonNode greeting;
        JsonNode red;
        try (HostProcess server = new HostProcess("serve", home.resolve("errors"), "--dir", dir)) {
            greeting = server.greeting();
            HttpRequest start = HttpRequest.newBuilder(
                            URI.create(greeting.get("url").asText() + "api/games"))
                    .header("Authorization", "Bearer " + greeting.get("key").asText())
                    .POST(HttpRequest.BodyPublishers.ofString("{\"module\": \"stratego\", \"scenario\": \"classic\"}"))
                    .build();
            red = new ObjectMapper()
                    .readTree(HttpClient.newHttpClient()
                            .send(start, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .at("/invitations/red");
            HostProcess.Seat seat = new HostProcess.Seat(red);
            String action = seat.ask(Map.of("op", "legal"))
                    .orElseThrow()
                    .at("/actions/0")
                    .asText();
            assertThat(seat.ask(Map.of("op", "do", "action", action))
                            .orElseThrow()
                            .get("at")
                            .asInt())
                    .isEqualTo(1);
            assertThat(server.errors().lines())
                    .singleElement()
                    .asString()
                    .doesNotContain(greeting.get("key").asText());
        }
        try (HostProcess server = new HostProcess("serve", home.resolve("errors"), "--dir", dir, "--port", 0)) {
            JsonNode again = server.greeting();
            assertThat(again.get("key")).isEqualTo(greeting.get("key"));
            URI moved = URI.create(again.get("url").asText().replace("http", "ws"))
                    .resolve(URI.create(red.asText()).getPath());
            assertThat(new HostProcess.Seat(new ObjectMapper().valueToTree(moved))
                            .ask(Map.of("op", "legal"))
                            .orElseThrow()
                            .get("at")
                            .asInt())
                    .isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port 70000,--port must be",
        "--mail-from a@example.org,need --smtp",
        "--smtp smtp://127.0.0.1,--smtp needs --mail-from",
        "--smtp 127.0.0.1 --mail-from a@example.org,a mail server is written",
        "--smtp smtp://ana@127.0.0.1 --mail-from a@example.org,needs --smtp-password-file"
    })
    void aWrongOptionIsRefusedBeforeAnythingIsWritten(String options, String error) {
        Path dir = home.resolve("server");
        CommandRun call = CommandRun.of(Stream.concat(Stream.of("serve", "--dir", dir), Stream.of(options.split(" ")))
                .toArray());
        assertThat(call.err()).contains(error);
        assertThat(dir).doesNotExist();
    }
}
