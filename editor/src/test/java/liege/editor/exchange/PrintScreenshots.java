package liege.editor.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PrintScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void rulebook() throws IOException {
        Path module = folder.resolve("the-salt-war");
        Templates.create("card-driven", module);
        Files.writeString(module.resolve("text/rulebook.md"), """
                # The Salt War

                Two states fight over the salt pans between them.

                ## A year of war

                {{sequence}}

                ## Battles

                {{combat}}

                {{table heavy}}
                """);
        editor.open(module);
        editor.window.tree("tree").clickPath("The salt war/Rulebook/English");
        var preview = editor.window.textBox("rules").target();
        editor.await(() -> preview.getText().contains("Battles"));
        DocPictures.take(editor, editor.window.target(), "rulebook");
    }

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
