package liege.editor.ruledata;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.swing.JLabel;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.model.Problem;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RulePagesTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.CARD_DRIVEN, folder));
    }

    private void add(String page, String name) {
        editor.window.tree("tree").clickPath("My game/Rules/" + page);
        editor.window.button("add-" + page.toLowerCase(Locale.ROOT)).click();
        editor.name(name);
        editor.settle();
    }

    private String text(String file) {
        return EditorDriver.ask(() -> editor.session().document().draft().text(file));
    }

    private void requireNoErrors() {
        editor.settle();
        assertThat(EditorDriver.ask(() -> editor.session().document().problems()))
                .noneMatch(Problem::isError);
    }

    @Test
    void aPastedTableGetsItsDiceItsChancesAndALegend() {
        add("Tables", "Storm");
        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new StringSelection("Storms\t\t\nRoll\t1:1\t2:1\n2-6\t-\tW\n7\tW\tW\n8-12\tW\tS\n"), null);
        editor.window.button("paste-table").click();
        editor.settle();
        assertThat(editor.window.table("chances").contents())
                .isDeepEqualTo(
                        new String[][] {{"", "1:1", "2:1"}, {"-", "42%", ""}, {"W", "58%", "58%"}, {"S", "", "42%"}});
        editor.window.spinner("chances-modifier").increment();
        editor.window.table("chances").requireCellValue(TableCell.row(1).column(1), "28%");

        editor.enter("legend.W.name", "Wind");
        editor.window.table("grid").cell(TableCell.row(2).column(2)).click();
        editor.robot.enterText("WW\n");
        editor.robot.enterText("X\n");
        editor.window.table("grid").cell(TableCell.row(2).column(0)).click();
        editor.robot.enterText("8-12\n");
        assertThat(editor.status()).isEqualTo("Another row is for the roll 8-12.");

        requireNoErrors();
        assertThat(text("rules/tables.yaml"))
                .contains("dice: 2", "[W, WW]", "8-12: [W, X]", "W: {name: Wind}", "X: {name: X}")
                .doesNotContain("S: ");
    }

    @Test
    void anEventIsMadeFromListsAndReadsAsASentence() {
        add("Variables", "Mud");
        add("Events", "Thaw");
        editor.window.comboBox("field-for").selectItem("each seat");
        editor.settle();
        editor.window.button("build-when").click();
        DialogFixture builder = editor.dialog("Only if");
        builder.comboBox("builder-condition.0").selectItem("Mud");
        builder.comboBox("builder-condition.0.test").selectItem("is less than");
        builder.spinner("builder-condition.0.value.number").enterText("2");
        JLabel value = builder.label("builder-value").target();
        editor.await(() -> value.getText().equals("At the start of the game: yes"));
        builder.button("builder-use").click();
        editor.settle();

        // Other effects start with these letters too.
        editor.window.comboBox("add-do.value").focus();
        editor.robot.enterText("draw c\n");
        editor.settle();
        editor.window.textBox("sentence-do.value.0").requireText("The player draws 1 card.");
        editor.enter("do.value.0.count", "2");
        editor.settle();
        editor.window.textBox("sentence-do.value.0").requireText("The player draws 2 cards.");
        editor.window.comboBox("add-do.value").selectItem("Add");
        editor.settle();
        editor.window.comboBox("field-do.value.1.variable").selectItem("Mud");

        requireNoErrors();
        editor.window
                .table("events")
                .requireCellValue(
                        TableCell.row(1).column(1),
                        "At the start of a game turn, for each side, if Mud is less than 2: the player draws 2 cards, then add 1 to Mud.");
        assertThat(text("rules/events.yaml")).contains("mud < 2");

        editor.window.tree("tree").clickPath("My game/Rules/Events");
        editor.window.table("events").cell("Thaw").click();
        editor.key(KeyEvent.VK_DELETE);
        editor.await(() -> editor.session().module().ruleData().events().size() == 1);
    }
}
