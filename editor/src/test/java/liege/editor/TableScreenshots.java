package liege.editor;

import java.io.IOException;
import java.nio.file.Path;
import liege.editor.scenario.SetupDriver;
import org.assertj.swing.data.TableCell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TableScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private void open(String path) throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.ROOT.resolve("samples/ulcera"), folder));
        editor.window.tree("tree").clickPath("The Spanish Ulcer/" + path);
    }

    @Test
    void deck() throws IOException {
        open("Decks/France's cards");
        editor.window.table("kinds").cell(TableCell.row(1).column(2)).click();
        DocPictures.take(editor, editor.window.target(), "deck");
    }

    @Test
    void layout() throws IOException {
        open("Layouts/strategy");
        editor.window.list("elements").clickItem(5);
        DocPictures.take(editor, editor.window.target(), "layout");
    }

    @Test
    void gallery() throws IOException {
        open("Layouts/strategy");
        editor.window.menuItem("new-layout").click();
        editor.name("New");
        editor.await(() -> !editor.robot
                .finder()
                .findAll(part -> "start-unit".equals(part.getName()))
                .isEmpty());
        DocPictures.take(editor, editor.question().target(), "gallery");
    }

    @Test
    void scenario() throws IOException {
        open("Scenarios/Initial War, 1808-1809");
        SetupDriver setup = new SetupDriver(editor);
        setup.place("soult", "madrid");
        editor.window.textBox("palette-filter").setText("");
        setup.click("madrid");
        editor.settle();
        editor.await(setup.canvas()::isSharp);
        DocPictures.take(editor, editor.window.target(), "scenario");
    }
}
