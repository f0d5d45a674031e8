package liege.editor.exchange;

import java.io.IOException;
import java.nio.file.Path;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PrintScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void print() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.ROOT.resolve("samples/ulcera"), folder));
        editor.window.menuItem("print").click();
        var dialog = editor.dialog("Print and play");
        var status = dialog.textBox("print-status").target();
        editor.await(() -> status.getText().startsWith("Page 1 of"));
        dialog.comboBox("publish-language").selectItem("English");
        editor.await(() -> status.getText().startsWith("Page 1 of"));
        dialog.comboBox("print-page").selectItem(12);
        editor.await(() -> status.getText().startsWith("Page 13 of"));
        DocPictures.take(editor, dialog.target(), "print");
    }
}
