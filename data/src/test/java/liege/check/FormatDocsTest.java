package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

class FormatDocsTest {
    private static final SchemaRegistry PLAIN = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    @Test
    void theReferenceIsUpToDate() throws IOException {
        Path file = SamplesTest.root().resolve("docs/format-reference.md");
        String page = new FormatReference().page();
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(file, page);
        }
        assertThat(Files.readString(file))
                .as("rewrite it with: mvn -q test -pl data -am -Dtest=FormatDocsTest -Drewrite")
                .isEqualTo(page);
    }

    @Test
    void theGuidesExamplesMakeAModuleWithoutAProblem() throws IOException {
        Sketch sketch = new Sketch();
        Pattern.compile("(?s)```yaml\n# ([\\w/.-]+\\.yaml)\n(.*?)```")
                .matcher(Files.readString(SamplesTest.root().resolve("docs/format.md")))
                .results()
                .forEach(example -> sketch.with(example.group(1), example.group(2)));
        sketch.with("art/west.png", "").with("art/east.png", "");
        assertThat(sketch.module().maps()).hasSize(4);
    }

    @Test
    void theSchemasAreValidAndDescribeEveryKey() {
        for (FileKind kind : FileKind.withSchemas()) {
            assertThat(PLAIN.getSchema(SchemaLocation.of("https://json-schema.org/draft/2020-12/schema"))
                            .validate(new SchemaFiles().written(kind.schemaFile())))
                    .isEmpty();
            assertDescribed(Schemas.form(kind).schema());
        }
    }

    private static void assertDescribed(JsonNode schema) {
        assertThat(schema.path("description").asText()).as(schema::toString).endsWith(".");
        schema.path("properties").forEach(FormatDocsTest::assertDescribed);
        Stream.of("items", "additionalProperties")
                .map(schema::path)
                .filter(JsonNode::isObject)
                .forEach(FormatDocsTest::assertDescribed);
    }

    @Test
    void aTextEditorsOwnValidatorAcceptsTheSamples() throws IOException {
        LoaderOptions options = new LoaderOptions();
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        // Editors read YAML 1.2, in which "on" is a word.
        Resolver current = new Resolver() {
            @Override
            public void addImplicitResolver(Tag tag, Pattern regexp, String first, int limit) {
                super.addImplicitResolver(
                        tag, tag.equals(Tag.BOOL) ? Pattern.compile("true|false") : regexp, first, limit);
            }
        };
        DumperOptions unused = new DumperOptions();
        Yaml reader = new Yaml(new SafeConstructor(options), new Representer(unused), unused, options, current);
        for (Path sample : SamplesTest.samples()) {
            for (String path : ModuleFiles.open(sample).paths()) {
                for (FileKind kind : FileKind.withSchemas()) {
                    if (path.matches(kind == FileKind.MANIFEST ? "module.yaml" : kind.folder() + "/.*yaml")) {
                        Object plain = reader.load(Files.readString(sample.resolve(path)));
                        assertThat(PLAIN.getSchema(SchemaLocation.of("classpath:liege/schemas/" + kind.schemaFile()))
                                        .validate(new ObjectMapper().writeValueAsString(plain), InputFormat.JSON))
                                .as(path)
                                .isEmpty();
                    }
                }
            }
        }
    }
}
