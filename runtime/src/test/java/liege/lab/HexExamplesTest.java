package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.Games;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.load.Loaded;
import liege.load.Templates;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class HexExamplesTest {
    @TestFactory
    List<DynamicTest> theTemplatesExamplesHoldAndSoDoThoseOfEverySetting(@TempDir Path folder) throws IOException {
        Templates.create("hex", folder);
        Map<String, byte[]> variants = new HashMap<>();
        try (Stream<Path> files = Files.list(Games.ROOT.resolve("runtime/src/test/resources/hex"))) {
            for (Path file : files.toList()) {
                variants.put("examples/" + file.getFileName(), Files.readAllBytes(file));
            }
        }
        Loaded loaded = Loaded.from(ModuleFiles.open(folder).with(variants));
        assertThat(loaded.module().rules()).isEmpty();
        Examples read = ModuleReader.examples(loaded.files());
        assertThat(read.problems()).isEmpty();
        assertThat(read.examples()).hasSizeGreaterThan(80);
        ExampleRunner runner = new ExampleRunner(Games.rules(loaded));
        return read.examples().stream()
                .map(example -> DynamicTest.dynamicTest(
                        ExampleRunner.title(example),
                        () -> assertThat(runner.run(example)).isEmpty()))
                .toList();
    }
}
