package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.load.Templates;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportRulesCommandTest {
    @TempDir
    Path folder;

    private Path module;

    @BeforeEach
    void makeAModule() throws IOException {
        module = folder.resolve("game");
        Templates.create("blocks", module);
    }

    private String export(String name, String language) throws IOException {
        Path out = folder.resolve(name);
        CommandRun call = CommandRun.of("export", "rules", module, "--out", out, "--language", language);
        assertThat(call.err()).isEmpty();
        assertThat(call.status()).isZero();
        return name.endsWith(".pdf") ? PrintedPage.text(out) : Files.readString(out);
    }

    @Test
    void eachFormatHasTheRulesAndTheAidAsTheyAreSet() throws IOException {
        Path manifest = module.resolve("module.yaml");
        Files.writeString(manifest, Files.readString(manifest).replace("limit: 4", "limit: 7"));
        assertThat(export("r.md", "en")).contains("## 3. Movement", "may have 7 units", "# Game: player's aid");
        assertThat(export("r.html", "es"))
                .contains("<html lang=\"es\">", "puede tener 7 unidades", "<td>Pretendiente</td>");
        assertThat(export("r.pdf", "en")).contains("may have 7 units", "player's aid");
    }

    @Test
    void aBookThatIncludesPartsIsWrittenWithThemAndItsOwnPictures() throws IOException {
        Files.writeString(
                module.resolve("text/rulebook.en.md"),
                "# Mine\n\n![A crown](art/crown.svg) ![Far](https://example.org/a.png) <script>\n\n{{victory}}\n");
        assertThat(export("r.html", "en"))
                .contains(">Mine</h1>", "the most points wins", "src=\"data:image/svg+xml;base64,", "player's aid")
                .doesNotContain("example.org", "<script>", "3. Movement");
        Files.writeString(module.resolve("text/rulebook.en.md"), "{{victry}}\n");
        assertThat(CommandRun.of("export", "rules", module, "--out", folder.resolve("r.md"))
                        .err())
                .contains("text/rulebook.en.md", "no part \"victry\"", "victory");
    }

    @Test
    void aWrongEndingAndTheDesignersOwnBookAreRefused() throws IOException {
        Path own = module.resolve("text/rulebook.en.md");
        String before = Files.readString(own);
        assertThat(CommandRun.of("export", "rules", module, "--out", own).err()).contains("left alone");
        assertThat(own).hasContent(before);
        assertThat(CommandRun.of("export", "rules", module, "--out", folder.resolve("r.txt"))
                        .status())
                .isEqualTo(2);
    }

    @Test
    void theKitHasTheRulesAnAidOnOneSheetAndTheMarkersThatTheRulesUse() throws IOException {
        Path game = folder.resolve("forts");
        Templates.create("card-driven", game);
        Path kit = folder.resolve("kit.pdf");
        assertThat(CommandRun.of("print", game, "--out", kit, "--only", "aid").status())
                .isZero();
        assertThat(PrintedPage.read(kit)).hasSizeBetween(1, 2);
        assertThat(PrintedPage.text(kit)).contains("Heavy fire");
        assertThat(CommandRun.of("print", game, "--out", kit, "--only", "counters,rules")
                        .status())
                .isZero();
        assertThat(PrintedPage.text(kit)).contains("Control", "Besieged", "Earthworks", "Sequence of play");
    }
}
