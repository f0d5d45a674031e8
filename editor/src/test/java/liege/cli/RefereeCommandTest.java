package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeCommandTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Requests are written with single quotes, and the replies come back as their lines. */
    private static List<String> talk(List<String> requests) {
        InputStream real = System.in;
        try {
            System.setIn(new ByteArrayInputStream(
                    String.join("\n", requests).replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
            CommandRun call = CommandRun.of("referee", CommandRun.STRATEGO);
            assertThat(call.status()).isZero();
            assertThat(call.out().lines()).hasSameSizeAs(requests);
            return call.out().lines().toList();
        } finally {
            System.setIn(real);
        }
    }

    private static String doing(String decision) {
        String[] parts = decision.split(" ", 2);
        return "{'op': 'do', 'seat': '" + parts[0] + "', 'action': '" + parts[1] + "'}";
    }

    static Path shared(String name) {
        Path file = CommandRun.ROOT.resolve("../shared/stratego").resolve(name);
        assumeTrue(Files.exists(file), "the public test data is not beside the project");
        return file;
    }

    @Test
    void gamesThatPeoplePlayedReplayToTheirRecordedEndings() throws IOException {
        List<String> requests = new ArrayList<>();
        Map<Integer, JsonNode> endings = new TreeMap<>();
        for (String line : Files.readAllLines(shared("games.jsonl"))) {
            JsonNode game = JSON.readTree(line);
            requests.add("{'op': 'new', 'scenario': 'classic', 'options': {'two-square': false}}");
            game.get("decisions").forEach(decision -> requests.add(doing(decision.asText())));
            endings.put(requests.size() - 1, game);
        }
        List<String> replies = talk(requests);

        assertThat(replies.stream().filter(reply -> !reply.startsWith("{\"ok\":true")))
                .isEmpty();
        assertThat(endings).isNotEmpty();
        for (Map.Entry<Integer, JsonNode> ending : endings.entrySet()) {
            JsonNode game = ending.getValue();
            JsonNode result = JSON.readTree(replies.get(ending.getKey())).get("result");
            String reason = result.path("reason").asText();
            assertThat(
                            result.isNull()
                                    ? "open"
                                    : reason.endsWith("Flag")
                                            ? "flag"
                                            : reason.endsWith("cannot move") ? "no-moves" : reason)
                    .as(game.get("id").asText())
                    .isEqualTo(game.get("ending").asText());
            assertThat(result.path("winners").path(0).textValue())
                    .isEqualTo(result.isNull() ? null : game.get("winner").asText());
        }
    }

    @Test
    void bluesBytesAreTheSameWhateverRedDeployedUntilAFight() {
        List<List<String>> views = new ArrayList<>();
        for (String red : List.of(
                "marshal a4 general b1 miner c1 scout d1 scout e1 spy f1 bomb g1 flag h1",
                "flag b1 bomb c1 spy a4 scout h1 scout g1 miner f1 general e1 marshal d1")) {
            List<String> decisions = new ArrayList<>();
            Pattern.compile("\\w+ \\w+")
                    .matcher(red)
                    .results()
                    .forEach(each -> decisions.add("red place " + each.group()));
            Pattern.compile("\\w+ \\w+")
                    .matcher("general a7 marshal b9 miner c9 scout d9 scout e9 spy f9 bomb g9 flag h9")
                    .results()
                    .forEach(each -> decisions.add("blue place " + each.group()));
            decisions.addAll(List.of("red ready", "blue ready", "red move a4 a5", "blue move a7 a6", "red move a5 a6"));
            List<String> requests = new ArrayList<>(List.of("{'op': 'new', 'scenario': 'quick-8', 'seed': 5}"));
            decisions.forEach(decision -> requests.addAll(List.of(doing(decision), "{'op': 'view', 'seat': 'blue'}")));
            views.add(talk(requests));
        }
        int last = views.get(0).size() - 1;
        assertThat(views.get(0).subList(0, last))
                .isEqualTo(views.get(1).subList(0, last))
                .allMatch(reply -> reply.startsWith("{\"ok\":true"));
        assertThat(views.get(0).get(last))
                .contains("Red's Marshal")
                .isNotEqualTo(views.get(1).get(last));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            not json                                                       | not JSON
            {'op': 'new'} {'op': 'new'}                                    | not JSON
            [1]                                                            | one JSON object
            {}                                                             | needs \\"op\\"
            {'op': 'new', 'sead': 1}                                       | did you mean
            {'op': 'dance'}                                                | no op
            {'op': 'new', 'scenario': 'clasic'}                            | did you mean
            {'op': 'new', 'seed': 'x'}                                     | whole number
            {'op': 'new', 'options': {'move-limit': -1}}                   | from 0 to
            {'op': 'new', 'options': {'first': 'green'}}                   | one of red, blue, random
            {'op': 'legal', 'seat': 'green'}                               | no seat
            {'op': 'do', 'seat': 'red', 'action': 7}                       | must be a string
            {'op': 'do', 'seat': 'red', 'action': 'ready'}                 | Place all your pieces
            {'op': 'do', 'seat': 'red', 'action': 'place spy b1', 'at': 0} | stale
            {'op': 'undo', 'seat': 'blue'}                                 | nothing to undo
            {'op': 'load', 'file': 'no such.game'}                         | does not exist
            """)
    void aRefusalChangesNothingAndTheRefereeGoesOn(String request, String words) {
        String view = "{'op': 'view', 'seat': 'red'}";
        List<String> replies = talk(List.of("{'op': 'new'}\r", doing("red place flag a1"), view, request, view));
        assertThat(replies.get(3)).startsWith("{\"ok\":false,\"error\":").contains(words);
        assertThat(replies.get(4)).isEqualTo(replies.get(2)).contains("\"kind\":\"flag\"");
    }

    @Test
    void aGameIsListedUndoneSavedResignedAndLoaded(@TempDir Path folder) {
        String file = folder.resolve("x.game").toString().replace("\\", "/");
        List<String> replies = talk(List.of(
                "{'op': 'legal', 'seat': 'red'}",
                "{'op': 'new'}",
                doing("red fill"),
                "{'op': 'legal', 'seat': 'red'}",
                "{'op': 'legal', 'seat': 'red', 'all': true}",
                "{'op': 'do', 'seat': 'red', 'action': 'ready', 'at': 1}",
                "{'op': 'undo', 'seat': 'red'}",
                "{'op': 'save', 'file': '" + file + "'}",
                "{'op': 'resign', 'seat': 'blue'}",
                "{'op': 'load', 'file': '" + file + "'}"));
        assertThat(replies.get(0)).contains("no game yet");
        assertThat(replies.get(3)).contains("\"actions\":[\"ready\"]");
        assertThat(replies.get(4)).contains("\"swap a1 b1\"", "\"take-back a1\"", "\"clear\"");
        assertThat(replies.get(5)).isEqualTo("{\"ok\":true,\"toAct\":[\"blue\"],\"result\":null,\"at\":2}");
        assertThat(replies.get(6)).isEqualTo("{\"ok\":true,\"toAct\":[\"red\",\"blue\"],\"result\":null,\"at\":1}");
        assertThat(replies.get(8)).contains("\"toAct\":[],\"result\":{\"winners\":[\"red\"]");
        assertThat(replies.get(9)).isEqualTo("{\"ok\":true,\"toAct\":[\"red\",\"blue\"],\"result\":null}");
    }
}
