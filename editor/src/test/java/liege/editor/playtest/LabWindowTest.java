package liege.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import liege.editor.EditorDriver;
import liege.editor.document.WriteText;
import liege.load.Templates;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LabWindowTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private FrameFixture lab;

    @BeforeEach
    void open() throws IOException {
        Templates.create("point-to-point", folder.resolve("game"));
        editor.open(folder.resolve("game"));
        editor.key(KeyEvent.VK_F7);
        lab = editor.frame("lab");
    }

    private void run(int games) {
        lab.spinner("lab-games").select(games);
        lab.button("lab-run").click();
    }

    private void awaitText(String words) {
        editor.await(() -> !editor.robot
                .finder()
                .findAll(
                        lab.target(),
                        part -> part instanceof JTextArea text && text.getText().contains(words))
                .isEmpty());
    }

    @Test
    void aRunCanBeStoppedAndAGameOfItsReportOpensInThePlayer() {
        run(100_000_000);
        editor.await(() -> editor.shows(lab.target(), "lab-progress")
                && !editor.robot
                        .finder()
                        .findByName(lab.target(), "lab-progress", JProgressBar.class)
                        .isIndeterminate()
                && !lab.textBox("lab-status").text().startsWith("0 "));
        lab.button("lab-stop").click();
        awaitText("Stopped after");
        assertThat(List.of(lab.tabbedPane("lab-sections").tabTitles()))
                .contains("Wins", "Movement and fighting", "What never happened");
        lab.tabbedPane("lab-sections").selectTab("Games");
        lab.button("lab-open").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> editor.shows(player.target(), "replay-first"));
    }

    @Test
    void unsavedEditsAreComparedAndASettingIsSwept() {
        EditorDriver.ask(() -> editor.session()
                .perform(new WriteText(
                        "Shorten",
                        "module.yaml",
                        editor.session().document().draft().text("module.yaml").replace("limit: 30", "limit: 2"))));
        editor.settle();
        lab.comboBox("lab-question").selectItem("What my unsaved edits change");
        run(40);
        awaitText("games are more often shorter");
        lab.comboBox("lab-question").selectItem("What a range of values changes");
        lab.comboBox("lab-key").selectItem("turns.limit");
        lab.textBox("lab-values").setText("5..1");
        run(10);
        awaitText("a sweep takes from 2 to 50 values");
        lab.textBox("lab-values").setText("2..6:2");
        run(10);
        awaitText("10 games for each value");
        lab.tabbedPane("lab-sections").requireTabTitles("Wins as turns.limit changes");
        lab.comboBox("lab-question").selectItem("Which value balances the game");
        run(10);
        awaitText("a draw being half a win");
    }

    @Test
    void theBotLearnsTheGameAsOneEditThatCanBeUndone() {
        EditorDriver.ask(() -> editor.session().perform(new WriteText("Advise", "rules/advice.rules", """
                on bot_worth(seat):
                    return weigh("pieces", 30 * len(pieces(seat)))
                """)));
        editor.settle();
        lab.comboBox("lab-question").selectItem("How the bot can play it better");
        run(4);
        awaitText("They are now in the module");
        editor.settle();
        assertThat(EditorDriver.ask(() -> editor.session().module().ruleData().weightsByMeasure()))
                .containsKey("pieces");
        GuiActionRunner.execute(() -> editor.session().document().undo());
        editor.settle();
        assertThat(EditorDriver.ask(() -> editor.session().module().ruleData().botWeights()))
                .isEmpty();
    }
}
