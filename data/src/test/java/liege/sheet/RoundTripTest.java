package liege.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
    static List<Path> samples() throws IOException {
        try (Stream<Path> all = Files.list(Path.of(System.getProperty("liege.root"), "samples"))) {
            return all.filter(folder -> Files.exists(folder.resolve("module.yaml")))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void exportingAndImportingEveryTableOfASampleChangesNoByte(Path sample) throws IOException {
        SheetImport importing = new SheetImport(ModuleFiles.open(sample), ModuleReader::read);
        int rows = 0;
        for (SheetKind contents : SheetKind.values()) {
            for (String id : contents.holders(importing.module())) {
                SheetTarget target = new SheetTarget(contents, id);
                String csv = DelimitedText.text(
                        SheetExport.tab(ModuleFiles.open(sample), importing.module(), target)
                                .rows(),
                        ',');
                ImportPlan result = importing.plan(Bench.sheet(Bench.utf8(csv), contents), target, Map.of());
                assertThat(result.faults()).as("%s", target).isEmpty();
                assertThat(result.notices()).as("%s", target).isEmpty();
                assertThat(result.texts()).as("%s", target).isEmpty();
                rows += contents.hasAttributes() ? result.rows().size() : 0;
            }
        }
        Module module = importing.module();
        assertThat(rows)
                .isEqualTo(module.spaces().size()
                        + module.kinds().size()
                        + module.maps().stream()
                                .mapToInt(map -> map.connections().size())
                                .sum());
    }

    @Test
    void awkwardValuesComeBackTheSameIntoTheirOwnDeckAndIntoANewOne() throws IOException {
        String manifest = """
                format: 1
                id: m
                seats: [red]
                attributes:
                  cards:
                    text: text
                    qty: {type: integer, default: 2}
                    tags: {type: list of seat, default: [red]}
                    ink: color
                """;
        Bench bench = new Bench("module.yaml", manifest, "decks/t.yaml", """
                cards:
                  -1: {name: "=SUM(A1)", text: "+1 to \\"all\\",\\nthen stop", qty: none, ink: red}
                  010: {name: "@home", text: "'=x", qty: -3, tags: none}
                  "no": {text: none}
                """);
        SheetTarget deck = new SheetTarget(SheetKind.CARDS, "t");
        String csv = bench.exported(deck);
        assertThat(csv).contains("'=SUM(A1)", "\"'+1 to", "'@home");
        assertThat(bench.take(SheetKind.CARDS, csv).texts()).isEmpty();
        Bench empty = new Bench("module.yaml", manifest);
        empty.take(SheetKind.CARDS, csv);
        assertThat(empty.exported(deck)).isEqualTo(csv);
    }

    @Test
    void aHexGridsCentresComeBackTheSame() throws IOException {
        Bench bench = new Bench("maps/t.yaml", "grid: {shape: hex-flat, columns: 5, rows: 4}\n");
        ImportPlan result = bench.take(SheetKind.SPACES, bench.exported(new SheetTarget(SheetKind.SPACES, "t")));
        assertThat(result.count(ImportPlan.Effect.SAME)).isEqualTo(20);
        assertThat(bench.take(SheetKind.SPACES, "id\n101\n").notices())
                .anyMatch(notice -> notice.contains("dropped the zero"));
    }
}
