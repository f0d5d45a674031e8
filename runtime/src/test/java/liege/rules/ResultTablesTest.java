package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultTablesTest {
    private static final String TABLES = """
            tables:
              fire:
                name: Fire
                columns: [1, 2–3, 4-6, 7+]
                rows:
                  6: [1, 1, 2, R]
                  1-2: [0, 0, 1, 1]
                  3-5: ["-", 1, 1, 2]
                legend:
                  R: {name: Rout, number: 3, do: [cheer: 4]}
              odds:
                dice: 2
                columns: [1-2, "1:1", "1.5:1", 3/1+]
                rows:
                  6 or less: [AR, AR, NE, DR]
                  7+: [AR, NE, DR, DR]
              weather:
                sides: 2
                rows: [Sun, Rain]
            """;

    private static final String CHEER = """
            effect cheer(times: int):
                log "{player()} cheers {times}"
            """;

    private static Game start(String lines) throws Refusal {
        return Games.start(CHEER + "def game():\n" + lines.indent(4), "rules/tables.yaml", TABLES);
    }

    private static List<String> log(String lines) throws Refusal {
        return Games.log(start(lines), "red");
    }

    @Test
    void aColumnIsTheLastWhoseNumberOrOddsAreReached() throws Refusal {
        assertThat(log("""
                log "{[column_for('fire', n) for n in [0, 1, 3, 4, 99]]} {heading('fire', 9)}"
                log "{[column_for('odds', n, 4) for n in [1, 2, 5, 6, 11, 12]]} {column_for('odds', 1, 0)}"
                log "{column_for('weather', 3)} {[each.columns for each in tables]}"
                """)).containsExactly("-1, 0, 1, 2, 3 7+", "-1, 0, 1, 2, 2, 3 3", "0 4, 4, 1");
    }

    @Test
    void aCellHasItsLegendsNameNumberAndEffectsAndStopsAtTheEnds() throws Refusal {
        assertThat(log("""
                rout = cell("fire", 8, 9)
                log "{rout.table}: {rout} {rout.number} {rout.code}; {cell('fire', -1, -3)} {cell('fire', 3, 5).number} {cell('weather', 0, 2)}"
                run_for("blue", rout.effects)
                """)).containsExactly("Fire: Rout 3 R; 0 2 Rain", "Blue cheers 4");
    }

    @Test
    void resultsHasOneForEachThrow() throws Refusal {
        assertThat(log("""
                for modifier in [0, 1]:
                    codes = [each.code for each in results("odds", 1, modifier)]
                    log "{count(codes, 'NE')} of {len(codes)}"
                """)).containsExactly("21 of 36", "26 of 36");
    }

    @Test
    void aResultOutlastsASave(@TempDir Path folder) throws Exception {
        start("""
                rout = cell("fire", 3, 6)
                choose "red" "Wait":
                    option go:
                        log "{rout}"
                """).save(folder.resolve("a.game"));
        Resumed resumed = Resumed.from(folder.resolve("a.game"));
        assertThat(resumed.notice()).isNull();
        assertThat(Games.log(Games.play(resumed.game(), "red go"), "red")).containsExactly("Rout");
    }

    @Test
    void aModulesListOfTheSameNameComesBeforeTheType() throws Refusal {
        Game game =
                Games.start("""
                var last: result = "won"
                def game():
                    log "{last}"
                """, "module.yaml", Games.MANIFEST.replace("lists: {", "lists: {result: [won, lost], "));
        assertThat(Games.log(game, "red")).containsExactly("won");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-2: [0, 0, 1, 1] | 1-2: [0, 0, 1]     | 7:7  | a cell for each column, which makes 4, but it has 3
            1-2: [0           | 2: [0              | 7:7  | no row for a roll of 1
            1-2: [0           | 1-3: [0            | 8:7  | a roll that another row has too
            1-2: [0           | low: [0            | 7:7  | headed by its rolls
            sides: 2          | sides: 3           | 19:5 | no row for a roll of 3
            2, R]             | 2, r]              | 6:20 | the legend has no "r"
            4-6, 7+           | 7+, 4-6            | 4:27 | "4-6" is out of order
            4-6,              | 4-b,               | 4:23 | neither a number
            cheer: 4          | chear: 4           | 10:39 | did you mean "cheer"
            dice: 2           | dice: 0            | 12:11 | dice
            name: Fire        | nme: Fire          | 3:5  | did you mean "name"
            """)
    void aMistakeIsNamedAtItsOwnLine(String right, String wrong, String place, String words) {
        assertThat(Games.load(CHEER + "def game():\n    pass", "rules/tables.yaml", TABLES.replace(right, wrong))
                        .problems())
                .singleElement()
                .asString()
                .contains("rules/tables.yaml:" + place, words);
    }
}
