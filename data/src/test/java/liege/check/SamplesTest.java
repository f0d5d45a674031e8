package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import liege.model.Kind;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    static Path root() {
        return Path.of(System.getProperty("liege.root"));
    }

    static List<Path> samples() throws IOException {
        try (Stream<Path> folders = Files.list(root().resolve("samples"))) {
            return folders.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everySampleReadsWithoutAProblem(Path sample) throws IOException {
        assertThat(ModuleReader.read(ModuleFiles.open(sample)).problems()).isEmpty();
    }

    @Test
    void strategoHasItsBoardItsArmiesAndItsQuickGames() throws IOException {
        Module module = ModuleReader.read(ModuleFiles.open(root().resolve("samples/stratego")))
                .module();
        assertThat(module.spaces())
                .hasSize(100)
                .filteredOn(space -> "lake".equals(space.terrain()))
                .hasSize(8);
        assertThat(module.spaces())
                .filteredOn(space -> "red-camp".equals(space.region()))
                .hasSize(40);
        assertThat(module.maps().get(0).connections()).hasSize(180);
        assertThat(module.scenarios())
                .map(scenario -> scenario.id() + " "
                        + module.under(scenario).kinds().stream()
                                .mapToInt(Kind::count)
                                .sum())
                .containsExactly("classic 40", "quick-8 8", "quick-10 10");
    }
}
