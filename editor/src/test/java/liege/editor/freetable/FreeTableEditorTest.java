package liege.editor.freetable;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.ListModel;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.editor.scenario.SetupCanvas;
import liege.editor.scenario.SetupDriver;
import liege.editor.session.Selection;
import liege.load.Templates;
import liege.model.Point;
import liege.player.Player;
import liege.seat.FoldedLog;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FreeTableEditorTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private String text(String path) {
        editor.settle();
        return EditorDriver.ask(() -> editor.session().document().draft().text(path));
    }

    private void press(int code, int... modifiers) {
        editor.window.button("field-key").click();
        editor.key(code, modifiers);
        editor.settle();
    }

    @Test
    void aPieceIsGivenACommandWithAKey() throws IOException {
        editor.open(ModuleCopies.copy(FreeTableEditsTest.FRONTIER, folder));
        editor.window.tree("tree").selectPath("Frontier/Pieces/Army");
        GuiActionRunner.execute(() -> editor.session().select(new Selection.Rows(List.of("veteran"))));
        editor.settle();
        editor.window.button("new-trait").click();
        editor.settle();
        editor.window.comboBox("ready-command").selectItem("Flip");
        editor.settle();
        editor.window.button("add-command").click();
        editor.name("Wheel");
        editor.settle();
        press(KeyEvent.VK_F);
        editor.window.textBox("form-warning").requireText("F is also the key of Flip.");
        press(KeyEvent.VK_R, InputEvent.CTRL_MASK);
        assertThat(editor.shows(editor.window.target(), "form-warning")).isFalse();
        editor.window.comboBox("field-add-step").selectItem("Rotate");
        editor.settle();
        editor.enter("step.0.number", "45");
        editor.window.comboBox("field-add-step").selectItem("Send to a place");
        assertThat(text(FreeTableEditsTest.TABLE)).contains("""
      veteran:
        name: Veteran
        pieces: [veteran]
        commands:
          flip: {name: Flip, key: F, do: flip}
          wheel: {name: Wheel, do: [rotate 45, send reserve], key: ctrl R}
    """);
    }

    @Test
    void aButtonAValueAndAReactionAreMadeInFormsAndEffectsSurviveAnEdit() throws IOException {
        editor.open(ModuleCopies.copy(FreeTableEditsTest.FRONTIER, folder));
        for (String page : List.of("Values", "Buttons")) {
            editor.window.tree("tree").selectPath("Frontier/Free table/" + page);
            editor.settle();
            editor.window.button("add-entry").click();
            editor.name(page.equals("Values") ? "Rain Days" : "Rest");
            editor.settle();
        }
        editor.enter("log", "All rest");
        assertThat(text("table/table.yaml")).contains("Rain Days: {start: 0}", "rest: {name: Rest, log: All rest}");

        editor.window.tree("tree").selectPath("Frontier/Free table/Traits and commands");
        editor.settle();
        editor.window.button("add-command").click();
        editor.name("Wheel");
        editor.settle();
        editor.window.comboBox("field-add-step").selectItem("Rotate");
        editor.settle();
        editor.window.button("use-effects").click();
        editor.settle();
        editor.enter("reason", "Too tired");
        editor.window.tabbedPane("trait-tabs").selectTab(3);
        editor.window.button("add-reactions").click();
        editor.name("Tire");
        editor.settle();
        assertThat(text(FreeTableEditsTest.TABLE)).contains("{step: rotate ", "reason: Too tired", "tire: {");
        assertThat(editor.module().table().traits().get(0).automation().reactions())
                .anyMatch(each -> each.id().equals("tire"));
    }

    private void page(String title) {
        editor.window.tree("tree").selectPath("Frontier/Free table/" + title);
        editor.settle();
    }

    private void add(String button, String name) {
        editor.window.button(button).click();
        editor.name(name);
        editor.settle();
    }

    @Test
    void questionsClickAreasMatsSeatsAndAreasAreSetInForms() throws IOException {
        editor.open(ModuleCopies.copy(FreeTableEditsTest.FRONTIER, folder));
        page("Buttons");
        add("add-entry", "Weather");
        editor.window.comboBox("field-map").selectItem(1);
        editor.settle();
        editor.window.comboBox("field-deck").selectItem(1);
        editor.settle();
        editor.window.button("add-question").click();
        editor.settle();
        editor.window.textBox("field-choices.0").enterText("Sun, warm\nRain");
        editor.enter("prompt.0", "Which");
        assertThat(text(FreeTableEditsTest.TABLE))
                .contains("{name: Weather, deck: orders, asks: [{prompt: Which, choices: [");
        assertThat(editor.module()
                        .table()
                        .script()
                        .buttons()
                        .get(0)
                        .script()
                        .asks()
                        .get(0)
                        .choices())
                .containsExactly("Sun, warm", "Rain");

        page("Traits and commands");
        add("add-entry", "Barge");
        editor.enter("mat", "-30, -20, 60, 40");
        String first = editor.module().table().traits().get(0).id();
        editor.enter("includes", first);
        editor.window.tabbedPane("trait-tabs").selectTab(0);
        add("add-command", "Row");
        editor.enter("button", "0 0 8 9");
        assertThat(text(FreeTableEditsTest.TABLE))
                .contains("mat: [-30, -20, 60, 40]", "includes: [" + first + "]", "button: [0, 0, 8, 9]");

        page("Areas of effect");
        add("add-entry", "Control");
        editor.enter("opacity", "45");
        assertThat(text(FreeTableEditsTest.TABLE)).contains("control: {cells: 1, opacity: 0.45}");

        page("Optional seats");
        for (String flag : List.of("field-optional", "field-sees-all")) {
            editor.window.checkBox(flag).click();
            editor.settle();
        }
        assertThat(editor.module().table().seesAll("red")).isTrue();
        editor.window.checkBox("field-optional").click();
        assertThat(text(FreeTableEditsTest.TABLE)).doesNotContain("seats:");
    }

    @Test
    void theModuleAndAScenarioEachChooseTheirMainMap() throws IOException {
        Path module = folder.resolve("game");
        Templates.create("free", module);
        for (String id : List.of("north", "south")) {
            Files.writeString(
                    module.resolve("maps/" + id + ".yaml"),
                    "name: %s\nspaces: {%1$s-gate: {at: [50, 50]}}\n".formatted(id));
        }
        Files.writeString(module.resolve("scenarios/raid.yaml"), "name: Raid\nmain-map: south\n");
        editor.open(module);
        editor.window.tree("tree").selectPath(editor.window.tree("tree").valueAt(0) + "/Game/Overview");
        editor.settle();
        editor.window.comboBox("field-main-map").selectItem("north");
        assertThat(text("module.yaml")).contains("main-map: north\n");

        editor.window.tree("tree").selectPath(editor.window.tree("tree").valueAt(0) + "/Scenarios/Raid");
        editor.settle();
        editor.window.comboBox("setup-map").requireSelection("south");
        editor.window.comboBox("field-main-map").selectItem("Field");
        assertThat(text("scenarios/raid.yaml")).isEqualTo("name: Raid\nmain-map: field\n");
        editor.window.comboBox("field-main-map").selectItem(0);
        assertThat(text("scenarios/raid.yaml")).isEqualTo("name: Raid\n");
    }

    @Test
    void aKeyThatWasGivenInTheEditorWorksInAGame() throws IOException {
        Templates.create(Templates.FREE, folder.resolve("game"));
        editor.open(folder.resolve("game"));
        editor.window.tree("tree").selectPath("Game/Pieces/Army");
        GuiActionRunner.execute(() -> editor.session().select(new Selection.Rows(List.of("cavalry"))));
        editor.settle();
        editor.window.button("new-trait").click();
        editor.settle();
        editor.window.button("add-command").click();
        editor.name("Withdraw");
        editor.settle();
        press(KeyEvent.VK_W);
        editor.window.comboBox("field-add-step").selectItem("Send to a place");
        editor.settle();

        editor.key(KeyEvent.VK_F5);
        editor.frame("new-game").button("start").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> Player.locate(player.target(), "0206").isPresent());
        editor.robot.click(
                player.target(),
                EditorDriver.ask(() -> Player.locate(player.target(), "0206").orElseThrow()));
        editor.await(() -> player.label("hint").target().getText().contains("1 selected"));
        editor.robot.pressAndReleaseKey(KeyEvent.VK_W);
        ListModel<?> log = player.list("log").target().getModel();
        editor.await(() -> log.getSize() > 0);
        assertThat(((FoldedLog.Row) log.getElementAt(0)).line().text())
                .isEqualTo("Red moves Cavalry from 0206 to Reserve");
    }

    /** The frontier without its rules. */
    private Path ruleless() throws IOException {
        Path module = ModuleCopies.copy(FreeTableEditsTest.FRONTIER, folder);
        Files.delete(module.resolve("rules/raids.rules"));
        Files.delete(module.resolve("examples/raids.yaml"));
        Files.writeString(
                module.resolve("module.yaml"),
                Files.readString(module.resolve("module.yaml")).replaceFirst("(?s)packs:.*", ""));
        ModuleCopies.replace(module.resolve("scenarios/main.yaml"), "variables: {raids.count: 1}", "");
        ModuleCopies.replace(module.resolve("decks/orders.yaml"), ", event: [{score: {points: 2, seat: red}}]", "");
        return module;
    }

    @Test
    void aPieceIsDroppedOffTheSpacesAndTurnedThere() throws IOException {
        editor.open(ruleless());
        editor.window.tree("tree").selectPath("Frontier/Scenarios/Standard");
        editor.settle();
        SetupDriver setup = new SetupDriver(editor);
        SetupCanvas canvas = setup.canvas();
        Point2D pixel = EditorDriver.ask(() -> canvas.viewport().toScreen(new Point2D.Double(250, 60)));
        java.awt.Point to = new java.awt.Point((int) pixel.getX(), (int) pixel.getY());
        editor.robot.pressMouse(canvas, setup.pixel("mill"));
        setup.dropAt(to);
        editor.settle();
        editor.enter("angle", "90");
        editor.settle();
        editor.window.comboBox("field-state.order").selectItem("1 Shaken");
        Point2D at = canvas.viewport().toMap(to);
        assertThat(text("scenarios/main.yaml"))
                .doesNotContain("mill")
                .contains("label: blue, states: {hits: 2}}\n    - {piece: guard, owner: red, at: ["
                        + Math.round(at.getX()) + ", " + Math.round(at.getY()) + "], angle: 90, states: {order: 1}}\n");
    }

    @Test
    void aProblemLeadsToTheStepThatHasItAndADeckIsDraggedIntoPlace() throws IOException {
        Path module = ModuleCopies.copy(FreeTableEditsTest.FRONTIER, folder);
        ModuleCopies.replace(module.resolve(FreeTableEditsTest.TABLE), "send reserve", "send nowhere");
        editor.open(module);
        editor.key(KeyEvent.VK_F8);
        editor.window.label("inspector-title").requireText("Rest");
        editor.window.comboBox("field-step.1.place").selectItem("Mill");
        assertThat(text(FreeTableEditsTest.TABLE)).contains("[set hits 0, send mill, face fresh]");

        editor.window.tree("tree").selectPath("Frontier/Free table/Where decks lie");
        editor.settle();
        PilesCanvas canvas = editor.robot.finder().findByType(editor.window.target(), PilesCanvas.class);
        Point2D from = EditorDriver.ask(() -> canvas.viewport().toScreen(new Point2D.Double(500, 100)));
        editor.robot.pressMouse(canvas, new java.awt.Point((int) from.getX(), (int) from.getY()));
        editor.robot.moveMouse(canvas, (int) from.getX() - 60, (int) from.getY());
        editor.robot.waitForIdle();
        editor.release();
        editor.settle();
        Point centre = TableForms.centre(editor.module().table().decks().get(0).area());
        assertThat(centre)
                .isEqualTo(new Point(Math.rint(500 - 60 / canvas.viewport().scale()), 100));
    }
}
