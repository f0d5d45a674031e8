package liege.editor;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import liege.editor.start.StarterModules;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void packs() throws IOException {
        editor.open(StarterModules.write(folder.resolve("my-game"), false));
        editor.window.tree("tree").clickPath("My game/Game/Rule packs");
        editor.window.table("packs").cell("Action points").click();
        DocPictures.take(editor, editor.window.target(), "packs");
    }

    @Test
    void problems() throws IOException {
        editor.open(ProblemsPanelTest.idleGenerals(folder));
        editor.settle();
        editor.window.toggleButton("problems-toggle").click();
        editor.window.list("problems").clickItem(".*Wade can never act.*");
        DocPictures.take(editor, editor.window.target(), "problems");
    }

    @Test
    void overview() throws IOException {
        editor.open(StarterModules.write(folder.resolve("my-game"), true));
        editor.window.tree("tree").clickPath("My game/Game/Overview");
        editor.settle();
        DocPictures.take(editor, editor.window.target(), "overview");
    }

    @Test
    void rename() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.window.tree("tree").clickPath("Stratego/Game/Seats");
        editor.window.table("seats").cell("Red").click();
        editor.shortcut(KeyEvent.VK_R);
        editor.dialog("Rename Red (seat)").textBox("rename-id").setText("crimson");
        DocPictures.take(editor, editor.window.target(), "rename");
    }

    @Test
    void testGame() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.key(KeyEvent.VK_F5, InputEvent.SHIFT_MASK);
        FrameFixture game = editor.frame("test-game");
        for (String action : List.of("fill", "ready", "fill", "ready")) {
            editor.await(() -> editor.shows(game.target(), "test-bot"));
            game.textBox("test-action").enterText(action + "\n");
        }
        editor.await(() -> editor.shows(game.target(), "test-bot"));
        game.button("test-bots").click();
        editor.await(() -> editor.shows(game.target(), "test-bot"));
        DocPictures.take(editor, game.target(), "test-game");
    }
}
