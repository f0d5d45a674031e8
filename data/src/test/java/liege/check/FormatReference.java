package liege.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the format's reference page from the schemas. */
final class FormatReference {
    private static final String VALUES = "common.schema.json";

    private static final List<String> TABLE =
            List.of("traits.schema.json", "automation.schema.json", "table.schema.json");

    private final SchemaFiles schemas = new SchemaFiles();
    private final StringBuilder page = new StringBuilder("""
            # Format reference

            Every key of every file. [The module format](format.md) is the guide; this page is made from `schemas/`.
            """);

    String page() {
        for (FileKind kind : FileKind.withSchemas()) {
            String file = kind.schemaFile();
            JsonNode root = schemas.written(file);
            section("## " + root.path("title").asText(), root, file);
            for (String part : file.equals(TABLE.get(2)) ? TABLE : List.of(file)) {
                schemas.written(part)
                        .path("$defs")
                        .properties()
                        .forEach(each -> section("### " + heading(each.getKey()), each.getValue(), part));
            }
        }
        page.append("\n## Values\n\n| Value | Meaning |\n|---|---|\n");
        schemas.written(VALUES)
                .path("$defs")
                .forEach(value -> row(
                        new SchemaForm(value).wanted(),
                        value.path("description").asText()));
        return page.toString();
    }

    private static String heading(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1).replace('-', ' ');
    }

    private void section(String heading, JsonNode schema, String file) {
        page.append("\n")
                .append(heading)
                .append("\n\n")
                .append(schema.path("description").asText());
        if (schema.path("additionalProperties").path("$ref").asText().endsWith("attribute-value")
                && schema.has("properties")) {
            page.append(" Declared attributes go beside these keys.");
        }
        page.append(schema.has("properties") ? "\n\n| Key | Value | Meaning |\n|---|---|---|\n" : "\n");
        for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
            JsonNode resolved = schemas.resolve(property.getValue(), file);
            boolean needed = schema.path("required").toString().contains("\"" + property.getKey() + "\"");
            String fallback = resolved.has("default")
                    ? " Default: `"
                            + resolved.path("default")
                                    .toString()
                                    .replace("\"", "")
                                    .replace(",", ", ") + "`."
                    : "";
            row(
                    "`" + property.getKey() + "`",
                    value(property.getValue(), file),
                    (needed ? "**Needed.** " : "")
                            + resolved.path("description").asText()
                            + fallback);
        }
    }

    private String value(JsonNode schema, String file) {
        String target = schema.path("$ref").asText();
        if (target.matches(".*#/\\$defs/[^/]+") && !target.startsWith(VALUES)) {
            String name = target.substring(target.lastIndexOf('/') + 1);
            return "[" + name.replace('-', ' ') + "](#" + name + ")";
        }
        SchemaForm form = new SchemaForm(schemas.resolve(schema, file));
        if (!form.schema().has("title") && schema.path("additionalProperties").isObject()) {
            return "by id: " + value(schema.path("additionalProperties"), file);
        }
        if (!form.schema().has("title") && schema.has("items")) {
            return "a list: " + value(schema.path("items"), file);
        }
        boolean bounded = !form.schema().has("title") && form.schema().has("minimum");
        if (bounded && form.schema().path("minimum").equals(form.schema().path("maximum"))) {
            return form.schema().path("minimum").asText();
        }
        return form.wanted()
                + (bounded
                        ? ", " + form.schema().path("minimum") + " to "
                                + form.schema().path("maximum")
                        : "");
    }

    private void row(String... cells) {
        page.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }
}
