package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.swing.SwingUtilities;
import liege.player.Player;
import liege.vassal.VassalImport;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VassalImportTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    /** A module with one map, and a piece whose trigger cannot be carried over. */
    static Path skirmish(Path file) throws IOException {
        String build = """
                <VASSAL.build.GameModule name="Skirmish" version="1">
                  <VASSAL.build.module.Map mapName="Field">
                    <VASSAL.build.module.map.SetupStack x="90" y="90">
                      <VASSAL.build.widget.PieceSlot entryName="Guard">+/null/macro;;Rally;82,130;{new Morale()}\tpiece;;;;Guard/\t</VASSAL.build.widget.PieceSlot>
                    </VASSAL.build.module.map.SetupStack>
                  </VASSAL.build.module.Map>
                </VASSAL.build.GameModule>
                """;
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("buildFile.xml"));
            zip.write(build.getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }

    @Test
    void theStartWindowImportsAModuleShowsTheReportAndOpensIt() throws IOException {
        Path file = Files.writeString(folder.resolve("Skirmish 2.vmod"), "cut short");
        Workbench.start(folder.resolve("no-samples"));
        editor.frame("start").button("import-vassal").click();
        DialogFixture dialog = editor.dialog("Import a VASSAL module");
        dialog.button("vassal-import").requireDisabled();
        dialog.textBox("vassal-file").setText(file.toString());
        dialog.textBox("vassal-folder").requireText(folder.resolve("skirmish-2").toString());
        dialog.button("vassal-import").click();
        editor.dialog("Import").button(JButtonMatcher.withText("OK")).click();
        assertThat(folder.resolve("skirmish-2")).doesNotExist();

        skirmish(file);
        dialog.button("vassal-import").click();
        DialogFixture report = editor.dialog("Import report");
        report.label("vassal-counts").requireText("Maps: 1. Pieces: 1. Decks: 0. Cards: 0. Scenarios: 1.");
        assertThat(report.tree("vassal-report").valueAt(0))
                .startsWith("1 × trait macro (Trigger Action): ")
                .contains("cannot be translated");
        report.button("vassal-edit").click();
        editor.frame("editor")
                .requireTitle("Skirmish – Liege editor")
                .menuItem("import-vassal")
                .click();
        editor.dialog("Import a VASSAL module").button("cancel").click();
    }

    @Test
    void aSavedGameOfVassalIsSavedBesideItsFileAndPlayed() throws IOException {
        Path module = folder.resolve("skirmish");
        VassalImport.convert(skirmish(folder.resolve("skirmish.vmod")), module, share -> {});
        Path file = folder.resolve("turn 7.vsav");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("savedGame"));
            zip.write("begin_save\033+/1/macro;;Rally;82,130;{new Morale()}\tpiece;;;;Guard/\tField;50;50;\033end_save"
                    .getBytes(StandardCharsets.UTF_8));
        }
        Path earlier = Files.writeString(folder.resolve("turn 7.game"), "another game");
        Workbench.start(folder.resolve("no-samples"));
        Window start = editor.frame("start").target();

        SwingUtilities.invokeLater(() -> VassalGameOpener.open(start, file, module));

        editor.frame("new-game").button("start").click();
        editor.frame("player").requireVisible();
        assertThat(folder.resolve("turn 7-2.game")).isNotEmptyFile();
        assertThat(earlier).hasContent("another game");
    }

    /** Two of them, or with {@code -Dvassal=all} every one. */
    static Stream<String> realModules() {
        return Stream.of(
                        "hex-template",
                        "flashpoint-scs",
                        "ragnarok",
                        "bushido",
                        "vive-lempereur",
                        "nevsky",
                        "blood-bowl")
                .limit("all".equals(System.getProperty("vassal")) ? 7 : 2);
    }

    @ParameterizedTest
    @MethodSource("realModules")
    void aRealModuleOpensInTheEditorAndThePlayer(String name) throws IOException {
        Path file = ModuleCopies.ROOT.resolve("../shared/vassal/modules/" + name + ".vmod");
        assumeTrue(Files.exists(file), "the public test data is not beside the project");
        VassalImport.convert(file, folder.resolve(name), share -> {});
        editor.open(folder.resolve(name));
        String space = editor.module().maps().get(0).spaces().get(0).id();
        editor.await(() -> editor.canvas().isSharp());
        editor.key(KeyEvent.VK_F5);
        editor.frame("new-game").button("start").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> Player.locate(player.target(), space).isPresent());
        assertThat(editor.shows(player.target(), "table-bar")).isTrue();
    }
}
