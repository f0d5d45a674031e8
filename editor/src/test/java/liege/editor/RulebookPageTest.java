package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.text.JTextComponent;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RulebookPageTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private void awaitPreview(String words) {
        JTextComponent preview = editor.window.textBox("rules").target();
        editor.await(() -> preview.getDocument()
                .getText(0, preview.getDocument().getLength())
                .contains(words));
    }

    @Test
    void aBookIsStartedFromTheRulesAndItsPreviewFollowsTheTyping() throws IOException {
        Path module = folder.resolve("pincer");
        Templates.create("grid", module);
        editor.open(module);
        editor.window.tree("tree").clickPath("Pincer/Rulebook/English");
        awaitPreview("3. Movement");
        assertThat(editor.diff()).isEmpty();

        editor.window.button("rulebook-start").click();
        editor.window.textBox("text").enterText("Have fun.");
        awaitPreview("Have fun.");
        editor.window.button("rulebook-insert").click();
        editor.window.menuItem("rulebook-part:aid").click();
        awaitPreview("Have fun.\nSequence of play");
        editor.save();
        assertThat(Files.readString(module.resolve("text/rulebook.md")))
                .contains("## Combat\n\n{{combat}}")
                .endsWith("Have fun.\n\n{{aid}}\n");
    }
}
