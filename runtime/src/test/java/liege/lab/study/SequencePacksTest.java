package liege.lab.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.Games;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.lab.ExampleRunner;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case is a file of three parts, laid over one small module: its packs, its events and its examples. */
class SequencePacksTest {
    private static final Path CASES = Games.ROOT.resolve("runtime/src/test/resources/sequences");
    private static final Path BASE = CASES.resolve("base");

    static List<String> cases() throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
        }
    }

    private static Loaded load(String text, String roster) throws IOException {
        String[] parts = text.split("(?m)^---\\R", -1);
        Map<String, String> files = Map.of(
                "module.yaml",
                Files.readString(BASE.resolve("module.yaml")) + parts[0],
                "pieces/army.yaml",
                roster + Files.readString(BASE.resolve("pieces/army.yaml")),
                "decks/orders.yaml",
                parts[0].contains("deck: orders")
                        ? Files.readString(BASE.resolve("decks/orders.yaml"))
                        : "cards: {blank: {}}",
                "rules/events.yaml",
                parts[1],
                "examples/all.yaml",
                parts[2]);
        return Loaded.from(ModuleFiles.open(BASE)
                .with(files.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, file -> file.getValue().getBytes(StandardCharsets.UTF_8)))));
    }

    @TestFactory
    Stream<DynamicTest> theExamplesHold() throws IOException {
        Stream.Builder<DynamicTest> tests = Stream.builder();
        for (String name : cases()) {
            Loaded loaded = load(Files.readString(CASES.resolve(name)), "");
            Examples read = ModuleReader.examples(loaded.files());
            assertThat(read.problems()).as(name).isEmpty();
            assertThat(read.examples()).as(name).isNotEmpty();
            ExampleRunner runner = new ExampleRunner(Games.rules(loaded));
            read.examples()
                    .forEach(example -> tests.add(DynamicTest.dynamicTest(
                            ExampleRunner.title(example),
                            () -> assertThat(runner.run(example)).isEmpty())));
        }
        return tests.build();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void randomPlayWithHiddenUnitsFindsNoFaultAndNoLeak(String name) throws Exception {
        Loaded loaded = load(Files.readString(CASES.resolve(name)), "seen-by: owner\n");
        assertThat(loaded.problems()).isEmpty();
        assertThat(new FaultHunt(PreparedPlan.of(loaded, Planted.PLAN)).run(0.03))
                .extracting(FaultHunt.Finding::problem)
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    card-driven: {deck: orders} | chit-pull: {cup: chits}
                    card-driven: {deck: orders} | action-points:
                    chit-pull: {cup: chits}     | action-points:
                    phases:                     | turns:
                    """)
    void twoSequencesThatCannotWorkTogetherSaySo(String one, String other) throws IOException {
        assertThat(load("  calendar: {last: 1}\n  tracks:\n  " + one + "\n  " + other + "\n---\n---\n", "")
                        .problems())
                .first()
                .asString()
                .contains("module.yaml", "cannot work together");
    }
}
