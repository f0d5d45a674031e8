package liege.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.model.Accents;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** One message of the protocol. A field of the wrong type is refused by name, and a null one counts as left out. */
final class ProtocolRequest {
    private static final List<String> FIELDS =
            List.of("op", "scenario", "seed", "options", "seat", "action", "at", "all", "file", "language");

    private final JsonNode fields;

    ProtocolRequest(JsonNode fields) throws Refusal {
        this(fields, List.of());
    }

    /** The further fields are never taken for misspellings. */
    ProtocolRequest(JsonNode fields, List<String> further) throws Refusal {
        if (!fields.isObject()) {
            throw new Refusal("a request is one JSON object, such as {\"op\": \"new\"}");
        }
        for (Map.Entry<String, JsonNode> field : fields.properties()) {
            Optional<String> meant = FIELDS.contains(field.getKey()) || further.contains(field.getKey())
                    ? Optional.empty()
                    : Spelling.closest(field.getKey(), FIELDS);
            // Other fields are the client's own business, but a misspelt one of ours must not pass in silence.
            if (field.getKey().length() > 3 && meant.isPresent() && !fields.has(meant.get())) {
                throw new Refusal("no field \"" + field.getKey() + "\"; did you mean \"" + meant.get() + "\"?");
            }
        }
        this.fields = fields;
    }

    JsonNode fields() {
        return fields;
    }

    private @Nullable JsonNode field(String name, Predicate<JsonNode> fits, String wanted) throws Refusal {
        JsonNode value = fields.hasNonNull(name) ? fields.get(name) : null;
        if (value != null && !fits.test(value)) {
            throw new Refusal("\"" + name + "\" must be " + wanted);
        }
        return value;
    }

    @Nullable
    String optionalText(String name) throws Refusal {
        JsonNode value = field(
                name, each -> each.isTextual() || (each.isIntegralNumber() && name.equals("scenario")), "a string");
        return value == null ? null : name.equals("file") ? value.asText() : Accents.composed(value.asText());
    }

    String text(String name) throws Refusal {
        String value = optionalText(name);
        if (value == null) {
            throw new Refusal("this request needs \"" + name + "\"");
        }
        return value;
    }

    @Nullable
    Long number(String name) throws Refusal {
        JsonNode value = field(
                name,
                each -> each.canConvertToExactIntegral() && each.canConvertToLong(),
                "a whole number of at most 64 bits");
        return value == null ? null : value.asLong();
    }

    boolean has(String name) {
        return fields.hasNonNull(name);
    }

    boolean flag(String name) throws Refusal {
        JsonNode value = field(name, JsonNode::isBoolean, "true or false");
        return value != null && value.asBoolean();
    }

    Seed seed() throws Refusal {
        Long number = number("seed");
        return number == null ? Seed.random() : Seed.of(number);
    }

    Map<String, String> options() throws Refusal {
        JsonNode given = field("options", JsonNode::isObject, "an object");
        Map<String, String> options = new LinkedHashMap<>();
        if (given != null) {
            given.properties().forEach(entry -> options.put(entry.getKey(), typed(entry.getValue())));
        }
        return options;
    }

    private static String typed(JsonNode value) {
        return value.isArray()
                ? value.valueStream().map(ProtocolRequest::typed).collect(Collectors.joining(","))
                : value.isObject() ? value.toString() : value.asText();
    }
}
