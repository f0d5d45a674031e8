package liege.editor.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import liege.editor.EditorDriver;
import liege.editor.Workbench;
import liege.model.PackUse;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class GameKindTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @Test
    void theAnswersBecomeAModuleWithRoomForTheDesignersPieces(@TempDir Path folder) {
        Workbench.start(folder.resolve("no-samples"));
        editor.frame("start").button("new-module").click();
        DialogFixture dialog = editor.dialog("New module");
        dialog.textBox("parent").setText(folder.toString());
        dialog.textBox("title").setText("Three crowns");
        dialog.toggleButton("answer-areas").click();
        dialog.button("next-question").click();
        dialog.toggleButton("answer-chits").click();
        dialog.checkBox("own-cards").requireDisabled();
        dialog.toggleButton("question-seats").click();
        dialog.toggleButton("answer-three").click();
        dialog.checkBox("own-pieces").click();
        dialog.button("create").click();
        editor.follow("Three crowns");

        assertThat(editor.module().packs()).extracting(PackUse::id).contains("chit-pull", "fire-combat");
        assertThat(editor.module().seats()).hasSize(3);
        assertThat(editor.module().maps().get(0).spaces()).hasSize(19);
        assertThat(editor.module().rosters().get(0).kinds()).isEmpty();
    }
}
