package liege.editor.map;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import liege.editor.EditorDriver;
import liege.editor.LargeModule;
import liege.editor.ModuleCopies;
import liege.editor.document.ChangeValue;
import liege.editor.document.KeyChange;
import liege.editor.document.PointLists;
import liege.editor.session.Selection;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Problem;
import liege.model.Space;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MapDrawingTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private Path open(Path module) throws IOException {
        Path copy = ModuleCopies.copy(module, folder);
        editor.open(copy);
        return copy;
    }

    private GameMap map() {
        editor.settle();
        assertThat(EditorDriver.ask(() -> editor.session().document().problems()))
                .noneMatch(Problem::isError);
        return editor.module().maps().get(0);
    }

    /** So that a click lands on a round number, whatever the zoom. */
    private void snapTo(int step) {
        editor.window.comboBox("snap").selectItem("Snap to " + step);
    }

    @Test
    void aConnectionIsBentByDraggingAndStraightenedByDraggingBack() throws IOException {
        open(ModuleCopies.TOWNS);
        snapTo(10);
        editor.click(new Point(325, 300));
        editor.drag(new Point(310, 300), new Point(320, 220));
        assertThat(editor.diff()).contains("+  - {between: [badajoz, elvas], kind: river, via: [[320, 220]]}");
        editor.drag(new Point(320, 220), new Point(330, 300));
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void hexagonsCoverABlankMapAndTheMiddleOfOneIsTheCellThoughARoadRunsThere() throws IOException {
        openBlank();
        editor.window.button("new-hexagons").click();
        GameMap map = map();
        assertThat(map.spaces())
                .allMatch(cell -> cell.at().x() + 48 < map.width() && cell.at().y() + 42 < map.height());
        assertThat(map.spaces())
                .anyMatch(cell -> cell.at().x() + 170 > map.width() && cell.at().y() + 170 > map.height());
        EditorDriver.ask(() -> editor.session()
                .perform(new ChangeValue(
                        "",
                        map.source(),
                        List.of(),
                        KeyChange.of("connections", List.of(Map.of("between", List.of("0202", "0203")))))));
        map();
        editor.click("0202");
        assertThat(EditorDriver.ask(() -> editor.session().selection().spaceIds()))
                .containsExactly("0202");
    }

    @Test
    void aNameIsDraggedAwayFromItsSpace() throws IOException {
        open(ModuleCopies.TOWNS);
        MapCanvas canvas = editor.canvas();
        Space merida = editor.space("merida");
        editor.await(canvas::isSharp);
        Rectangle2D name = EditorDriver.ask(() -> canvas.nameOf(merida).orElseThrow());
        editor.drag(new Point(name.getCenterX(), name.getCenterY()), new Point(560, 180));
        map();
        assertThat(editor.space("merida").at()).isEqualTo(merida.at());
        assertThat(editor.space("merida").label().y()).isBetween(-83.0, -77.0);
        editor.enter("label", " ");
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void theBrushPaintsANewRegionAKindOfConnectionAndAnAttribute() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.key(KeyEvent.VK_B);
        editor.window.comboBox("brush-what").selectItem("Region");
        editor.window.button("add-terrain").click();
        editor.name("Extremadura");
        editor.settle();
        editor.drag(new Point(400, 300), new Point(560, 260));
        editor.window.comboBox("brush-what").selectItem("Kind of connection");
        editor.drag(new Point(480, 240), new Point(480, 330));
        editor.window.comboBox("brush-what").selectItem("Victory point");
        editor.click("merida");
        editor.window.comboBox("brush-what").selectItem("Fortress: Siege");
        editor.window.textBox("brush-text").enterText("7");
        editor.click("badajoz");
        assertThat(editor.status()).contains("from -2 to 2");
        assertThat(map().spaces()).map(Space::region).containsExactly("extremadura", "west", "west", "extremadura");
        assertThat(editor.diff()).contains("+    vp: true", "+    kind: river");
    }

    @Test
    void areasShareTheirCornersAndCanBeReshaped() throws IOException {
        open(ModuleCopies.TOWNS);
        snapTo(20);
        editor.key(KeyEvent.VK_P);
        Stream.of(new Point(100, 40), new Point(300, 40), new Point(700, 500), new Point(300, 160), new Point(100, 160))
                .forEach(corner -> {
                    editor.click(corner);
                    if (corner.x() == 700) {
                        editor.key(KeyEvent.VK_BACK_SPACE);
                    }
                });
        editor.key(KeyEvent.VK_ENTER);
        editor.name("Beira");
        assertThat(editor.diff())
                .containsExactly(
                        "+  beira:",
                        "+    name: Beira",
                        "+    at: [200, 100]",
                        "+    outline: [[-100, -60], [100, -60], [100, 60], [-100, 60]]");
        snapTo(50);
        Stream.of(new Point(303, 42), new Point(500, 100), new Point(303, 158), new Point(300, 40))
                .forEach(editor::click);
        editor.name("Gata");
        assertThat(PointLists.of(editor.space("gata")))
                .containsExactly(new Point(300, 40), new Point(500, 100), new Point(300, 160));
        editor.key(KeyEvent.VK_V);
        editor.drag(new Point(400, 70), new Point(450, 50));
        map();
        assertThat(PointLists.of(editor.space("gata"))).hasSize(4).contains(new Point(450, 50));
    }

    @Test
    void aBoxAndATrackAreDrawnResizedAndFilledIn() throws IOException {
        open(ModuleCopies.TOWNS);
        snapTo(20);
        editor.key(KeyEvent.VK_R);
        editor.drag(new Point(500, 400), new Point(700, 500));
        editor.name("Reserve");
        editor.settle();
        editor.window.comboBox("field-owner").selectItem("north");
        editor.window.comboBox("panel-sort").selectItem("Track");
        editor.drag(new Point(100, 60), new Point(400, 100));
        editor.name("Turn");
        editor.settle();
        editor.enter("max", "3");
        editor.window.toggleButton("tool-select").click();
        editor.drag(new Point(600, 460), new Point(620, 480));
        editor.drag(new Point(720, 520), new Point(760, 560));
        assertThat(editor.diff())
                .contains(
                        "+  reserve: {name: Reserve, area: [520, 420, 240, 140], owner: north}",
                        "+  turn: {name: Turn, area: [100, 60, 300, 40], max: 3}");
        editor.key(KeyEvent.VK_DELETE);
        editor.await(() -> editor.session().module().maps().get(0).boxes().isEmpty());
    }

    @Test
    void searchSelectsManySpacesWhichAreThenLinedUpAndTheirConnectionsEdited() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.shortcut(KeyEvent.VK_F);
        editor.window.textBox("map-search").enterText("west");
        editor.window.button("arrange").click();
        editor.window.menuItem("align-row").click();
        assertThat(map().spaces()).map(space -> space.at().y()).containsExactly(300.0, 360.0, 360.0, 260.0);
        onCanvas(KeyEvent.VK_A);
        editor.key(KeyEvent.VK_ENTER);
        editor.enter("connections.toll", "4");
        assertThat(map().connections())
                .hasSize(3)
                .allMatch(way -> way.attributes().get("toll").equals(4));
    }

    @Test
    void aHiddenLayerCannotBeClickedAndTheMinimapMovesTheView() throws IOException {
        open(ModuleCopies.TOWNS);
        editor.window.button("layers").click();
        editor.window.menuItem("layer-connections").click();
        editor.click(new Point(325, 300));
        assertThat(EditorDriver.ask(() -> editor.session().selection())).isEqualTo(Selection.NOTHING);
        MapCanvas canvas = editor.canvas();
        IntStream.range(0, 5).forEach(i -> editor.shortcut(KeyEvent.VK_EQUALS));
        editor.await(() -> canvas.minimap().isShowing());
        editor.robot.click(canvas.minimap(), new java.awt.Point(25, 88));
        assertThat(EditorDriver.ask(canvas::sight).getCenterX()).isBetween(100.0, 140.0);
    }

    @Test
    void spacesArePastedIntoAnotherModuleWithWhatTheyNeed() throws IOException {
        open(ModuleCopies.TOWNS);
        onCanvas(KeyEvent.VK_A);
        editor.shortcut(KeyEvent.VK_C);
        editor.await(() -> editor.session().status().startsWith("Copied"));
        openBlank();
        onCanvas(KeyEvent.VK_V);
        editor.await(() -> editor.session().status().startsWith("Also added"));
        assertThat(map().connections()).map(Connection::kind).containsExactly("river", "road", "road");
        assertThat(editor.space("badajoz").fortress().attributes()).containsEntry("siege", 1);
        assertThat(editor.space("evora").terrain()).isEqualTo("forest");
        editor.shortcut(KeyEvent.VK_Z);
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void aHexGridIsFittedToAScanByPointingAtThreeCells() throws IOException {
        Path scan = folder.resolve("My scan.PNG");
        ImageIO.write(new BufferedImage(900, 700, BufferedImage.TYPE_INT_RGB), "png", scan.toFile());
        Path module = openBlank();
        editor.window.button("trace").click();
        JFileChooserFinder.findFileChooser()
                .withTimeout(PATIENCE)
                .using(editor.robot)
                .selectFile(scan.toFile())
                .approve();
        editor.await(() -> editor.session().module().maps().get(0).image() != null);
        assertThat(module.resolve("art/my-scan.png")).hasSameBinaryContentAs(scan);
        editor.window.button("fit").click();
        editor.window.toggleButton("tool-grid").click();
        editor.window.comboBox("grid-shape").selectItem("Hexagon, side up");
        editor.window.comboBox("grid-numbering").selectItem("0000: from zero");
        Stream.of(new Point(100, 120), new Point(169, 80), new Point(723, 560)).forEach(editor::click);
        editor.key(KeyEvent.VK_ENTER);
        assertThat(map().spaces()).hasSize(70);
        assertThat(editor.space("0100").at().y()).isBetween(77.0, 83.0);
        assertThat(editor.space("0906").at().x()).isBetween(720.0, 726.0);
        assertThat(map().width()).isEqualTo(900);
    }

    @Test
    void aLargeEditIsOneStepThoughItIsMadeBehindTheWindow() throws IOException {
        editor.open(LargeModule.write(folder.resolve("large"), 400));
        onCanvas(KeyEvent.VK_A);
        editor.await(() -> editor.session().selection().spaceIds().size() == 400);
        editor.window.comboBox("field-terrain").selectItem("Hills");
        assertThat(editor.status()).doesNotContain("not done");
        editor.await(() -> editor.session().document().isChanged());
        assertThat(map().spaces()).allMatch(space -> space.terrain().equals("hills"));
        editor.shortcut(KeyEvent.VK_Z);
        assertThat(editor.diff()).isEmpty();
    }

    private Path openBlank() throws IOException {
        Path module = folder.resolve("blank");
        Files.createDirectories(module.resolve("maps"));
        Files.writeString(module.resolve("module.yaml"), "format: 1\nid: blank\nseats: [one, two]\n");
        Files.writeString(module.resolve(ModuleCopies.LAND), "size: [1200, 800]\n");
        editor.open(module);
        editor.window.tree("tree").clickPath("blank/Maps/land");
        return module;
    }

    private void onCanvas(int key) {
        editor.robot.focusAndWaitForFocusGain(editor.canvas());
        editor.shortcut(key);
    }
}
