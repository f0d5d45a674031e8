package liege.editor;

import static liege.testing.PatientRobot.PATIENCE;

import java.awt.Component;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import liege.model.Point;
import liege.player.Player;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;

/** Follows {@code docs/tutorial.md} with the mouse and the keyboard. Each method is one of its sections. */
record TutorialSteps(EditorDriver editor, Path folder, Camera camera) {
    private static final Path MATERIALS =
            ModuleCopies.ROOT.resolve("docs/tutorial").toAbsolutePath();
    private static final List<String> TOWNS =
            List.of("Ashby", "Birchwood", "Crag End", "Dunbridge", "Eel Ford", "Fernlea", "Greyhaven");
    private static final int[][] SCANNED_AT = {
        {130, 400}, {320, 250}, {550, 140}, {550, 390}, {550, 620}, {780, 530}, {970, 380}
    };
    private static final int[][] ROADS = {{0, 1}, {0, 4}, {1, 2}, {1, 3}, {3, 4}, {3, 5}, {4, 5}, {2, 6}, {5, 6}};

    /** Is shown each moment that the tutorial has a picture of. */
    interface Camera {
        void take(Window window, String name) throws IOException;
    }

    void start() throws IOException {
        Workbench.start(folder.resolve("no-samples"));
        editor.frame("start").button("new-module").click();
        DialogFixture dialog = editor.dialog("New module");
        dialog.textBox("parent").setText("Games");
        dialog.textBox("title").setText("Sorrel Valley");
        Stream.of("own-map", "own-pieces", "own-cards")
                .forEach(own -> dialog.checkBox(own).click());
        JLabel preview = dialog.label("starter-preview").target();
        editor.await(() -> preview.getIcon() != null);
        camera.take(dialog.target(), "tutorial-start");
        dialog.textBox("parent").setText(folder.toString());
        dialog.button("create").click();
        editor.follow("Sorrel Valley");
    }

    private void go(String page) {
        editor.window.tree("tree").clickPath("Sorrel Valley/" + page);
        editor.settle();
    }

    private void take(String name) throws IOException {
        editor.settle();
        camera.take(editor.window.target(), name);
    }

    private JFileChooserFixture chooser() {
        return JFileChooserFinder.findFileChooser().withTimeout(PATIENCE).using(editor.robot);
    }

    private static Point town(int number) {
        return new Point(SCANNED_AT[number][0], SCANNED_AT[number][1]);
    }

    void traceTheMap() throws IOException {
        go("Maps/The land");
        editor.window.button("trace").click();
        chooser().selectFile(MATERIALS.resolve("valley.jpg").toFile()).approve();
        editor.await(() -> editor.session().module().maps().get(0).image() != null);
        editor.window.toggleButton("tool-add-space").click();
        for (int number = 0; number < TOWNS.size(); number++) {
            editor.click(town(number));
            editor.name(TOWNS.get(number));
            if (number == 2) {
                take("tutorial-scan");
            }
        }
        editor.window.toggleButton("tool-connect").click();
        Stream.of(ROADS).forEach(road -> editor.drag(town(road[0]), town(road[1])));
        editor.window.toggleButton("tool-select").click();
        select(1, 5);
        editor.window.comboBox("field-terrain").selectItem("Forest");
        select(2);
        editor.window.comboBox("field-terrain").selectItem("Hills");
        select(0, 4, 6);
        editor.enter("spaces.value", "1");
        select(3);
        editor.enter("spaces.value", "2");
        take("tutorial-map");
    }

    private void select(int... towns) {
        editor.click(town(towns[0]));
        editor.robot.pressModifiers(InputEvent.SHIFT_MASK);
        IntStream.of(towns).skip(1).forEach(number -> editor.click(town(number)));
        editor.robot.releaseModifiers(InputEvent.SHIFT_MASK);
    }

    void importTheWorkbook() throws IOException {
        editor.settle();
        editor.window.menuItem("import-sheet").click();
        chooser().selectFile(MATERIALS.resolve("valley.xlsx").toFile()).approve();
        editor.dialog("Import valley.xlsx");
        camera.take(editor.window.target(), "tutorial-import");
        editor.answer("Import all tabs");
        go("Scenarios/The campaign");
        take("tutorial-setup");
    }

    private void card(String name, String effect) {
        editor.window.table("kinds").cell(name).click();
        editor.window.comboBox("add-event.value").selectItem(effect);
    }

    void giveTheCardsEvents() throws IOException {
        go("Decks/Orders");
        card("Fresh levies", "Recover");
        editor.enter("event.value.0.steps", "2");
        card("Marsh fever", "Losses");
        card("Raid", "Roll");
        editor.enter("event.value.0.needs", "4");
        editor.window.comboBox("add-event.value.0.then").selectItem("Score");
        editor.enter("event.value.0.then.0.points", "2");
        take("tutorial-cards");
    }

    void tuneTheBattles() throws IOException {
        go("Rules/Tables");
        editor.window.table("grid").cell(TableCell.row(4).column(4)).click();
        editor.robot.enterText("3\n");
        take("tutorial-table");
        go("Game/Rule packs");
        editor.window.table("packs").cell("Fire combat").click();
        editor.window.button("add-modifiers.value").click();
        editor.enter("modifiers.value.0.name", "Charge");
        editor.window.button("build-modifiers.value.0.when").click();
        DialogFixture builder = editor.dialog("When");
        builder.comboBox("builder-condition.0").selectItem("the side is attacking");
        builder.button("builder-add-condition").click();
        builder.comboBox("builder-condition.1").selectItem("one of the firing units has the Type Cavalry");
        builder.comboBox("builder-example-firing").selectItem("Lancers");
        JLabel value = builder.label("builder-value").target();
        editor.await(() -> value.getText().endsWith("Lancers, attacking = yes: yes"));
        camera.take(editor.window.target(), "tutorial-modifier");
        builder.button("builder-use").click();
        editor.settle();
    }

    void play() throws IOException {
        editor.save();
        editor.window.button("play").click();
        editor.frame("new-game").button("start").click();
        FrameFixture player = editor.frame("player");
        JLabel prompt = player.label("prompt").target();
        editor.await(() -> prompt.getText().contains("Play a card"));
        click(player, "red.hand", -30);
        // The deal is random, and a card whose event cannot be played has no menu.
        editor.await(() -> prompt.getText().contains("Activate")
                || !choices(player, "choice:operations").isEmpty());
        EditorDriver.ask(() -> choices(player, "choice:operations")).forEach(editor.robot::click);
        editor.await(() -> prompt.getText().contains("Activate"));
        String before = EditorDriver.ask(prompt::getText);
        click(player, "birchwood", 0);
        editor.await(() -> !prompt.getText().equals(before));
        EditorDriver.ask(() -> choices(player, "action:done")).forEach(editor.robot::click);
        editor.await(() -> prompt.getText().contains("2 can still move"));
        editor.robot.pressMouse(player.target(), middle(player, "birchwood"));
        editor.robot.waitForIdle();
        editor.robot.moveMouse(player.target(), middle(player, "dunbridge"));
        editor.robot.waitForIdle();
        editor.release();
        editor.await(() -> prompt.getText().contains("1 can still move"));
        camera.take(player.target(), "tutorial-play");
        GuiActionRunner.execute(player.target()::dispose);
    }

    private static java.awt.Point middle(FrameFixture player, String place) {
        return EditorDriver.ask(() -> Player.locate(player.target(), place).orElseThrow());
    }

    private Collection<Component> choices(FrameFixture player, String start) {
        return editor.robot
                .finder()
                .findAll(
                        player.target(),
                        part -> part.isShowing()
                                && String.valueOf(part.getName()).startsWith(start));
    }

    private void click(FrameFixture player, String place, int aside) {
        java.awt.Point middle = middle(player, place);
        middle.translate(aside, 0);
        editor.robot.click(player.target(), middle);
    }

    void print() throws IOException {
        editor.window.focus();
        editor.window.menuItem("print").click();
        DialogFixture dialog = editor.dialog("Print and play");
        JTextComponent status = dialog.textBox("print-status").target();
        editor.await(() -> status.getText().startsWith("Page 1 of"));
        dialog.button("print-next").click();
        dialog.button("print-next").click();
        editor.await(() -> status.getText().startsWith("Page 3 of"));
        camera.take(dialog.target(), "tutorial-print");
        dialog.button("print-save").click();
        chooser().approve();
        editor.await(() -> editor.session().status().startsWith("Pages written"));
    }
}
