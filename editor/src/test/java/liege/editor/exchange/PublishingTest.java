package liege.editor.exchange;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PublishingTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void editTowns() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.TOWNS, folder));
        editor.click("badajoz");
        editor.enter("name", "Pax Augusta");
    }

    private JFileChooserFixture chooser() {
        return JFileChooserFinder.findFileChooser().withTimeout(PATIENCE).using(editor.robot);
    }

    @Test
    void thePreviewFollowsTheChoicesAndThePdfHoldsTheUnsavedEdits() throws IOException {
        editor.window.menuItem("print").click();
        DialogFixture dialog = editor.dialog("Print and play");
        var status = dialog.textBox("print-status").target();
        editor.await(() -> status.getText().startsWith("Page 1 of"));
        dialog.checkBox("print-cards").uncheck();
        dialog.checkBox("print-poster").check();
        editor.await(() -> status.getText().equals("Page 1 of 2."));
        dialog.button("print-next").click();
        editor.await(() -> status.getText().equals("Page 2 of 2."));
        dialog.button("print-save").click();
        chooser().approve();
        editor.await(() -> editor.session().status().equals("Pages written to towns.pdf: 2."));
        try (PDDocument kit = Loader.loadPDF(folder.resolve("towns.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(kit)).contains("Pax Augusta");
        }
    }

    @Test
    void theSimulatorsSaveGetsAFolderOfItsOwn() {
        editor.window.menuItem("export-tts").click();
        DialogFixture dialog = editor.dialog("Export to Tabletop Simulator");
        dialog.textBox("tts-address").setText("https://example.org/towns/");
        dialog.button("tts-export").click();
        chooser().selectFile(folder.toFile()).approve();
        editor.await(() -> editor.session().status().startsWith("Written"));
        assertThat(folder.resolve("towns-tts/towns.json"))
                .content()
                .containsPattern("https://example.org/towns/towns/maps/land\\.\\p{XDigit}{12}\\.png");
    }
}
