package liege.editor.playtest;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LabScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void lab() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.key(KeyEvent.VK_F7);
        FrameFixture lab = editor.frame("lab");
        lab.button("lab-run").click();
        editor.await(() -> editor.shows(lab.target(), "lab-sections"));
        lab.tabbedPane("lab-sections").selectTab("Movement and fighting");
        DocPictures.take(editor, lab.target(), "lab");
    }
}
