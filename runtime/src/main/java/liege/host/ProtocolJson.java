package liege.host;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import liege.engine.Game;
import liege.engine.Refusal;
import org.jspecify.annotations.Nullable;

/** The JSON that the referee, the host and the client have in common. */
final class ProtocolJson {
    private static final ObjectMapper JSON = mapper();

    private ProtocolJson() {}

    private static ObjectMapper mapper() {
        ObjectMapper json = new ObjectMapper()
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        for (Class<?> container : List.of(List.class, Map.class)) {
            json.configOverride(container).setSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));
        }
        return json;
    }

    static ObjectNode object() {
        return JSON.createObjectNode();
    }

    static JsonNode tree(@Nullable Object value) {
        return JSON.valueToTree(value);
    }

    static byte[] bytes(Object value) throws IOException {
        return JSON.writeValueAsBytes(value);
    }

    static JsonNode parse(String text) throws JsonProcessingException {
        return JSON.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    /** Fields that a later release may have added are passed over. */
    static <T> T read(JsonNode node, Class<T> type) throws IOException {
        if (!node.isObject()) {
            throw new IOException("an object is missing");
        }
        return JSON.treeToValue(node, type);
    }

    static String refusal(String reason) {
        return object().put("ok", false).put("error", reason).toString();
    }

    static ViewJson views() {
        return new ViewJson(JSON);
    }

    /** Adds what every reply that is {@code ok} holds. */
    static void standing(ObjectNode reply, Game game) {
        ViewJson.texts(reply.putArray("toAct"), game.toAct().stream());
        reply.set("result", views().of(game.result()));
    }

    /** The seat, unless its request was written for an earlier position. */
    static String fresh(Game game, String seat, ProtocolRequest request) throws Refusal {
        Long at = request.number("at");
        if (at != null && at != game.made(seat)) {
            throw new Refusal("this request is stale: it is at " + at + ", but " + seat + " has made " + game.made(seat)
                    + " decisions");
        }
        return seat;
    }
}
