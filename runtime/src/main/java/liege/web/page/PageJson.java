package liege.web.page;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The JSON that goes to and from the page. What is null is left out, and a list that is left out is empty. */
final class PageJson {
    private static final ObjectMapper JSON = mapper();

    private PageJson() {}

    static ObjectMapper mapper() {
        ObjectMapper json = new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);
        json.configOverride(List.class).setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL));
        return json;
    }

    static JsonNode tree(Object value) {
        return JSON.valueToTree(value);
    }

    static <T> T read(JsonNode node, Class<T> type) throws JsonProcessingException {
        return JSON.treeToValue(node, type);
    }

    static Map<String, Object> options(String text) {
        try {
            return Objects.requireNonNullElse(
                    JSON.readValue(text, new TypeReference<Map<String, Object>>() {}), Map.of());
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("the options are not a JSON object", e);
        }
    }

    static ObjectNode object() {
        return JSON.createObjectNode();
    }

    /** The merge patch of RFC 7386 that turns one object into another. */
    static ObjectNode patch(JsonNode before, JsonNode after) {
        ObjectNode patch = object();
        before.properties().stream()
                .filter(field -> !after.has(field.getKey()))
                .forEach(field -> patch.putNull(field.getKey()));
        for (Map.Entry<String, JsonNode> field : after.properties()) {
            JsonNode was = before.path(field.getKey());
            JsonNode now = field.getValue();
            if (!now.equals(was)) {
                patch.set(field.getKey(), now.isObject() && was.isObject() ? patch(was, now) : now);
            }
        }
        return patch;
    }

    /** To a tenth, which is finer than any screen shows a map. */
    static double rounded(double number) {
        return Math.round(number * 10) / 10.0;
    }

    /** As CSS spells it. */
    static String colour(Color colour) {
        return String.format("#%06x%02x", colour.getRGB() & 0xffffff, colour.getAlpha());
    }

    /** Left, top, width and height. */
    static List<Double> box(Rectangle2D area) {
        return Stream.of(area.getX(), area.getY(), area.getWidth(), area.getHeight())
                .map(PageJson::rounded)
                .toList();
    }
}
