package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.swing.text.JTextComponent;
import liege.editor.document.OpenFile;
import liege.editor.document.Page;
import liege.editor.document.WriteText;
import liege.editor.scenario.SetupDriver;
import liege.editor.session.Selection;
import liege.load.AddOns;
import liege.model.Problem;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The small things that a designer does all day. */
class EverydayEditingTest {
    private static final Path FRONTIER = ModuleCopies.ROOT.resolve("editor/src/test/resources/frontier");

    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private void open(String page) throws IOException {
        editor.open(ModuleCopies.copy(FRONTIER, folder));
        editor.window.tree("tree").clickPath("Frontier/" + page);
    }

    @Test
    void f1OpensTheManualAtThePageInHandAndItsSearchLeadsElsewhere() throws IOException {
        open("Pieces/Army");
        editor.key(KeyEvent.VK_F1);
        FrameFixture manual = editor.frame("manual");
        JTextComponent page = manual.textBox("manual-page").target();
        Callable<String> here = () -> page.getText(
                page.getCaretPosition(), Math.min(40, page.getDocument().getLength()));
        editor.await(() -> here.call().startsWith("Rosters and decks"));
        manual.textBox("manual-search").enterText("make a scenario\n");
        editor.await(() -> here.call().startsWith("Make a scenario"));
        manual.button("manual-back").click();
        editor.await(() -> here.call().startsWith("Rosters and decks"));
    }

    @Test
    void aRightClickDuplicatesTheRowUnderIt() throws IOException {
        open("Pieces/Army");
        editor.window
                .table("kinds")
                .showPopupMenuAt(TableCell.row(1).column(2))
                .menuItemWithPath("Duplicate")
                .click();
        editor.settle();
        assertThat(editor.diff())
                .containsExactly(
                        "+  veteran-2:",
                        "+    name: Veteran (copy)",
                        "+    nation: red",
                        "+    fire-power: 2",
                        "+    allies: [free]");
        editor.window.table("kinds").requireSelectedRows(3);
    }

    @Test
    void aDuplicatedScenarioOpensAndIsTheOneThatIsTriedOut() throws IOException {
        open("Scenarios/Standard");
        editor.window.menuItem("duplicate").click();
        editor.name("Winter");
        editor.settle();
        editor.save();
        assertThat(folder.resolve("frontier/scenarios/winter.yaml"))
                .hasContent(Files.readString(FRONTIER.resolve("scenarios/main.yaml"))
                        .replace("Standard", "Winter"));
        editor.window.tree("tree").clickPath("Frontier/Pieces/Army");
        editor.key(KeyEvent.VK_F5, InputEvent.SHIFT_MASK);
        FrameFixture game = editor.frame("test-game");
        game.comboBox("test-scenario").requireSelection("Winter");
        editor.await(() -> editor.shows(game.target(), "test-bot"));
        assertThat(game.list("test-actions").contents())
                .anyMatch(row -> row.contains("Guard"))
                .noneMatch(row -> row.matches(".*\\bp\\d+.*"));
    }

    @Test
    void aProblemThatComesDoesNotMoveThePage() throws IOException {
        open("Pieces/Army");
        Rectangle before = EditorDriver.ask(
                () -> editor.window.table("kinds").target().getParent().getBounds());
        EditorDriver.ask(() -> editor.session().perform(new WriteText("", "rules/broken.rules", "def (")));
        editor.settle();
        editor.window.button("first-problem").requireVisible();
        assertThat(EditorDriver.ask(
                        () -> editor.window.table("kinds").target().getParent().getBounds()))
                .isEqualTo(before);
    }

    @Test
    void aStackIsFoundByItsPieceAndDraggedWhole() throws IOException {
        Path copy = ModuleCopies.copy(FRONTIER, folder);
        ModuleCopies.replace(
                copy.resolve("scenarios/main.yaml"),
                "mill: {piece: guard, owner: red}",
                "mill: [{piece: guard, owner: red}, {piece: veteran, owner: red}]");
        editor.open(copy);
        editor.window.tree("tree").clickPath("Frontier/Scenarios/Standard");
        editor.window.textBox("map-search").enterText("veter");
        assertThat(EditorDriver.ask(() -> editor.session().selection().spaceIds()))
                .containsExactly("mill");
        editor.window.textBox("map-search").deleteText();
        new SetupDriver(editor).move("mill", "ford");
        editor.settle();
        assertThat(editor.module().scenarios().get(0).setup())
                .filteredOn(placed -> List.of("mill", "ford").contains(placed.place()))
                .extracting(placed -> placed.place() + " " + placed.kind())
                .containsExactly("ford scout", "ford guard", "ford veteran");
    }

    @Test
    void theCalendarMakesItsOwnTrack() throws IOException {
        Path copy = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        Files.writeString(copy.resolve("module.yaml"), "\npacks:\n  calendar: {last: 8}\n", StandardOpenOption.APPEND);
        editor.open(copy);
        editor.window.tree("tree").clickPath("Towns/Game/Rule packs");
        editor.window.table("packs").cell("Calendar").click();
        editor.window.button("make-track").click();
        editor.name("Turn");
        editor.settle();
        assertThat(editor.diff()).contains("+  calendar: {last: 8, track: turn}");
        assertThat(editor.module().tracks()).anyMatch(track -> track.name().equals("Turn") && track.start() == 1);
        assertThat(EditorDriver.ask(() -> editor.session().document().problems()))
                .noneMatch(Problem::isError);
    }

    @Test
    void aModuleIsShownInTheUsersLanguageAndTypingChangesOnlyThatTranslation() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.ROOT.resolve("samples/ulcera"), folder));
        editor.window.comboBox("shown-language").requireSelection("English");
        EditorDriver.ask(() -> {
            editor.session().open(new Page(Page.Sort.DECK, "france"), new Selection.Rows(List.of("cuerpo-de-victor")));
            return true;
        });
        editor.settle();
        editor.window.textBox("field-name").requireText("I Corps");
        editor.enter("name", "First Corps");
        editor.settle();
        assertThat(EditorDriver.ask(() -> editor.session().document().draft().unsaved()))
                .extracting(OpenFile::path)
                .containsExactly("text/en.yaml");
        editor.window.table("kinds").cell("First Corps");
        editor.window.comboBox("shown-language").selectItem("Spanish");
        editor.window.textBox("field-name").requireText("El I Cuerpo");
    }

    @Test
    void anAddOnIsPackedWithoutItsBaseUnlessThatIsAskedFor() throws IOException {
        AddOns.create(ModuleCopies.copy(FRONTIER, folder), folder.resolve("mod"), "Mod");
        editor.open(folder.resolve("mod"));
        editor.window.menuItem("pack").click();
        assertThat(editor.answer("The add-on alone")).contains("somebody else's work");
        JFileChooserFinder.findFileChooser().using(editor.robot).approve();
        editor.await(() -> editor.session().status().startsWith("Files packed in"));
        try (ZipFile packed = new ZipFile(folder.resolve("mod.liege").toFile())) {
            assertThat(packed.stream().map(ZipEntry::getName)).containsExactly("module.yaml");
        }
    }
}
