package liege.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.Seed;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sound requests, mangled at random. Each gets one reply, and a refused one changes nothing. */
class ProtocolFuzzTest extends TestHosts {
    private static final int REQUESTS = Integer.getInteger("requests", 200);
    private static final List<String> SEATS = List.of("red", "blue");
    private static final List<String> OPS = List.of(
            "do",
            "do",
            "do",
            "do",
            "do",
            "do",
            "undo",
            "legal",
            "view",
            "join",
            "module",
            "replay",
            "chat",
            "ask-undo",
            "answer-undo");
    private static final List<String> FIELDS = List.of(
            "op",
            "seat",
            "action",
            "at",
            "all",
            "language",
            "once",
            "name",
            "text",
            "from",
            "step",
            "count",
            "number",
            "agree",
            "x");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "1.5",
            "1e400",
            "2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "[]",
            "{}",
            "\"\"",
            "\"red\"",
            "\"es\"",
            "\"(resign)\"",
            "\"\\u0000\\n\"",
            "\"\\ud800\"",
            "\"{0}$1\\\\\"",
            "\"" + "9".repeat(2_000) + "\"");
    private static final List<String> WORDS = List.of(
            "p1",
            "p2",
            "p1,p2",
            "p99999999999",
            "events",
            "events.deck",
            "b2",
            "red.hand",
            "150,150",
            "NaN,1e999",
            "-1",
            "2",
            "2d6",
            "99999999999",
            "0d0",
            "",
            ",",
            "\ud800",
            "ñ\n");

    private interface Party {
        JsonNode ask(String seat, String message) throws IOException;
    }

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    private static Rules rules(boolean free) {
        return free ? Games.rules(Games.load("")) : COUNTING;
    }

    private static String request(Party party, String seat, Random random) throws IOException {
        JsonNode legal = party.ask(seat, "{\"op\": \"legal\", \"all\": true, \"seat\": \"" + seat + "\"}")
                .get("actions");
        String action = legal.isEmpty()
                ? "add"
                : legal.get(random.nextInt(legal.size())).asText();
        while (action.contains("<")) {
            action = action.replaceFirst("<[^>]*>", any(WORDS, random));
        }
        ObjectNode request = ProtocolJson.object()
                .put("op", any(OPS, random))
                .put("seat", seat)
                .put("action", action.startsWith("finish") ? "roll 1d6" : action)
                .put("text", any(WORDS, random))
                .put("number", 1 + random.nextInt(3))
                .put("agree", random.nextBoolean());
        while (random.nextInt(3) == 0) {
            request.putRawValue(any(FIELDS, random), new RawValue(any(VALUES, random)));
        }
        StringBuilder text = new StringBuilder(request.toString().replace("\ud800", "\\ud800"));
        while (random.nextInt(6) == 0) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), any(List.of("\"", "{", "\\", ",", "é", " ", "0"), random));
        }
        return text.toString();
    }

    private static void fuzz(Party party) throws IOException {
        Random random = new Random(Long.getLong("seed", 1));
        int granted = 0;
        for (int sent = 0; sent < REQUESTS; sent++) {
            String seat = any(SEATS, random);
            String view = "{\"op\": \"view\", \"seat\": \"" + seat + "\"}";
            JsonNode before = party.ask(seat, view);
            String request = request(party, seat, random);
            JsonNode reply = party.ask(seat, request);
            if (reply.get("ok").asBoolean()) {
                granted++;
            } else {
                assertThat(reply.get("error").asText()).as(request).isNotBlank().doesNotContain("went wrong");
                assertThat(party.ask(seat, view)).as(request).isEqualTo(before);
            }
        }
        assertThat(granted).isBetween(REQUESTS / 10, REQUESTS * 9 / 10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theRefereeAnswersAnything(boolean free) throws IOException {
        Referee referee = new Referee(rules(free));
        referee.answer("{\"op\": \"new\", \"seed\": 1}");
        fuzz((seat, message) -> ProtocolJson.parse(referee.answer(message)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theHostAnswersAnythingAndItsFolderAndClientsKeepUp(boolean free) throws Exception {
        start(rules(free).start(null, Map.of(), Seed.of(1)), HostSettings.LOCAL);
        Guest watching = guest("red");
        Map<String, Plain> seats = Map.of("red", plain("red"), "blue", plain("blue"));
        fuzz((seat, message) -> {
            seats.get(seat).send(message);
            return seats.get(seat).reply();
        });
        assertThat(notices).isEmpty();
        Game kept = HostedDescription.in(dir()).orElseThrow().game();
        assertThat(kept.length()).isPositive();
        assertThat(Guest.done(watching.client.replay(Integer.MAX_VALUE))).isEqualTo(kept.view("red"));
    }
}
