package liege.editor.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FormulaHintsTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    private List<String> after(String typed) {
        return EditorDriver.ask(() -> new FormulaHints(editor.session(), FormulaFieldTest.NAMES)
                .after(typed).all().stream().map(Completions.Hint::text).toList());
    }

    @Test
    void onlyWhatFitsIsOfferedAndATypedFormulaShowsItsValue(@TempDir Path folder) throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.CARD_DRIVEN, folder));
        assertThat(after("= 1 + len(link.end.e")).containsExactly("earthworks", "empty");
        assertThat(after("= unit.space.terrain in [\"plain\", \"")).containsExactly("hills\"", "marsh\"", "plain\"");
        assertThat(after("= attacki")).first().isEqualTo("attacking");

        editor.window.tree("tree").clickPath("My game/Rules/Events");
        editor.settle();
        editor.window.textBox("field-when").selectAll().enterText("space.harb");
        editor.await(() -> Stream.of(editor.window.target().getOwnedWindows()).anyMatch(Window::isShowing));
        editor.key(KeyEvent.VK_ENTER);
        editor.window.textBox("field-when").requireText("space.harbour");
        JLabel value = editor.window.label("example-when").target();
        editor.await(() -> value.getText().contains("no"));
        editor.key(KeyEvent.VK_ENTER);
        assertThat(editor.diff().toString()).contains("= space.harbour");
    }
}
