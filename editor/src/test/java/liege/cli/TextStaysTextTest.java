package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands write never lets a module's text act on the program that opens it. */
class TextStaysTextTest {
    private static final String MARKUP = "</title></svg><script>alert(1)</script><img src=x>]]>&lt;";
    private static final String NAME = "{name: '" + MARKUP + "'}";

    @TempDir
    Path folder;

    private Path marked() throws IOException {
        return HostileFile.module(
                folder.resolve("game"),
                "module.yaml",
                HostileFile.MANIFEST
                        .replace("Test", "'" + MARKUP + "'")
                        .replace("[red, blue]", "{red: " + NAME + ", blue: {}}"),
                "maps/m.yaml",
                "name: '" + MARKUP + "'\ngrid: {columns: 2, rows: 1}\nspaces: {a1: " + NAME + "}",
                "pieces/p.yaml",
                "pieces: {pawn: " + NAME + "}",
                "decks/d.yaml",
                "cards: {ace: " + NAME + "}",
                "scenarios/s.yaml",
                "name: '" + MARKUP + "'\nsetup: {a1: {piece: pawn}}",
                "rules/game.rules",
                "def game():\n    choose 'red' '?':\n        option go: win('red', '" + MARKUP + "')\n");
    }

    @Test
    void aReportShowsMarkupAsText() throws IOException {
        CommandRun call = CommandRun.of("simulate", marked(), "--games", 2, "--report", folder.resolve("r.html"));
        assertThat(call.status()).as(call.err()).isZero();
        assertThat(folder.resolve("r.html"))
                .content()
                .contains("&lt;script&gt;alert(1)")
                .doesNotContain("<script>alert", "<img src=x");
    }

    @Test
    void aGraphHoldsMarkupAsText() throws Exception {
        CommandRun.of("export", "graph", marked(), "--out", folder.resolve("m.graphml"));
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("m.graphml").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains(MARKUP);
    }

    @Test
    void formulasAreGuardedInASpreadsheetAndComeBackTheSame() throws IOException {
        List<String> names = List.of("=HYPERLINK(1)", "+1 to battle", "-2 morale", "@SUM(A1)", "＝1", "'=quoted");
        Path module = HostileFile.module(
                folder.resolve("game"),
                "decks/d.yaml",
                "cards:\n  -1-1: {}\n"
                        + HostileFile.times(names.size(), n -> "  c" + n + ": {name: \"" + names.get(n) + "\"}\n"));
        Path sheet = folder.resolve("d.csv");
        CommandRun.of("export", "csv", module, "--as", "cards", "--out", sheet);
        assertThat(Files.readString(sheet)).contains(names).doesNotContainPattern("(?m)(^|,)\"?[=+@＝-]");
        Path empty = HostileFile.module(folder.resolve("empty"));
        CommandRun.of("import", "csv", sheet, "--into", empty, "--as", "cards", "--id", "d");
        assertThat(CommandRun.of("info", empty, "--json").json().get("decks"))
                .isEqualTo(CommandRun.of("info", module, "--json").json().get("decks"));
    }

    @Test
    void aTerminalIsNotSteeredAndJsonKeepsItsMeaning() throws IOException {
        Path module =
                HostileFile.module(folder, "module.yaml", HostileFile.MANIFEST.replace("Test", "\"a\\e[2J\\x9b\\a\""));
        assertThat(CommandRun.of("info", module).out()).startsWith("a\\u001b[2J\\u009b\\u0007 (test");
        assertThat(CommandRun.of("info", module, "--json").json().get("title").asText())
                .isEqualTo("a\u001b[2J\u009b\u0007");
    }
}
