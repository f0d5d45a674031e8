package liege.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultTableRowsTest {
    private static final SheetTarget TARGET = new SheetTarget(SheetKind.TABLES, "t");
    private static final String FIRE = """
            tables:
              t:
                name: Fire
                sides: 8
                columns: [1, 2-3, 4+]
                rows:
                  1-2: [0, "-", +1] # rarely
                  3-8: [1, 2, R]
                legend:
                  R: {name: Rout, number: 3, do: [retreat: 2]}
            """;

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "ods"})
    void aTableComesBackUnchangedAndAlsoIntoAModuleThatLacksIt(String format, @TempDir Path folder) throws IOException {
        Bench bench = new Bench("rules/fire.yaml", FIRE);
        Path book = folder.resolve("all." + format);
        bench.export(book);
        bench.export(book);
        assertThat(ImportPlan.texts(bench.take(book))).isEmpty();
        Bench empty = new Bench();
        assertThat(empty.take(book)).flatMap(ImportPlan::faults).isEmpty();
        assertThat(empty.exported(TARGET)).isEqualTo(bench.exported(TARGET)).contains("Rout,3,retreat: 2");
    }

    @Test
    void aChangedCellChangesItsRowAndABadOneIsNamed() throws IOException {
        Bench bench = new Bench("rules/fire.yaml", FIRE);
        String csv = bench.exported(TARGET);
        assertThat(Bench.faults(bench.take(SheetKind.TABLES, csv.replace("1,2,R", "1,Q,R"))))
                .singleElement()
                .asString()
                .startsWith("row 3: the legend has no \"Q\"");
        bench.take(SheetKind.TABLES, csv.replace("1,2,R", "1,R,R"));
        assertThat(bench.text("rules/fire.yaml")).isEqualTo(FIRE.replace("1, 2, R", "1, R, R"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Combat results\n\n;1:2;1:1;2:1\n", "Die;Odds;;\n;1:2;1:1;2:1\n"})
    void aChartAsARulebookPrintsItIsRead(String top) throws IOException {
        Bench bench = new Bench();
        ImportPlan result = bench.take(
                SheetKind.TABLES,
                top + "2-6;AE;AE;DR\n7-12;AE;DR;DR\n\nAE = Attacker eliminated\nDR;Defender retreats\nRound down\n");
        assertThat(result.faults()).isEmpty();
        assertThat(bench.text("rules/tables.yaml")).isEqualTo("""
                tables:
                  t:
                    name: t
                    dice: 2
                    columns: ["1:2", "1:1", "2:1"]
                    rows:
                      2-6: [AE, AE, DR]
                      7-12: [AE, DR, DR]
                    legend:
                      AE: {name: Attacker eliminated}
                      DR: {name: Defender retreats}
                """);
    }
}
