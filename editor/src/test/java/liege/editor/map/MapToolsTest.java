package liege.editor.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.model.Connection;
import liege.model.Point;
import liege.model.Space;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MapToolsTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private void open(Path module) throws IOException {
        editor.open(ModuleCopies.copy(module, folder));
    }

    private Set<String> selected() {
        return EditorDriver.ask(() -> editor.session().selection().spaceIds());
    }

    @Test
    void aStrokeIsOneNamedStepAndEscapeTakesBackOneUnderWay() throws IOException {
        open(ModuleCopies.STRATEGO);
        editor.key(KeyEvent.VK_B);
        assertThat(editor.status()).contains("paint");
        editor.drag(editor.space("a5").at(), editor.space("e5").at());
        List<String> lakes = List.of("+  a5: {terrain: lake}", "+  b5: {terrain: lake}", "+  e5: {terrain: lake}");
        assertThat(editor.diff()).isEqualTo(lakes);

        editor.pull(editor.space("a1").at(), editor.space("c1").at());
        editor.key(KeyEvent.VK_ESCAPE);
        editor.release();
        assertThat(editor.diff()).isEqualTo(lakes);

        editor.shortcut(KeyEvent.VK_Z);
        assertThat(editor.status()).isEqualTo("Undone: Paint Lake");
        assertThat(editor.diff()).isEmpty();
        assertThat(editor.space("b5").terrain()).isEqualTo("field");
        editor.shortcut(KeyEvent.VK_Y);
        assertThat(editor.diff()).isEqualTo(lakes);
    }

    @Test
    void aSpaceFollowsADragAndTheArrows() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.drag(new Point(560, 260), new Point(660, 160));
        Point dropped = editor.space("merida").at();
        assertThat(Math.hypot(dropped.x() - 660, dropped.y() - 160)).isLessThan(4);
        editor.key(KeyEvent.VK_RIGHT);
        editor.key(KeyEvent.VK_DOWN, InputEvent.SHIFT_MASK);
        editor.settle();
        assertThat(editor.space("merida").at()).isEqualTo(new Point(dropped.x() + 1, dropped.y() + 10));
        assertThat(editor.diff()).hasSize(2);
    }

    @Test
    void aBoxAndShiftSelectManyAndTheInspectorChangesThemTogether() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.drag(new Point(330, 150), new Point(700, 400));
        assertThat(selected()).containsExactly("badajoz", "merida");
        editor.robot.pressKeyWhileRunning(KeyEvent.VK_SHIFT, () -> editor.click("evora"));
        editor.window.label("inspector-title").requireText("3 spaces");
        editor.window.comboBox("field-spaces.nation").selectItem("France");
        editor.window.checkBox("field-spaces.vp").click();
        editor.settle();
        assertThat(editor.module().spaces())
                .filteredOn(space -> space.attributes().equals(Map.of("vp", true, "nation", "france")))
                .extracting(Space::id)
                .containsExactly("badajoz", "evora", "merida");
    }

    @Test
    void aNewSpaceIsNamedConnectedAndFortified() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.key(KeyEvent.VK_A);
        editor.click(new Point(500, 480));
        editor.name("Zafra");
        editor.window.toggleButton("tool-connect").click();
        editor.window.comboBox("connect-kind").selectItem("River");
        editor.drag(editor.space("zafra").at(), editor.space("merida").at());
        editor.enter("connections.toll", "2");
        editor.window.toggleButton("tool-fortress").click();
        editor.click("zafra");
        editor.settle();
        editor.enter("fortresses.siege", "7");
        assertThat(editor.status()).isEqualTo("Siege: \"7\" is not a whole number from -2 to 2.");
        editor.enter("fortresses.siege", "1");
        editor.settle();
        assertThat(editor.space("zafra").fortress().attributes()).containsEntry("siege", 1);
        assertThat(editor.module().maps().get(0).connections())
                .last()
                .extracting(Connection::from, Connection::to, Connection::kind, Connection::attributes)
                .containsExactly("zafra", "merida", "river", Map.of("toll", 2));
    }

    @Test
    void deletingShowsWhatDependsOnASpaceFirst() throws IOException {
        Path towns = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        Files.createDirectory(towns.resolve("scenarios"));
        Files.writeString(towns.resolve("scenarios/siege.yaml"), "spaces:\n  badajoz: {vp: false}\n");
        editor.open(towns);
        editor.key(KeyEvent.VK_D);
        editor.click("badajoz");
        assertThat(editor.answer("Cancel")).contains("Badajoz – Elvas", "Badajoz – Mérida", "scenarios/siege.yaml:2");
        assertThat(editor.diff()).isEmpty();
        editor.click("badajoz");
        editor.answer("Delete");
        editor.settle();
        assertThat(editor.module().spaces()).extracting(Space::id).containsExactly("elvas", "evora", "merida");
        editor.click(new Point(185, 360));
        editor.settle();
        assertThat(editor.module().maps().get(0).connections()).isEmpty();
    }

    @Test
    void aNewTerrainIsColouredAndPaintedWithTheKeyboardAlone() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.window.button("new-terrain").click();
        editor.name("Marsh");
        editor.enter("color", "0af");
        editor.shortcut(KeyEvent.VK_2);
        editor.key(KeyEvent.VK_B);
        editor.key(KeyEvent.VK_RIGHT);
        editor.shortcut(KeyEvent.VK_RIGHT);
        editor.key(KeyEvent.VK_ENTER);
        assertThat(editor.diff()).containsExactly("+  marsh:  {name: Marsh, color: \"#0af\"}", "+    terrain: marsh");
    }

    @Test
    void whatIsTypedGoesToTheSpaceThatWasSelectedAndPicksNoTool() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.click("merida");
        editor.window.textBox("field-name").selectAll().enterText("bad");
        editor.click("badajoz");
        assertThat(editor.diff()).containsExactly("-    name: Mérida", "+    name: bad");
        editor.window.toggleButton("tool-select").requireSelected();
    }

    @Test
    void theWheelZoomsAtThePointerAndTheMiddleButtonPans() throws IOException {
        open(ModuleCopies.TOWNS);
        MapCanvas canvas = editor.canvas();
        java.awt.Point elvas = editor.pixel(editor.space("elvas").at());
        double apart = elvas.distance(editor.pixel(editor.space("merida").at()));
        EditorDriver.ask(() -> {
            canvas.dispatchEvent(
                    new MouseWheelEvent(canvas, MouseEvent.MOUSE_WHEEL, 0, 0, elvas.x, elvas.y, 0, false, 0, 1, -3));
            return canvas;
        });
        assertThat(elvas.distance(editor.pixel(editor.space("elvas").at()))).isLessThan(2);
        assertThat(elvas.distance(editor.pixel(editor.space("merida").at()))).isGreaterThan(apart * 1.4);
        editor.robot.pressMouse(canvas, elvas, MouseButton.MIDDLE_BUTTON);
        editor.robot.moveMouse(canvas, elvas.x + 40, elvas.y);
        editor.release();
        assertThat(editor.pixel(editor.space("elvas").at()).x - elvas.x).isBetween(39, 41);
        assertThat(editor.diff()).isEmpty();
    }
}
