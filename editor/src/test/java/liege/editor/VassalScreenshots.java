package liege.editor;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.SwingUtilities;
import liege.vassal.ImportReport;
import liege.vassal.VassalImport;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class VassalScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void report() throws IOException {
        Path file = ModuleCopies.ROOT.resolve("../shared/vassal/modules/hex-template.vmod");
        assumeTrue(Files.exists(file), "the public test data is not beside the project");
        ImportReport report = VassalImport.convert(file, folder, share -> {});
        Workbench.start(folder);
        FrameFixture start = editor.frame("start");
        SwingUtilities.invokeLater(
                () -> new VassalReport(start.target(), new WindowOpener(folder), report, Path.of("template")).show());
        DialogFixture dialog = editor.dialog("Import report");
        dialog.tree("vassal-report").expandRow(0);
        DocPictures.take(editor, dialog.target(), "vassal-report");
    }
}
