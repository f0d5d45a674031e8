package liege.check;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Loads the schemas that Liege ships, with every {@code $ref} replaced by what it names. */
final class SchemaFiles {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final JsonFactory json = new JsonFactory();
    private final Map<String, JsonNode> files = new HashMap<>();

    JsonNode resolved(String file) {
        return resolve(written(file), file);
    }

    JsonNode written(String file) {
        return files.computeIfAbsent(file, this::load);
    }

    JsonNode resolve(JsonNode node, String file) {
        if (node.isArray()) {
            ArrayNode items = NODES.arrayNode();
            node.forEach(item -> items.add(resolve(item, file)));
            return items;
        }
        if (!node.isObject()) {
            return node;
        }
        ObjectNode result = NODES.objectNode();
        if (node.has("$ref")) {
            String[] target = node.path("$ref").asText().split("#");
            String home = target[0].isEmpty() ? file : target[0];
            result.setAll((ObjectNode) resolve(written(home).at(target[1]), home));
        }
        for (Map.Entry<String, JsonNode> property : node.properties()) {
            if (!property.getKey().startsWith("$")) {
                result.set(property.getKey(), resolve(property.getValue(), file));
            }
        }
        return result;
    }

    private JsonNode load(String file) {
        try (InputStream in = SchemaFiles.class.getResourceAsStream("/liege/schemas/" + file);
                JsonParser parser = json.createParser(Objects.requireNonNull(in, file))) {
            parser.nextToken();
            return tree(parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An ObjectMapper would do this, but starting one takes as long as checking a whole module. */
    private static JsonNode tree(JsonParser parser) throws IOException {
        if (parser.isExpectedStartObjectToken()) {
            ObjectNode object = NODES.objectNode();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                object.set(key, tree(parser));
            }
            return object;
        }
        if (parser.isExpectedStartArrayToken()) {
            ArrayNode array = NODES.arrayNode();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(tree(parser));
            }
            return array;
        }
        return switch (parser.currentToken()) {
            case VALUE_NUMBER_INT -> NODES.numberNode(parser.getIntValue());
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.textNode(parser.getText());
        };
    }
}
