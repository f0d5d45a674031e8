package liege.web.page;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A scene as a page has it. Its pieces, places and spots are many and seldom change, so they are compared as records, and
 * only those that differ are turned into JSON.
 *
 * @param rest all but those
 * @param many those, by their paths in the JSON
 */
record SentScene(JsonNode rest, Map<List<String>, Map<String, ?>> many) {
    static final SentScene NONE = new SentScene(PageJson.object(), Map.of());

    private static final ObjectMapper REST =
            PageJson.mapper().addMixIn(Scene.class, Rest.class).addMixIn(MapScene.class, Rest.class);

    @JsonIgnoreProperties({"pieces", "places", "spots"})
    private interface Rest {}

    static SentScene of(Scene scene) {
        Map<List<String>, Map<String, ?>> many = new HashMap<>();
        many.put(List.of("pieces"), scene.pieces());
        many.put(List.of("places"), scene.places());
        scene.maps().forEach((id, map) -> many.put(List.of("maps", id, "spots"), map.spots()));
        return new SentScene(REST.valueToTree(scene), many);
    }

    /** The merge patch that turns this scene into another. */
    ObjectNode patchTo(SentScene next) {
        ObjectNode patch = PageJson.patch(rest, next.rest).deepCopy();
        next.many.forEach((path, after) -> {
            ObjectNode changes = changes(many.getOrDefault(path, Map.of()), after);
            if (!changes.isEmpty() || !many.containsKey(path)) {
                ObjectNode parent = patch;
                for (String key : path.subList(0, path.size() - 1)) {
                    parent = parent.withObjectProperty(key);
                }
                parent.set(path.get(path.size() - 1), changes);
            }
        });
        return patch;
    }

    private static ObjectNode changes(Map<String, ?> before, Map<String, ?> after) {
        ObjectNode changes = PageJson.object();
        before.keySet().stream().filter(key -> !after.containsKey(key)).forEach(changes::putNull);
        after.forEach((key, now) -> {
            Object was = before.get(key);
            if (!now.equals(was)) {
                changes.set(
                        key, was == null ? PageJson.tree(now) : PageJson.patch(PageJson.tree(was), PageJson.tree(now)));
            }
        });
        return changes;
    }
}
