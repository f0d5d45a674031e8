package liege.editor.exchange;

import static liege.testing.PatientRobot.PATIENCE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SheetScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void open() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.ROOT.resolve("samples/ulcera"), folder));
    }

    @Test
    void question() throws IOException {
        editor.window.toggleButton("tool-ask").click();
        editor.window.comboBox("question-sort").selectItem("Barrier");
        editor.window.comboBox("question-one").selectItem("Beira");
        editor.window.comboBox("question-other").selectItem("France");
        var answer = editor.window.textBox("answer").target();
        editor.await(() -> answer.getText().startsWith("Spaces to hold"));
        DocPictures.take(editor, editor.window.target(), "question");
    }

    @Test
    void importing() throws IOException {
        Path file = Files.writeString(folder.resolve("towns.csv"), """
                Name;x;y;Terrain;Region;VP;Size
                Coruña;1206;831;;Galicia;yes;13000
                Ferrol;1297;752;;Galicia;yes;18000
                Lugo;1486;985;mountain;Galicia;no;4000
                Tuy;1110;1390;;Galicia;no;3500
                Mondoñedo;1560;820;hills;Galicia;no;5000
                """);
        editor.window.menuItem("import-sheet").click();
        JFileChooserFinder.findFileChooser()
                .withTimeout(PATIENCE)
                .using(editor.robot)
                .selectFile(file.toFile())
                .approve();
        var dialog = editor.dialog("Import towns.csv");
        var summary = dialog.label("sheet-summary").target();
        editor.await(() -> summary.getText().startsWith("Added"));
        DocPictures.take(editor, dialog.target(), "import");
    }
}
