package liege.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.yaml.Node;

/** Holds a file against its schema. */
final class Schemas {
    private record Loaded(SchemaForm form, Schema validator) {}

    private static final Map<FileKind, Loaded> ALL = load();

    private Schemas() {}

    private static Map<FileKind, Loaded> load() {
        SchemaRegistryConfig lazy =
                SchemaRegistryConfig.builder().preloadSchema(false).build();
        SchemaRegistry registry = SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12, builder -> builder.schemaRegistryConfig(lazy));
        SchemaFiles files = new SchemaFiles();
        Map<FileKind, Loaded> all = new EnumMap<>(FileKind.class);
        for (FileKind kind : FileKind.withSchemas()) {
            JsonNode schema = files.resolved(kind.schemaFile());
            all.put(kind, new Loaded(new SchemaForm(schema), registry.getSchema(schema)));
        }
        return Collections.unmodifiableMap(all);
    }

    static SchemaForm form(FileKind kind) {
        return Objects.requireNonNull(ALL.get(kind)).form();
    }

    /** Reports and rejects what does not fit. A key that is needed may come from the files {@code beneath}. */
    static void check(FileKind kind, Node root, List<Node> beneath, ProblemList report) {
        if (report.isRejected(root)) {
            return;
        }
        Loaded loaded = Objects.requireNonNull(ALL.get(kind));
        for (Error error : loaded.validator().validate(loaded.form().json(root))) {
            new SchemaMismatch(loaded.form(), root, beneath, error, report).report();
        }
    }
}
