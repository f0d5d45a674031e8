package liege.editor.exchange;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComboBox;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.model.Point;
import liege.yaml.ModuleFiles;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SheetsAndQuestionsTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void openTowns() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.TOWNS, folder));
    }

    private JFileChooserFixture chooser(String command) {
        editor.window.menuItem(command).click();
        return JFileChooserFinder.findFileChooser().withTimeout(PATIENCE).using(editor.robot);
    }

    private DialogFixture preview(String csv) throws IOException {
        chooser("import-sheet")
                .selectFile(Files.writeString(folder.resolve("more.csv"), csv).toFile())
                .approve();
        return editor.dialog("Import more.csv");
    }

    private void awaitSummary(DialogFixture dialog, String start) {
        var label = dialog.label("sheet-summary").target();
        editor.await(() -> label.getText().startsWith(start));
    }

    private void awaitAnswer(String text) {
        var answer = editor.window.textBox("answer").target();
        editor.await(() -> answer.getText().equals(text));
    }

    @Test
    void columnsAreMatchedByHandAndTheImportIsOneStep() throws IOException {
        DialogFixture dialog = preview("Town;x;y;Gold;Scribbles\nBadajoz;400;310;2;?\nZafra;420,5;450;1;!\n");
        awaitSummary(dialog, "Problems: 1.");
        dialog.button("sheet-import").requireDisabled();
        dialog.comboBox("column-0").selectItem("name");
        awaitSummary(dialog, "Added: 1 · Changed: 1");
        dialog.comboBox("column-4").selectItem("Leave out");
        awaitSummary(dialog, "Added: 1 · Changed: 1");
        dialog.comboBox("column-3").requireSelection("New: gold");
        dialog.table("preview").requireCellValue(TableCell.row(0).column(1), "Changes badajoz");
        assertThat(editor.diff()).isEmpty();

        dialog.button("sheet-import").click();
        editor.settle();
        assertThat(editor.diff())
                .contains(
                        "+  badajoz: {name: Badajoz, at: [400, 310], vp: true, fortress: {siege: 1}, gold: 2}",
                        "+    gold:   integer");
        assertThat(editor.space("zafra").at()).isEqualTo(new Point(420.5, 450));
        editor.window.button("undo").click();
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void aBadRowIsShownAndBarsTheImport() throws IOException {
        DialogFixture dialog = preview("from,to\nElvas,Mérida\nElvas,Lisboa\n");
        awaitSummary(dialog, "Problems: 1.");
        dialog.comboBox("sheet-contents").requireSelection("Connections");
        dialog.table("preview").requireCellValue(TableCell.row(1).column(1), "Has a problem");
        assertThat(dialog.list("sheet-remarks").contents())
                .containsExactly("row 3, column B (to): no space \"Lisboa\" on the map land");
        dialog.button("sheet-import").requireDisabled();
        dialog.button("sheet-cancel").click();
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void anExportHoldsTheUnsavedEdits() throws IOException {
        editor.click("badajoz");
        editor.enter("name", "Pax Augusta");
        Path file = folder.resolve("land-spaces.csv");
        JFileChooserFixture saving = chooser("export-sheet");
        saving.fileNameTextBox().setText(file.toString());
        saving.approve();
        editor.await(() -> editor.session().status().equals("Rows written to land-spaces.csv: 4."));
        assertThat(Files.readAllLines(file)).contains("badajoz,Pax Augusta,400,300,clear,,true,1,true,spain");
    }

    @Test
    void aLinkedDeckIsOfferedEachSaveWithItsDeletionsAsOneStep() throws IOException {
        DialogFixture dialog = preview("Beast,Copies\nWolf,2\nBear,1\n");
        dialog.comboBox("sheet-contents").selectItem("Cards");
        awaitSummary(dialog, "Problems");
        dialog.comboBox("column-0").selectItem("name");
        dialog.checkBox("sheet-link").check();
        awaitSummary(dialog, "Added: 2");
        dialog.button("sheet-import").click();
        editor.settle();
        List<String> linked = editor.diff();
        assertThat(linked).noneMatch(line -> line.contains("more.csv"));

        Files.writeString(folder.resolve("more.csv"), "Copies,Beast\n3,Wolf\n1,Badger\n");
        dialog = editor.dialog("Import more.csv");
        awaitSummary(dialog, "Added: 1 · Changed: 1 · Unchanged: 0 · Deleted: 1");
        assertThat(dialog.list("sheet-remarks").contents()).containsExactly("Deletes Bear");
        dialog.button("sheet-import").click();
        editor.settle();
        assertThat(editor.diff())
                .contains("+  wolf: {name: Wolf, count: 3}", "+  badger: {name: Badger}")
                .noneMatch(line -> line.contains("Bear"));
        editor.window.button("undo").click();
        assertThat(editor.diff()).isEqualTo(linked);
    }

    @Test
    void allTheTabsOfAnExportComeBackAsOneStep() {
        JFileChooserFixture saving = chooser("export-sheet");
        EditorDriver.ask(() -> {
            editor.robot
                    .finder()
                    .findByName(saving.target(), "export-table", JComboBox.class)
                    .setSelectedIndex(0);
            return true;
        });
        Path book = folder.resolve("all.ods");
        saving.fileNameTextBox().setText(book.toString());
        saving.approve();
        editor.await(() -> editor.session().status().startsWith("Rows written"));
        editor.click("badajoz");
        editor.enter("name", "Pax Augusta");
        editor.settle();
        chooser("import-sheet").selectFile(book.toFile()).approve();
        editor.dialog("Import all.ods")
                .button(JButtonMatcher.withText("Import all tabs"))
                .click();
        editor.settle();
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void aModulePackedForPlayersHoldsTheUnsavedEdits() throws IOException {
        editor.click("badajoz");
        editor.enter("name", "Pax Augusta");
        chooser("pack").approve();
        editor.await(() -> editor.session().status().startsWith("Files packed in"));
        Path file = folder.resolve(editor.session().module().id() + ".liege");
        assertThat(ModuleFiles.open(file).read("maps/land.yaml")).asString().contains("Pax Augusta");
    }

    @Test
    void theMapAnswersQuestionsUnderTheChosenKinds() {
        editor.window.toggleButton("tool-ask").click();
        editor.click("evora");
        editor.click("merida");
        awaitAnswer("Connections: 3. Évora → Elvas → Badajoz → Mérida");
        editor.window.comboBox("question-sort").selectItem("Range");
        editor.window.spinner("question-steps").select(1);
        awaitAnswer("Spaces in range: 1. Elvas");
        editor.window.comboBox("question-sort").selectItem("Chokepoints");
        awaitAnswer("Any one of these splits the map. Connections: 3. Spaces: 2. Badajoz, Elvas");
        editor.window.comboBox("question-sort").selectItem("Barrier");
        awaitAnswer("Choose two different regions that have spaces.");
        editor.window.comboBox("question-sort").selectItem("Cut-off parts");
        awaitAnswer("Nothing is cut off.");
        editor.window.button("question-kinds").click();
        editor.window.menuItem("question-kind-river").click();
        editor.key(KeyEvent.VK_ESCAPE);
        awaitAnswer("Parts cut off from the rest: 1. Elvas, Évora");
        editor.robot.focusAndWaitForFocusGain(editor.canvas());
        editor.key(KeyEvent.VK_ENTER);
        assertThat(EditorDriver.ask(() -> editor.session().selection().spaceIds()))
                .containsExactly("elvas", "evora");
    }

    @Test
    void unsavedChangesAreToldInWordsAndLeadToTheirThings() {
        editor.click("badajoz");
        editor.enter("name", "Pax");
        editor.click("merida");
        editor.window.menuItem("changes").click();
        DialogFixture dialog = editor.dialog("Unsaved changes");
        var list = dialog.list("changes").target();
        editor.await(() -> list.getModel().getSize() > 0);
        assertThat(dialog.list("changes").contents()).containsExactly("Pax: name Badajoz → Pax");
        dialog.list("changes").clickItem(0);
        assertThat(EditorDriver.ask(() -> editor.session().selection().spaceIds()))
                .containsExactly("badajoz");
        editor.window.button("save").click();
        var summary = dialog.textBox("changes-summary").target();
        editor.await(() -> summary.getText().equals("Everything is saved."));
    }
}
