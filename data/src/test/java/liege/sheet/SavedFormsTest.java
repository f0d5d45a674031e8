package liege.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people save them give the same module as clean ones. */
class SavedFormsTest {
    private static final SheetTarget MAP = new SheetTarget(SheetKind.SPACES, "t");
    private static final String CLEAN =
            "id,name,x,y,port,height,people\n01,Cádiz,10.5,1200,true,0.25,12000\n02,A Coruña,30,40.25,false,1.5,900\n";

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
                                "sep=;\n" + semicolons,
                                CLEAN.replace("id,name,x,y,port", " ID , Name,X,Y,PORT"),
                                "Towns, ports, and more\nName\n\n" + semicolons,
                                "Towns,,,,,,\n,,,,,,\n" + CLEAN.replace("\n02", "\n\n,,,,,,\n02") + "\n\n",
                                CLEAN.replace("\n", ",,\n"),
                                CLEAN.replace("1200,", "１２００,").replace("name", "ｎａｍｅ"),
                                CLEAN + "Total,,,,,1.75,12900\n",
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
                .contains("\"01\": {name: Cádiz, at: [10.5, 1200], port: true, height: \"0.25\", people: 12000}");
        assertThat(new Bench().take(MAP, form).texts()).isEqualTo(clean.texts());
    }

    @Test
    void aNumberThatCanBeReadTwoWaysIsNotGuessedInSilence() throws IOException {
        assertThat(new Bench().take(SheetKind.PIECES, "id;men\na;1,250\n").notices())
                .anyMatch(notice -> notice.startsWith(
                        "Row 2, column B (men): \"1,250\" can be read two ways, and was read as 1.250."));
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
