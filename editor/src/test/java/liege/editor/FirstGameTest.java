package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import liege.editor.scenario.SetupDriver;
import liege.model.Point;
import liege.player.Player;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A whole job, through the interface alone. */
class FirstGameTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void aGameIsBuiltFromAnEmptyModuleAndPlayedToItsEnd() {
        Workbench.start(folder.resolve("no-samples"));
        editor.frame("start").button("new-module").click();
        DialogFixture dialog = editor.dialog("New module");
        dialog.textBox("parent").setText(folder.toString());
        dialog.textBox("title").setText("Duel");
        dialog.tabbedPane("start-from").selectTab("From a template");
        dialog.radioButton("template-empty").click();
        dialog.button("create").click();
        editor.follow("Duel");

        drawTheMap();
        makeThePieces();
        chooseTheRules();
        setUp();
        editor.window.label("problems-summary").requireText("None. Press F5 to play.");
        editor.save();
        assertThat(folder.resolve("duel/module.yaml")).content().endsWith("""
                packs:
                  turns: {}
                  grid-movement: {}
                  rank-combat: {prize: [king]}
                """);

        editor.key(KeyEvent.VK_F5);
        editor.frame("new-game").button("start").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> player.label("prompt").target().getText().contains("Make a move"));
        for (String space : List.of("castle", "ford")) {
            editor.robot.click(
                    player.target(),
                    EditorDriver.ask(() -> Player.locate(player.target(), space).orElseThrow()));
        }
        editor.await(() -> player.label("prompt").target().getText().contains("Red wins"));
    }

    private void add(String button, String name) {
        editor.window.button(button).click();
        editor.name(name);
        editor.settle();
    }

    private void go(String page) {
        editor.window.tree("tree").clickPath("Duel/" + page);
    }

    private void drawTheMap() {
        add("step-new-map", "Valley");
        editor.window.toggleButton("tool-add-space").click();
        Point castle = new Point(400, 400);
        Point ford = new Point(800, 400);
        Point wood = new Point(800, 700);
        for (Point at : List.of(castle, ford, wood)) {
            editor.click(at);
            editor.name(at.equals(castle) ? "Castle" : at.equals(ford) ? "Ford" : "Wood");
            editor.settle();
        }
        editor.window.toggleButton("tool-connect").click();
        editor.drag(castle, ford);
        editor.settle();
        editor.drag(wood, ford);
        editor.settle();
    }

    private void makeThePieces() {
        go("Game/Overview");
        add("step-new-roster", "Army");
        editor.enter("owners", "red, blue");
        add("add-row", "King");
        add("add-row", "Knight");
    }

    private void chooseTheRules() {
        go("Game/Rule packs");
        editor.window.table("packs").cell("Rank combat").click();
        editor.window.button("switch-on").click();
        editor.answer("Declare them");
        editor.settle();
        editor.enter("prize.value", "King");
        go("Pieces/Army");
        editor.window.table("kinds").cell("Knight").click();
        editor.enter("pieces.rank", "2");
    }

    private void setUp() {
        go("Game/Overview");
        add("step-new-scenario", "Ambush");
        SetupDriver setup = new SetupDriver(editor);
        setup.place("red knight", "castle");
        editor.settle();
        setup.place("blue king", "ford");
        editor.settle();
        setup.place("blue knight", "wood");
        editor.settle();
    }
}
