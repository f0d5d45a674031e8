package liege.player;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.load.Templates;
import liege.player.board.BoardView;
import liege.player.board.PieceSurface;
import liege.player.freetable.DragLayer;
import liege.player.freetable.FreeTableControls;
import liege.seat.TrayPlaces;
import liege.table.Tables;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreeTableWindowTest extends WindowTest {
    @TempDir
    Path folder;

    private Path module(String template) throws IOException {
        Templates.create(template, folder.resolve("game"));
        return folder.resolve("game");
    }

    private void play(Path module, String... people) throws Exception {
        Loaded loaded = Loaded.from(module);
        assertThat(loaded.problems()).isEmpty();
        sit(loaded.rules().orElseThrow().start(null, Map.of(), Seed.of(1)), people);
    }

    /** Makes a gesture, and waits until the game has taken it. */
    private void make(Runnable gesture) {
        int before = view().at();
        gesture.run();
        until("the game takes it", () -> view().at() != before);
    }

    private void move(String from, String to) {
        make(() -> drag(from, to));
    }

    private void key(int code) {
        until("a surface has the keys", () -> window.target().getFocusOwner() instanceof PieceSurface);
        make(() -> robot.pressAndReleaseKey(code));
    }

    private void order(String item) {
        until(item, () -> shows(item));
        pick(item);
    }

    private void type(String answer) {
        JOptionPaneFixture question =
                JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE).using(robot);
        question.textBox("answer").setText(answer);
        make(() -> question.buttonWithText("OK").click());
    }

    private void become(String choice) {
        GuiActionRunner.execute(() -> window.comboBox("acting-seat").target().setSelectedItem(choice));
    }

    private void pull(Point from, Point to) {
        robot.pressMouse(table, from);
        robot.moveMouse(table, (from.x + to.x) / 2, (from.y + to.y) / 2);
        robot.moveMouse(table, to);
        deliver(() -> robot.releaseMouse(MouseButton.LEFT_BUTTON));
    }

    private View.Place place(String id) {
        return view().places().stream()
                .filter(place -> place.id().equals(id))
                .findFirst()
                .orElse(TrayPlaces.empty(id, View.Role.SPACE));
    }

    private List<String> log() {
        return view().log().stream().map(View.Line::text).toList();
    }

    private FreeTableControls free() {
        return table.free().orElseThrow();
    }

    private boolean isPaintedRed(String space) {
        return isPainted(space, 0xffb5483c);
    }

    private boolean isPainted(String space, int wanted) {
        Point middle = at(space);
        BufferedImage shown = doubled(table).getSubimage(2 * middle.x - 30, 2 * middle.y - 30, 60, 60);
        return Arrays.stream(shown.getRGB(0, 0, 60, 60, null, 0, 60)).anyMatch(colour -> colour == wanted);
    }

    private Point firstIn(String list) {
        return read(() -> {
            var shelf = window.list(list).target();
            Rectangle cell = shelf.getCellBounds(0, 0);
            return SwingUtilities.convertPoint(shelf, (int) cell.getCenterX(), (int) cell.getCenterY(), table);
        });
    }

    @Test
    void aNoteThatIsStillBeingTypedIsWrittenBeforeTheWindowAsksToSave() throws Exception {
        play(module("free"), "red");
        JTextArea notes = robot.finder().findByName(table, "notes", JTextArea.class, false);
        GuiActionRunner.execute(() -> notes.setText("Hold the bridge"));
        window.close();
        JOptionPaneFinder.findOptionPane()
                .withTimeout(PATIENCE)
                .using(robot)
                .buttonWithText("Cancel")
                .click();
        assertThat(view().table().notes()).isEqualTo("Hold the bridge");
    }

    @Test
    void aHiddenHandIsDealtAStackMovedDiceRolledAMoveUndoneAndTheGameSavedAndReloaded() throws Exception {
        play(module(Templates.FREE), "red", "blue");
        rightClick("orders.deck");
        order("deal-several");
        type("3");
        List<String> hand = kindsOn("red.hand");
        assertThat(hand).hasSize(3).doesNotContainNull();
        assertThat(place("blue.hand").pieces()).isEmpty();
        assertThat(place("blue.hand").unseen()).isEqualTo(3);

        move("0104", "0404");
        assertThat(kindsOn("0404")).containsExactly("guns", "infantry");
        assertThat(isPaintedRed("0404")).isTrue();
        assertThat(isPaintedRed("0104")).isFalse();
        make(() -> press("roll:combat"));
        assertThat(log().get(log().size() - 1)).matches("Red rolls Combat: [1-6] \\+ [1-6] = \\d+");
        View rolled = view();
        move("0404", "0505");
        assertThat(kindsOn("0404")).isEmpty();
        make(() -> press("undo"));
        assertThat(view()).isEqualTo(rolled);

        window.menuItem("close").click();
        answer("Save");
        choose(folder.resolve("evening"));
        until("the window closes", () -> !window.target().isShowing());
        Player.resume(folder.resolve("evening.game"));
        WindowFinder.findFrame("new-game")
                .withTimeout(PATIENCE)
                .using(robot)
                .button("start")
                .click();
        attach(WindowFinder.findFrame("player").withTimeout(PATIENCE).using(robot));
        assertThat(kindsOn("red.hand")).as("behind the curtain").isEmpty();
        press("lift-curtain");
        assertThat(view()).isEqualTo(rolled);
        become("Play as Blue");
        press("lift-curtain");
        assertThat(kindsOn("blue.hand")).hasSize(3);
        assertThat(kindsOn("red.hand")).isEmpty();
    }

    @Test
    void piecesAreSelectedCommandedSplitPlacedFoundAndHidden() throws Exception {
        Path module = module(Templates.FREE);
        Files.writeString(
                module.resolve("scenarios/main.yaml"),
                "  field.map: {piece: trench, at: [-150, 300]}\n",
                StandardOpenOption.APPEND);
        play(module, "red", "blue");
        assertThat(at("field.map").x).as("what lies off the map shows too").isPositive();
        pull(at("0103"), at("0305"));
        move("0203", "0503");
        assertThat(List.of("0503", "0504", "0403", "0205").stream().map(this::kindsOn))
                .as("the selection keeps its shape")
                .containsExactly(
                        List.of("infantry"),
                        List.of("objective", "infantry"),
                        List.of("guns", "infantry"),
                        List.of("infantry"));

        click("0403");
        move("0403/guns", "0606");
        assertThat(kindsOn("0403")).containsExactly("infantry");
        key(KeyEvent.VK_H);
        key(KeyEvent.VK_R);
        rightClick("0606");
        order("label");
        type("Battery");
        assertThat(place("0606").pieces())
                .extracting(View.Piece::pose)
                .extracting(pose -> tuple(pose.states(), pose.angle(), pose.label(), pose.moved()))
                .containsExactly(tuple(Map.of("hits", 1), 60, "Battery", true));

        GuiActionRunner.execute(free().tabs::openPalette);
        robot.waitForIdle();
        make(() -> pull(firstIn("palette"), at("0702")));
        key(KeyEvent.VK_F);
        key(KeyEvent.VK_C);
        assertThat(place("0702").pieces()).extracting(View.Piece::face).containsExactly("reduced", "reduced");
        key(KeyEvent.VK_DELETE);
        assertThat(kindsOn("0702")).hasSize(1);

        GuiActionRunner.execute(free().tabs::openFinder);
        window.textBox("finder-search").setText("batt");
        deliver(() -> robot.click(table, firstIn("finder")));
        key(KeyEvent.VK_T);
        become("Only watch");
        assertThat(kindsOn("0606")).containsExactly((String) null);
        drag("0503", "0502");
        window.label("refusal").requireText("You are only watching.");
    }

    @Test
    void aLineOfSightIsSharedANoteSealedAndPiecesAreShadedRoundGroupedAndHidden() throws Exception {
        Path module = module(Templates.FREE);
        Files.writeString(
                module.resolve("table/areas.yaml"), "areas: {fire: {pieces: guns, color: \"#00ff00\", opacity: 1}}\n");
        play(module, "red", "blue");
        assertThat(Stream.of("0105", "0205", "0106").map(space -> isPainted(space, 0xff00ff00)))
                .containsExactly(true, false, false);
        deliver(() -> window.toggleButton("sight").click());
        move("0203", "0603");
        deliver(() -> window.toggleButton("sight").click());
        assertThat(log()).containsExactly("Red checks the line of sight from 0203 to 0603: range 4");
        assertThat(isPaintedRed("0403")).isTrue();

        deliver(() -> window.toggleButton("hide-pieces").click());
        assertThat(isPaintedRed("0104")).isFalse();
        deliver(() -> window.toggleButton("hide-pieces").click());
        rightClick("0505");
        make(() -> order("ping"));
        click("0203");
        key(KeyEvent.VK_I);
        assertThat(place("0203").pieces().get(0).pose().onlyFor()).isEqualTo("red");

        GuiActionRunner.execute(free().tabs::openFinder);
        GuiActionRunner.execute(() -> window.comboBox("finder-groups").target().setSelectedItem("Owner"));
        assertThat(read(() -> window.list("finder")
                        .target()
                        .getModel()
                        .getElementAt(0)
                        .toString()))
                .matches("Blue \\(\\d+\\)");
        deliver(() -> window.tabbedPane("maps").selectTab("Notes"));
        press("seal-note");
        JOptionPaneFixture note =
                JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE).using(robot);
        note.textBox("note-text").setText("At dawn");
        make(() -> note.buttonWithText("OK").click());
        make(() -> press("open-note"));
        assertThat(log()).last().isEqualTo("Red opens note 1: At dawn");
    }

    @Test
    void aScenarioOpensOnItsOwnMainMap() throws Exception {
        Path module = module(Templates.FREE);
        Files.writeString(module.resolve("maps/plans.yaml"), "name: Plans\nsize: [600, 200]\n");
        Files.writeString(module.resolve("scenarios/main.yaml"), "main-map: plans\n");
        play(module, "red");
        assertThat(read(window.tabbedPane("maps").target()::getSelectedIndex)).isEqualTo(1);
    }

    @Test
    void cardsAreDrawnPlayedAndReshuffledBesideCountersRulerAndASecondMap() throws Exception {
        Path module = module(Templates.FREE);
        Files.writeString(module.resolve("maps/plans.yaml"), "name: Plans\nsize: [600, 200]\n");
        Files.writeString(
                module.resolve("table/table.yaml"), "maps:\n  plans: {owner: red}\n", StandardOpenOption.APPEND);
        play(module, "red", "blue");
        click("orders.deck");
        key(KeyEvent.VK_D);
        String card = kindsOn("red.hand").get(0);
        move("red.hand/" + card, "orders.discards");
        assertThat(kindsOn("orders.discards")).containsExactly(card);
        rightClick("orders.discards");
        make(() -> order("reshuffle-pile"));
        assertThat(place("orders.deck").unseen()).isEqualTo(16);

        make(() -> press("more:points.blue"));
        assertThat(view().tracks()).containsEntry("points.blue", 1);
        make(() -> press("next-turn"));
        window.label("turn-marker").requireText("Turn 1 · Red · Fight");
        deliver(() -> window.toggleButton("ruler").click());
        drag("0203", "0603");
        assertThat(read(free().marking::reading)).startsWith("4 cells");
        deliver(() -> window.toggleButton("ruler").click());

        deliver(() -> window.tabbedPane("maps").selectTab("Plans"));
        GuiActionRunner.execute(() -> free().tabs.middle.orders().get(0).run().run());
        robot.waitForIdle();
        BoardView plans = robot.finder().findByName("map:plans", BoardView.class);
        make(() -> pull(at("0206"), read(() -> SwingUtilities.convertPoint(plans, plans.middle(), table))));
        assertThat(place("plans.map").pieces())
                .singleElement()
                .satisfies(piece -> assertThat(piece.pose().at().x()).isBetween(295.0, 305.0));
        become("Only watch");
        assertThat(kindsOn("plans.map")).isEmpty();
    }

    @Test
    void inAssistedPlayWhatTheRulesRefuseIsDoneByHandAndTheRulesGoOnFromThere() throws Exception {
        Path module = module("hex");
        Files.writeString(module.resolve("module.yaml"), "  free-table:\n", StandardOpenOption.APPEND);
        play(module, "west", "east");
        drag("0203", "0903");
        until("a refusal", () -> shows("refusal"));
        assertThat(kindsOn("0903")).isEmpty();
        deliver(() -> window.toggleButton("by-hand").click());
        move("0203", "0802");
        assertThat(log()).last().asString().startsWith("By hand");
        deliver(() -> window.toggleButton("by-rules").click());
        move("0802", "0902");
        assertThat(kindsOn("0902")).containsExactly("infantry");
    }

    @Test
    void onAScaledDisplayADraggedPieceStaysUnderThePointerAtItsSize() throws Exception {
        GuiActionRunner.execute(() -> UIScale.setZoomFactor(1.25f));
        try {
            play(module(Templates.FREE), "red", "blue");
            GuiActionRunner.execute(() -> table.zoom(1.3));
            robot.waitForIdle();
            Rectangle home = read(() -> table.find("0205", "infantry").orElseThrow());
            Point grip = new Point(home.width / 4, home.height * 3 / 4);
            Point pointer = at("0504");
            robot.pressMouse(table, new Point(home.x + grip.x, home.y + grip.y));
            robot.moveMouse(table, pointer);
            DragLayer carrying = free().carrying;
            until("the piece is there", () -> carrying.painted().contains(pointer));
            Rectangle drawn =
                    Tables.where(doubled(carrying), colour -> colour.getRed() > 150 && colour.getGreen() < 90);
            deliver(() -> robot.releaseMouse(MouseButton.LEFT_BUTTON));
            assertThat(drawn.getLocation().distance(2 * (pointer.x - grip.x), 2 * (pointer.y - grip.y)))
                    .isLessThan(5);
            assertThat(drawn.width).isBetween(2 * home.width - 6, 2 * home.width + 2);
        } finally {
            GuiActionRunner.execute(() -> UIScale.setZoomFactor(1));
        }
    }

    /** What a display with two pixels to the point shows of a component. */
    private static BufferedImage doubled(JComponent part) {
        return read(() -> {
            BufferedImage device =
                    new BufferedImage(2 * part.getWidth(), 2 * part.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D g = device.createGraphics();
            g.scale(2, 2);
            part.paint(g);
            return device;
        });
    }
}
