package liege.editor.start;

import java.io.IOException;
import java.nio.file.Path;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.editor.Workbench;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class StartScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @Test
    void kindOfGame(@TempDir Path folder) throws IOException {
        Workbench.start(folder);
        editor.frame("start").button("new-module").click();
        DialogFixture dialog = editor.dialog("New module");
        dialog.textBox("parent").setText("Documents");
        dialog.toggleButton("question-combat").click();
        editor.await(() -> dialog.label("starter-preview").target().getIcon() != null);
        DocPictures.take(editor, dialog.target(), "kind-of-game");
    }
}
