package liege.editor.ruledata;

import java.io.IOException;
import java.nio.file.Path;
import javax.swing.JLabel;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RulePagesScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @Test
    void pages(@TempDir Path folder) throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.CARD_DRIVEN, folder));
        editor.window.tree("tree").clickPath("My game/Rules/Tables");
        DocPictures.take(editor, editor.window.target(), "result-table");
        editor.window.tree("tree").clickPath("My game/Game/Rule packs");
        editor.window.table("packs").cell("Fire combat").click();
        editor.window.button("build-shifts.value.0.when").click();
        JLabel value = editor.dialog("When").label("builder-value").target();
        editor.await(() -> value.getText().length() > 2);
        DocPictures.take(editor, editor.window.target(), "formula-builder");
    }
}
