package liege.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SoundDesignsTest {
    private static final Path ROOT = Path.of(System.getProperty("liege.root"));
    private static final Path RESOURCES = ROOT.resolve("runtime/src/main/resources/liege");

    private static List<Path> within(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    static Stream<Path> modules() throws IOException {
        return Stream.concat(
                        within(ROOT.resolve("samples")).stream(), within(RESOURCES.resolve("load/templates")).stream())
                .filter(Files::isDirectory);
    }

    @ParameterizedTest
    @MethodSource("modules")
    void noSampleOrTemplateHasAFinding(Path module) throws IOException {
        Loaded loaded = Loaded.from(module);
        assertThat(loaded.rules()).isPresent();
        assertThat(DesignCheck.of(loaded)).isEmpty();
        assertThat(UnseenInPlay.of(loaded, () -> true)).isEmpty();
    }

    @Test
    void theChecksNameOnlySettingsThatThereAre() throws IOException {
        Pattern asked = Pattern.compile("(?:is_steady|is_given|_flaw|repair_setting)\\(\"([\\w-]+)\\.([\\w-]+)\"");
        int found = 0;
        for (Path pack : within(RESOURCES.resolve("engine/packs"))) {
            for (MatchResult name :
                    asked.matcher(Files.readString(pack)).results().toList()) {
                assertThat(Files.readString(pack.resolveSibling(name.group(1) + ".rules")))
                        .as("%s in %s", name.group(), pack.getFileName())
                        .containsPattern(
                                "(?m)^setting (\\w+\\.)?" + name.group(2).replace('-', '_') + "\\b");
                found++;
            }
        }
        assertThat(found).isGreaterThan(50);
    }

    @Test
    void everyPackThatNamesAWinnerSaysSoToTheCheck() throws IOException {
        for (Path pack : within(RESOURCES.resolve("engine/packs"))) {
            String source = Files.readString(pack).replaceAll("#.*", "");
            if (source.contains(" win(") && !pack.endsWith("general-effects.rules")) {
                assertThat(source).as("%s", pack).containsAnyOf("on winnable():", "includes \"scoring\"");
            }
        }
    }
}
