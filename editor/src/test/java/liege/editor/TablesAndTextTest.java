package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.swing.JLabel;
import liege.editor.manifest.ManifestSection;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TablesAndTextTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private void type(JTableFixture table, int row, String column, String text) {
        table.cell(TableCell.row(row).column(table.columnIndexFor(column))).click();
        editor.robot.enterText(text);
        editor.key(KeyEvent.VK_ENTER);
    }

    @Test
    void aRosterGainsChangesAndLosesPieces() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.window.tree("tree").clickPath("Stratego/Pieces/Army");
        editor.window.button("add-row").click();
        editor.name("Cannon");
        JTableFixture table = editor.window.table("kinds");
        editor.window.panel("counters").requireVisible();
        type(table, 12, "Count", "3");
        table.cell(TableCell.row(12).column(table.columnIndexFor("Defeats"))).click();
        editor.robot.enterText("bom");
        table.cell(TableCell.row(3).column(1)).click();
        assertThat(editor.status()).isEqualTo("Defeats: There is no \"bom\". Did you mean \"bomb\"?");
        type(table, 12, "Defeats", "bomb");
        assertThat(editor.diff()).containsExactly("+  cannon:     {name: Cannon, count: 3, defeats: [bomb]}");

        table.selectRows(0);
        editor.key(KeyEvent.VK_DELETE);
        assertThat(editor.answer("Delete")).contains("spy:");
        table.requireRowCount(12);
        editor.shortcut(KeyEvent.VK_Z);
        table.requireRowCount(13);
    }

    @Test
    void backspaceErasesTextInACellBeingEditedAndOtherwiseDeletesTheRow() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.window.tree("tree").clickPath("Stratego/Pieces/Army");
        JTableFixture table = editor.window.table("kinds");
        table.cell(TableCell.row(0).column(table.columnIndexFor("Name"))).click();
        editor.robot.enterText("Moles");
        editor.key(KeyEvent.VK_BACK_SPACE);
        editor.key(KeyEvent.VK_ENTER);
        assertThat(editor.diff()).last().asString().contains("name: Mole,");
        table.selectRows(0);
        editor.key(KeyEvent.VK_BACK_SPACE);
        editor.answer("Delete");
        table.requireRowCount(11);
    }

    @Test
    void aDecksCellsFollowTheirTypesAndANewDeckIsAFileThatUndoRemoves() throws IOException {
        Path towns = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        editor.open(towns);
        editor.window.tree("tree").clickPath("Towns/Decks/Orders");
        JTableFixture table = editor.window.table("kinds");
        table.cell(TableCell.row(0).column(table.columnIndexFor("Battle"))).click();
        table.cell(TableCell.row(0).column(table.columnIndexFor("Nation"))).click();
        editor.key(KeyEvent.VK_F2);
        editor.window.comboBox("cell").selectItem("Spain");
        assertThat(editor.diff()).endsWith("+  march: {name: March, count: 4, ops: 2, battle: true, nation: spain}");

        editor.window.menuItem("new-deck").click();
        editor.name("Events");
        editor.settle();
        editor.window.label("inspector-title").requireText("Events");
        editor.window.table("kinds").focus();
        editor.save();
        assertThat(towns.resolve("decks/events.yaml")).hasContent("name: Events");
        editor.shortcut(KeyEvent.VK_Z);
        editor.save();
        assertThat(towns.resolve("decks/events.yaml")).doesNotExist();
    }

    @Test
    void theTextAndTheMapShareOneSelectionAndOneHistory() throws IOException {
        Path towns = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        ModuleCopies.replace(towns.resolve(ModuleCopies.LAND), "\n", "\r\n");
        editor.open(towns);
        editor.click("merida");
        editor.key(KeyEvent.VK_LEFT);
        editor.key(KeyEvent.VK_F4);
        editor.key(KeyEvent.VK_END);
        editor.key(KeyEvent.VK_ENTER);
        editor.robot.enterText("  vp");
        assertThat(EditorDriver.ask(() -> editor.session().document().draft().text(ModuleCopies.LAND)))
                .contains("  merida:\r\n    vp\r\n    name");
        while (editor.diff().size() > 2) {
            editor.shortcut(KeyEvent.VK_Z);
        }
        assertThat(editor.window.textBox("text").text()).contains("[559, 260]");
        editor.shortcut(KeyEvent.VK_Z);
        assertThat(editor.window.textBox("text").text()).contains("[560, 260]");
        editor.key(KeyEvent.VK_F4);
        editor.window.label("inspector-title").requireText("Mérida");
    }

    @Test
    void aModuleWithBrokenYamlOpensRefusesToPlayAndIsMendedInTheText() throws IOException {
        Path stratego = ModuleCopies.copy(ModuleCopies.STRATEGO, folder);
        ModuleCopies.replace(stratego.resolve(ModuleCopies.BOARD), "  d5: {terrain: lake}", "  d5: ]{terrain: lake}");
        editor.open(stratego);
        assertThat(editor.window.textBox("banner").text()).contains("has an error");
        editor.key(KeyEvent.VK_F5);
        editor.await(() -> editor.session().isRefusing());
        assertThat(editor.status()).contains("cannot be played");

        editor.window.list("problems").clickItem(0);
        editor.key(KeyEvent.VK_DELETE);
        editor.settle();
        editor.window.label("problems-summary").requireText("None. Press F5 to play.");
        editor.save();
        assertThat(stratego.resolve(ModuleCopies.BOARD))
                .hasSameBinaryContentAs(ModuleCopies.STRATEGO.resolve(ModuleCopies.BOARD));
    }

    @Test
    void aProblemSelectsItsCulpritAndTheInspectorMendsIt() throws IOException {
        Path towns = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        ModuleCopies.replace(
                towns.resolve(ModuleCopies.LAND), "    name: Mérida", "    name: <html>M\n    terrain: forrest");
        editor.open(towns);
        editor.key(KeyEvent.VK_F8);
        JLabel title =
                editor.window.label("inspector-title").requireText("<html>M").target();
        assertThat(title.getClientProperty("html")).isNull();
        editor.window.comboBox("field-terrain").selectItem("Forest");
        editor.settle();
        assertThat(editor.diff()).containsExactly("-    terrain: forrest", "+    terrain: forest");
    }

    @Test
    void theModulesFormAndTheSearchWorkInSpanishAndInTheDark() throws IOException {
        Locale.setDefault(Locale.forLanguageTag("es"));
        editor.open(ModuleCopies.copy(ModuleCopies.TOWNS, folder));
        editor.window.menuItem("dark-theme").click();
        editor.window.tree("tree").clickRow(0);
        editor.enter("title", "1808");
        editor.window.button("undo").requireToolTip(Pattern.compile("Deshacer: Cambiar Título.*"));
        assertThat(editor.window.textBox("text").text()).contains("title: \"1808\"");
        editor.window.menuItem("dark-theme").click();
        editor.window.tree("tree").clickRow(ManifestSection.values().length + 3);
        editor.shortcut(KeyEvent.VK_P, InputEvent.SHIFT_MASK);
        editor.dialog("Buscar una orden o un espacio").textBox("search").enterText("evo");
        editor.key(KeyEvent.VK_ENTER);
        editor.window.label("inspector-title").requireText("Évora");
    }
}
