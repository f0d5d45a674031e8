package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import liege.player.Player;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PlaytestTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private FrameFixture player;

    @Test
    void aLakeThatIsPaintedAndSavedRefusesAMoveInTheGame() throws IOException {
        Path board = paintALakeOnA5().resolve(ModuleCopies.BOARD);
        String before = Files.readString(board);
        editor.save();
        String lastLake = "  h6: {terrain: lake}\n";
        assertThat(Files.readString(board)).isEqualTo(before.replace(lastLake, lastLake + "  a5: {terrain: lake}\n"));
        assertThat(refusalOfAScoutFromA4ToA5()).containsIgnoringCase("lake");
    }

    @Test
    void theGameHasTheEditsThatAreNotSaved() throws IOException {
        Path board = paintALakeOnA5().resolve(ModuleCopies.BOARD);
        assertThat(refusalOfAScoutFromA4ToA5()).containsIgnoringCase("lake");
        assertThat(board).hasSameBinaryContentAs(ModuleCopies.STRATEGO.resolve(ModuleCopies.BOARD));
    }

    private Path paintALakeOnA5() throws IOException {
        Path stratego = ModuleCopies.copy(ModuleCopies.STRATEGO, folder);
        editor.open(stratego);
        editor.window.toggleButton("tool-terrain").click();
        editor.window.comboBox("brush").selectItem("Lake");
        editor.click("a5");
        return stratego;
    }

    private String refusalOfAScoutFromA4ToA5() {
        editor.key(KeyEvent.VK_F5);
        editor.frame("new-game").button("start").click();
        player = editor.frame("player");
        editor.await(() -> shows("action:fill"));
        player.menuItem("search").click();
        editor.question().textBox("action-search").setText("scout a4");
        editor.question().optionPane().okButton().click();
        for (String action : List.of("action:fill", "action:ready")) {
            editor.await(() -> shows(action));
            player.button(action).click();
        }
        editor.await(
                () -> player.label("prompt").text().toLowerCase(Locale.ROOT).contains("move"));
        editor.robot.pressMouse(player.target(), locate("a4"));
        editor.robot.moveMouse(player.target(), locate("a5"));
        editor.release();
        editor.await(() -> shows("refusal"));
        return player.label("refusal").text();
    }

    private java.awt.Point locate(String space) {
        return EditorDriver.ask(() -> Player.locate(player.target(), space).orElseThrow());
    }

    private boolean shows(String name) {
        return !editor.robot
                .finder()
                .findAll(player.target(), part -> name.equals(part.getName()) && part.isShowing() && part.isEnabled())
                .isEmpty();
    }
}
