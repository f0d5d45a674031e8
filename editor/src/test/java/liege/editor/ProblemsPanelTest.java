package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import liege.editor.document.Page;
import liege.editor.manifest.ManifestSection;
import liege.editor.session.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ProblemsPanelTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    /** The Forty-Five as an import might leave it: its pieces' types stand in a column that no rule reads. */
    static Path idleGenerals(Path folder) throws IOException {
        Path module = ModuleCopies.copy(ModuleCopies.ROOT.resolve("samples/forty-five"), folder);
        for (String file :
                List.of("module.yaml", "pieces/jacobites.yaml", "pieces/government.yaml", "layouts/counter.yaml")) {
            String text = Files.readString(module.resolve(file));
            Files.writeString(
                    module.resolve(file),
                    file.equals("module.yaml")
                            ? text.replace("    type:  ", "    type-2:")
                            : text.replace("type:", "type-2:"));
        }
        return module;
    }

    private List<Object> inHand() {
        return EditorDriver.ask(
                () -> List.of(editor.session().page(), editor.session().selection()));
    }

    @Test
    void aFindingLeadsToItsFormAndItsButtonMendsItInOneStep() throws IOException {
        editor.open(idleGenerals(folder));
        editor.settle();
        editor.window.toggleButton("problems-toggle").click();
        editor.window.list("problems").clickItem("The Prince's army +Murray can never act.*");
        assertThat(inHand())
                .containsExactly(new Page(Page.Sort.ROSTER, "jacobites"), new Selection.Rows(List.of("murray")));
        editor.window.list("problems").clickItem("Attributes +no rule reads the attribute \"type-2\".*");
        assertThat(inHand())
                .containsExactly(
                        ManifestSection.ATTRIBUTES.page(),
                        new Selection.Entry(List.of("attributes", "pieces", "type-2")));

        editor.window
                .button("repair-0")
                .requireText("Use \"type-2\" as \"type\"")
                .click();
        editor.await(() -> editor.session().document().isChanged());
        editor.settle();
        editor.window.label("problems-summary").requireText("None. Press F5 to play.");

        editor.shortcut(KeyEvent.VK_Z);
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void whatRandomPlayNeverSawFollowsTheCheck() throws IOException {
        Path module = ModuleCopies.copy(
                ModuleCopies.ROOT.resolve("runtime/src/main/resources/liege/load/templates/grid"), folder);
        Files.writeString(
                Files.createDirectories(module.resolve("rules")).resolve("events.yaml"),
                "events:\n  dawn: {on: turn-ended, when: = turns.played < 0, do: [say: Dawn]}\n");
        editor.open(module);
        editor.await(() -> !editor.session().document().problems().isEmpty());
        assertThat(editor.window.button("first-problem").text())
                .contains("random games, a formula was asked and never said yes");
    }
}
