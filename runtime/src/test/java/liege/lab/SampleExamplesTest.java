package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.load.Loaded;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class SampleExamplesTest {
    @Test
    void theManualsExampleHoldsAndFailsAsItSays() throws IOException {
        Path root = Path.of(System.getProperty("liege.root"));
        String page = Files.readString(root.resolve("docs/examples.md"));
        String yaml = page.split("```yaml\n", -1)[1].split("```", -1)[0];
        ModuleFiles stratego = ModuleFiles.open(root.resolve("samples/stratego"));
        ExampleRunner runner = new ExampleRunner(Loaded.from(stratego).rules().orElseThrow());
        Function<String, List<Problem>> run = text -> ModuleReader.examples(
                        stratego.with(Map.of("examples/moves.yaml", text.getBytes(StandardCharsets.UTF_8))))
                .examples()
                .stream()
                .flatMap(example -> runner.run(example).stream())
                .toList();
        assertThat(run.apply(yaml)).isEmpty();
        assertThat(run.apply(yaml.replace("{piece: sergeant, owner: blue}", "{piece: bomb, owner: blue}")))
                .singleElement()
                .satisfies(failure -> assertThat(page).contains(failure.toString()));
    }

    @TestFactory
    List<DynamicTest> everySamplesExamplesHold() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> samples = Files.list(Path.of(System.getProperty("liege.root"), "samples"))) {
            for (Path sample : samples.filter(each -> Files.isDirectory(each.resolve("examples")))
                    .sorted()
                    .toList()) {
                Loaded loaded = Loaded.from(sample);
                Examples read = ModuleReader.examples(loaded.files());
                assertThat(loaded.rules()).as(loaded.problems()::toString).isPresent();
                assertThat(read.problems()).isEmpty();
                assertThat(read.examples()).isNotEmpty();
                ExampleRunner runner = new ExampleRunner(loaded.rules().orElseThrow());
                read.examples()
                        .forEach(example -> tests.add(DynamicTest.dynamicTest(
                                sample.getFileName() + ": " + ExampleRunner.title(example),
                                () -> assertThat(runner.run(example)).isEmpty())));
            }
        }
        return tests;
    }
}
