package liege.editor;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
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
        editor.open(Modules.copy(Modules.STRATEGO, folder));
        editor.key(KeyEvent.VK_F7);
        FrameFixture lab = editor.frame("lab");
        lab.button("lab-run").click();
        editor.await(() -> editor.shows(lab.target(), "lab-sections"));
        lab.tabbedPane("lab-sections").selectTab("Movement and fighting");
        Pictures.take(editor, lab.target(), "lab");
    }
}
