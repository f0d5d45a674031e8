package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.load.Loaded;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SampleExamplesTest {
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
