package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.text.JTextComponent;
import liege.editor.session.RecoveryCopy;
import liege.model.Attribute;
import liege.model.PackUse;
import liege.model.Seat;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchTest {
    private static final Path FRONTIER = ModuleCopies.ROOT.resolve("editor/src/test/resources/frontier");

    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private Path open(String page) throws IOException {
        Path copy = ModuleCopies.copy(FRONTIER, folder);
        editor.open(copy);
        go(page);
        return copy;
    }

    private void go(String page) {
        editor.window.tree("tree").clickPath("Frontier/" + page);
    }

    private void row(String table, String cell) {
        editor.window.table(table).cell(cell).click();
    }

    private void choose(String picker, String item) {
        editor.window.comboBox(picker).selectItem(item);
        editor.settle();
    }

    private void enter(String field, String text) {
        editor.enter(field, text);
        editor.settle();
    }

    @Test
    void settingsAreFilledInByTheirTypes() throws IOException {
        open("Game/Rule packs");
        row("packs", "Turns");
        enter("limit.value", "40");
        choose("field-stuck.value", "passes");
        editor.window.checkBox("option-first.value").uncheck();
        editor.settle();
        assertThat(editor.diff())
                .containsExactly("-    first: {option: first}", "+    limit: 40", "+    stuck: passes");
        editor.window.menuItem("undo").click();
        editor.settle();
        editor.window.comboBox("field-first.value").requireSelection("First move");

        row("packs", "Raids");
        choose("field-camp.value.blue", "North");
        choose("add-reward.value", "Twice");
        choose("add-reward.value.1.what", "Score");
        enter("reward.value.1.what.0.points", "3");
        editor.window.button("raise-reward.value.1").click();
        editor.settle();
        assertThat(editor.diff())
                .contains("+    camp: {red: north, blue: north}", "+    reward: [{twice: [{score: 3}]}, {score: 1}]");
        assertThat(editor.window.label("problems-summary").text()).startsWith("Errors: 0");
    }

    @Test
    void aPackComesWithWhatItNeedsAndGoesWithWhatNeedsIt() throws IOException {
        open("Game/Rule packs");
        row("packs", "Rank combat");
        editor.key(KeyEvent.VK_SPACE);
        assertThat(editor.answer("Declare them")).contains("Pieces: range", "Pieces: rank");
        editor.settle();
        assertThat(editor.module().packs())
                .extracting(PackUse::id)
                .containsExactly("turns", "raids", "grid-movement", "rank-combat");
        assertThat(editor.module().attributes()).extracting(Attribute::id).contains("range", "rank", "defeats");
        row("packs", "Grid movement");
        editor.key(KeyEvent.VK_SPACE);
        assertThat(editor.answer("Switch off")).contains("Rank combat");
        editor.settle();
        assertThat(editor.module().packs()).extracting(PackUse::id).containsExactly("turns", "raids");
    }

    @Test
    void theManifestsEntriesAreAddedChangedMovedAndDeletedInForms() throws IOException {
        open("Game/Attributes");
        choose("attribute-subject", "Spaces");
        editor.window.button("add-entry").click();
        editor.name("Victory points");
        editor.settle();
        enter("most", "3");
        enter("default", "1");
        assertThat(editor.diff()).contains("+    victory-points: {name: Victory points, type: 0..3, default: 1}");

        go("Game/Lists");
        row("lists", "Redland");
        editor.window.button("add-word").click();
        editor.name("Greenland");
        editor.settle();
        enter("color", "0a0");
        assertThat(editor.diff()).contains("+    greenland: {name: Greenland, color: \"#0a0\"}");

        go("Game/Options");
        row("options", "fog");
        enter("name", "Fog of war");
        assertThat(editor.diff()).contains("+  fog: {type: boolean, name: Fog of war}");
        editor.window.button("delete-selection").click();
        assertThat(editor.answer("Delete")).contains("rules/raids.rules:26", "layouts/counter.yaml:4");

        go("Game/Seats");
        row("seats", "Blue");
        editor.window.button("raise").click();
        editor.settle();
        assertThat(editor.module().seats()).extracting(Seat::id).containsExactly("blue", "red");
        editor.key(KeyEvent.VK_F4);
        assertThat(EditorDriver.ask(() -> editor.window.textBox("text").target().getCaretPosition()))
                .isEqualTo(editor.window.textBox("text").text().indexOf("blue: {name: Blue"));
        editor.key(KeyEvent.VK_F4);
        editor.window.label("inspector-title").requireText("Blue");
    }

    @Test
    void aSpaceIsFoundAndRenamedAndTheHistoryGoesBack() throws IOException {
        open("Maps/Land");
        editor.click("mill");
        editor.key(KeyEvent.VK_F12, InputEvent.SHIFT_MASK);
        editor.await(() -> editor.shows(editor.window.target(), "usages"));
        editor.window.label("usages-summary").requireText("Places that name Mill (space): 6");
        editor.shortcut(KeyEvent.VK_R);
        DialogFixture dialog = editor.dialog("Rename Mill (space)");
        dialog.textBox("rename-id").setText("ford");
        dialog.button("rename-ok").requireDisabled();
        dialog.textBox("rename-id").setText("weir");
        dialog.button("rename-ok").click();
        editor.settle();
        assertThat(EditorDriver.ask(() -> editor.session().selection().spaceIds()))
                .containsExactly("weir");
        editor.window.menuItem("show-history").click();
        assertThat(editor.window.list("history").contents()).containsExactly("As it was opened", "Rename Mill");
        editor.window.list("history").clickItem(0);
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void deletingAFileFirstSaysWhatWouldBreak() throws IOException {
        open("Pieces/Army");
        editor.window.menuItem("delete-file").click();
        assertThat(editor.answer("Delete")).contains("pieces/army.yaml", "scenarios/main.yaml");
        editor.settle();
        assertThat(editor.module().rosters()).isEmpty();
    }

    @Test
    void rulesAreCompletedAndCheckedAsTheyAreTyped() throws IOException {
        open("Rules/raids.rules");
        editor.window.textBox("text").focus();
        editor.shortcut(KeyEvent.VK_END);
        editor.window.textBox("text").enterText("def home():\nreturn space(\"mi");
        editor.key(KeyEvent.VK_SPACE, InputEvent.CTRL_MASK);
        editor.settle();
        editor.key(KeyEvent.VK_ENTER);
        editor.settle();
        assertThat(editor.diff()).anyMatch(line -> line.startsWith("+    return space(\"mill"));
        editor.key(KeyEvent.VK_END);
        editor.window.textBox("text").enterText(" $");
        editor.settle();
        editor.window.toggleButton("problems-toggle").check();
        assertThat(editor.window.list("problems").contents()).anyMatch(row -> row.startsWith("rules/raids.rules"));
    }

    @Test
    void aTestGameShowsEachSeatsViewAndTheLineThatWaits() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.key(KeyEvent.VK_F5, InputEvent.SHIFT_MASK);
        FrameFixture game = editor.frame("test-game");
        Runnable idle = () -> editor.await(() -> editor.shows(game.target(), "test-bot"));
        idle.run();
        game.label("test-prompt").requireText("Deploy your pieces");
        assertThat(game.table("test-calls").valueAt(TableCell.row(0).column(1)))
                .contains("secret-deployment.rules", "_deploy");
        assertThat(EditorDriver.ask(() -> {
                    JTextComponent source = game.textBox("test-source").target();
                    return source.getText().substring(source.getCaretPosition()).strip();
                }))
                .startsWith("choose seat \"Deploy your pieces\"");
        for (String action : List.of("fill", "ready")) {
            game.textBox("test-action").enterText(action + "\n");
            idle.run();
        }
        game.toggleButton("view:blue").requireSelected();
        game.toggleButton("view:red").click();
        idle.run();
        game.label("test-prompt").requireText("Nothing is asked of this viewer now.");
        game.button("test-replay").click();
        idle.run();
        game.label("test-status").requireText("The same decisions have been played under your edits.");
        game.toggleButton("view:blue").requireSelected();
    }

    @Test
    void missingTranslationsAreListedAndFilledIn() throws IOException {
        open("Game/Languages");
        editor.await(() -> editor.window.table("translations").target().getRowCount() > 0);
        editor.window.checkBox("only-missing").check();
        List<String> missing = Stream.of(editor.window.table("translations").contents())
                .map(row -> row[1])
                .toList();
        assertThat(missing)
                .contains("Frontier", "Ford", "Raid")
                .doesNotContain("Mill", "{seat} raids with {piece.fire_power}", "{fire-power}");
        editor.window
                .table("translations")
                .enterValue(TableCell.row(missing.indexOf("Ford")).column(2), "Vado");
        editor.settle();
        assertThat(editor.diff()).containsExactly("+Ford: Vado");
        assertThat(editor.window.label("missing-count").text()).startsWith("Missing: " + (missing.size() - 1) + " of");
        choose("add-language", "French");
        editor.window.table("translations").click(TableCell.row(0).column(1), MouseButton.LEFT_BUTTON);
        editor.window.button("keep-text").click();
        editor.settle();
        assertThat(editor.module().translations().get("fr")).isEqualTo(Map.of("Frontier", "Frontier"));
    }

    /** Makes an edit, then closes the window but leaves its copy behind, as a process that is gone would. */
    private Path crash() throws IOException {
        Path module = open("Game/Overview");
        enter("credits", "Ana");
        editor.window.tree("tree").focus();
        String key = RecoveryCopy.key(module.toRealPath());
        Path[] kept = new Path[1];
        editor.await(() -> {
            Files.createDirectories(RecoveryCopy.folder());
            try (Stream<Path> copies = Files.list(RecoveryCopy.folder())) {
                kept[0] = copies.filter(copy -> copy.getFileName().toString().startsWith(key))
                        .findFirst()
                        .orElse(null);
            }
            return kept[0] != null;
        });
        Files.copy(kept[0], kept[0].resolveSibling(key + ".1.1"));
        editor.window.menuItem("close").click();
        editor.answer("Don't save");
        editor.await(() -> !Files.exists(kept[0]));
        return module;
    }

    @Test
    void unsavedEditsComeBackAfterACrashOnThePageThatWasOpen() throws IOException {
        Path module = crash();
        editor.open(module);
        editor.await(() -> editor.session().document().isChanged());
        editor.settle();
        assertThat(editor.window.textBox("field-credits").text()).isEqualTo("Ana");
        editor.window.button("banner-keep-recovered").click();
        editor.save();
        assertThat(module.resolve("module.yaml")).content().contains("credits: Ana");
    }

    @Test
    void recoveredEditsNeverSilentlyReplaceAFileThatHasChangedSince() throws IOException {
        Path module = crash();
        ModuleCopies.replace(module.resolve("module.yaml"), "version: 1.0.0", "version: 2.0.0");
        editor.open(module);
        editor.await(() -> editor.shows(editor.window.target(), "banner-take-theirs"));
        editor.window.button("banner-take-theirs").click();
        editor.settle();
        assertThat(editor.module().version()).isEqualTo("2.0.0");
    }

    @Test
    void theWindowComesBackAsItWasLeft() throws IOException {
        Path module = open("Game/Seats");
        editor.window.resizeTo(new Dimension(900, 600));
        editor.window.menuItem("show-history").click();
        editor.window.menuItem("close").click();
        editor.open(module);
        editor.window.requireSize(new Dimension(900, 600));
        editor.window.list("history").requireVisible();
        editor.window.table("seats").requireRowCount(2);
    }
}
