package liege.check;

import static liege.text.ProblemWords.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.yaml.Node;

/** What a schema asks of one value. A form with no schema allows anything. */
record SchemaForm(JsonNode schema) {
    SchemaForm property(String key) {
        JsonNode defined = schema.path("properties").get(key);
        return new SchemaForm(defined != null ? defined : schema.path("additionalProperties"));
    }

    SchemaForm item(int index) {
        return new SchemaForm(
                schema.has("prefixItems") ? schema.path("prefixItems").path(index) : schema.path("items"));
    }

    boolean defines(String key) {
        return schema.path("properties").has(key);
    }

    List<String> keys() {
        return schema.path("properties").properties().stream()
                .map(Map.Entry::getKey)
                .toList();
    }

    boolean allows(String type) {
        JsonNode types = schema.path("type");
        for (JsonNode each : types) {
            if (each.asText().equals(type)) {
                return true;
            }
        }
        return types.asText().equals(type);
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        schema.path("enum").forEach(word -> words.add(word.asText()));
        return words;
    }

    JsonNode fallback() {
        return schema.path("default");
    }

    /** What is wanted here, for the middle of a sentence. */
    String wanted() {
        if (schema.has("title")) {
            return say(schema.path("title").asText());
        }
        if (schema.has("enum")) {
            return ProblemList.either(words());
        }
        if (allows("object")) {
            return schema.has("propertyNames") ? say("entries by id") : say("keys with values");
        }
        if (allows("array")) {
            return say("a list");
        }
        return allows("boolean") ? say("true or false") : allows("integer") ? say("a whole number") : say("a number");
    }

    /** Whether a node says nothing. Where a text is wanted, {@code null} is a text like any other. */
    boolean isNothing(Node node) {
        return node instanceof Node.Scalar scalar
                && (scalar.isAbsent() || (Scalars.isNull(scalar) && !allows("string")))
                && allows("null");
    }

    /** The JSON that a node stands for here. A scalar is text unless this form wants something else. */
    JsonNode json(Node node) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (node instanceof Node.Mapping mapping) {
            ObjectNode object = nodes.objectNode();
            mapping.byKey()
                    .forEach((key, entry) -> object.set(key, property(key).json(entry.value())));
            return object;
        }
        if (node instanceof Node.Sequence sequence) {
            ArrayNode array = nodes.arrayNode();
            sequence.items().forEach(item -> array.add(item(array.size()).json(item)));
            return array;
        }
        String text = ((Node.Scalar) node).text();
        if (isNothing(node)) {
            return nodes.nullNode();
        }
        if (allows("string")) {
            return nodes.textNode(text);
        }
        Optional<JsonNode> typed = allows("boolean")
                ? Scalars.flag(text).map(nodes::booleanNode)
                : Scalars.number(text)
                        .map(number -> number == number.longValue()
                                ? nodes.numberNode(number.longValue())
                                : nodes.numberNode(number));
        return typed.orElseGet(() -> nodes.textNode(text));
    }
}
