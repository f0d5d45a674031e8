package liege.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them give the same module as clean ones. */
class SavedFormsTest {
    private static final SheetTarget MAP = new SheetTarget(SheetKind.SPACES, "t");
    private static final String CLEAN =
            "id,name,x,y,port,height,people\n01,Cádiz,10.5,1200,true,low,12000\n02,A Coruña,30,40.25,false,high,900\n";

    static Stream<byte[]> forms() {
        String semicolons = CLEAN.replace(',', ';');
        return Stream.concat(
                Stream.of(
                                semicolons,
                                CLEAN.replace(',', '\t'),
                                semicolons.replace('.', ','),
                                semicolons
                                        .replace('.', ',')
                                        .replace("12000", "12.000")
                                        .replace("1200", "1.200")
                                        .replace("true", "VERDADERO"),
                                CLEAN.replace("12000", "\"12,000\"")
                                        .replace("10.5", "\"10,5\"")
                                        .replace("01,", "\"=\"\"01\"\"\","),
                                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                                CLEAN.replace('\n', '\r'),
                                semicolons.replace("12000", "12.000").replace("10.5", "10,5") + "-----\n",
                                "sep=;\n" + semicolons,
                                CLEAN.replace("id,name,x,y,port", " ID , Name,X,Y,PORT"),
                                "Towns, ports, and more\nName\n\n" + semicolons,
                                "Towns,,,,,,\n,,,,,,\n" + CLEAN.replace("\n02", "\n\n,,,,,,\n02") + "\n\n",
                                CLEAN.replace("\n", ",,\n"),
                                CLEAN.replace("1200,", "１２００,").replace("name", "ｎａｍｅ"),
                                CLEAN + "Total,,,,,,12900\n",
                                CLEAN.replace("Cádiz", "\u00a0Ca\u0301diz "))
                        .map(Bench::utf8),
                Stream.of("UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "windows-1252")
                        .map(name -> CLEAN.getBytes(Charset.forName(name))));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void aSavedFormGivesTheSameFiles(byte[] form) throws IOException {
        ImportPlan clean = new Bench().take(MAP, Bench.utf8(CLEAN));
        assertThat(clean.texts().get("maps/t.yaml"))
                .contains("\"01\": {name: Cádiz, at: [10.5, 1200], port: true, height: low, people: 12000}");
        assertThat(new Bench().take(MAP, form).texts()).isEqualTo(clean.texts());
    }

    @Test
    void aNumberThatCanBeReadTwoWaysIsNotGuessedInSilence() throws IOException {
        assertThat(new Bench().take(SheetKind.PIECES, "id;men\na;1,000\n").notices())
                .anyMatch(notice -> notice.startsWith(
                        "Row 2, column B (men): \"1,000\" can be read two ways, and was read as 1.000."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-1251 | Рыцарь | Наносит два урона
            windows-1252 | Logroño | Cádiz
            windows-1250 | Żołnierz | Porusza się o dwa pola i może się przemieścić jeszcze raz
            windows-31j  | 騎士 | 敵のユニットを攻撃する
            """)
    void aCountrysCodePageIsReadAndNamed(String charset, String name, String text) throws IOException {
        byte[] csv = ("name,text\n" + name + "," + text + "\n").getBytes(charset);
        assertThat(Workbook.ofText(csv, null).guessed()).hasToString(charset);
        assertThat(Bench.sheet(csv, SheetKind.CARDS).rows().get(0).cells()).containsExactly(name, text);
    }

    @Test
    void betweenSemicolonsAPointGroupsThousands() throws IOException {
        assertThat(new Bench()
                        .take(SheetKind.PIECES, "id;men\na;12.000\nb;900\n")
                        .texts()
                        .get("pieces/t.yaml"))
                .contains("men: 12000");
    }

    @Test
    void aTextStaysAsTyped() throws IOException {
        Bench bench = new Bench("module.yaml", "format: 1\nid: m\nseats: [red]\nattributes: {cards: {men: text}}");
        bench.take(SheetKind.CARDS, "name;hits;men\nA;5,6;1.200\nB;1,2;1 000\n");
        assertThat(bench.module().kinds().get(0).attributes()).isEqualTo(Map.of("hits", "5,6", "men", "1.200"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#REF!", "#N/A", "#¡DIV/0!", "#¿NOMBRE?", "Err:502", "#######"})
    void aFormulasErrorIsABadCell(String error) throws IOException {
        assertThat(Bench.faults(new Bench().take(SheetKind.CARDS, "name,power\nA," + error + "\nB,3\n")))
                .containsExactly(
                        "row 2, column B (power): \"" + error + "\" is a spreadsheet's error; mend the cell there");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Total,3\n,\nNotes: draft,\n",
                "TOTAL:,3\nAsk Ana\n",
                ",3\n",
                "\n* not final\n",
                "\nCounts are from the second test.\n",
                "Subtotal,3\nTotal cards,3\n"
            })
    void totalsAndNotesAreLeftOutWithANotice(String end) throws IOException {
        ImportPlan result = new Bench().take(SheetKind.CARDS, "name,count\nA,1\nB,2\n" + end);
        assertThat(result.rows()).extracting(ImportPlan.Outcome::subject).containsExactly("a", "b");
        assertThat(result.notices()).isNotEmpty().allMatch(notice -> notice.endsWith("left out."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name,Copies", "Title,Quantity", "Nombre,Cantidad", "Nom,Quantité", "Card,Qty"})
    void otherWordsForTheNameAndTheCountAreKnown(String headers) throws IOException {
        assertThat(new Bench().take(SheetKind.CARDS, headers + "\nWolf,3\n").texts())
                .isEqualTo(Map.of("decks/t.yaml", "cards:\n  wolf: {name: Wolf, count: 3}\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,strength,move,reduced strength,reduced move\n",
                "Name,Strength,Move,Strength (reduced),Move (reduced)\n",
                "name,full strength,full move,reduced strength,reduced move\n",
                "Name,Full,,Reduced,\n,Strength,Move,Strength,Move\n",
                ",,,Reduced,\nName,Strength,Move,Strength,Move\n"
            })
    void aFacesColumnsMayBeHeadedInSeveralWays(String headers) throws IOException {
        assertThat(new Bench()
                        .take(SheetKind.PIECES, headers + "Foot,3,4,2,4\nGun,1,2,,\n")
                        .texts()
                        .get("pieces/t.yaml"))
                .isEqualTo("""
                        pieces:
                          foot: {name: Foot, strength: 3, move: 4, faces: {full: {}, reduced: {strength: 2}}}
                          gun: {name: Gun, strength: 1, move: 2}
                        """);
    }

    @Test
    void aCardCalledTotalIsNoRowOfTotals() throws IOException {
        assertThat(new Bench()
                        .take(SheetKind.CARDS, "name,count\nLocal,2\nLimited,2\nTotal,2\n")
                        .rows())
                .hasSize(3);
    }

    @Test
    void aWorkbookAnEmptyFileAndAnOpenQuoteAreExplained() {
        assertThatThrownBy(() -> new Bench().take(MAP, Bench.utf8("PK\u0003\u0004\u0014\0")))
                .hasMessageContaining("Save As");
        assertThatThrownBy(() -> new Bench().take(MAP, Bench.utf8("\n\n"))).hasMessage("it is empty");
        assertThatThrownBy(() -> new Bench().take(MAP, Bench.utf8("id,name\na,A\nb,\"B\nc,C\n")))
                .hasMessageStartingWith("row 3: a quotation mark");
    }
}
