package liege.editor.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import liege.editor.EditorDriver;
import liege.editor.document.Page;
import liege.editor.session.Selection;
import liege.editor.start.StarterModules;
import liege.model.Deck;
import liege.model.PackUse;
import liege.model.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class OverviewAndSwapTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private void go(String page) {
        editor.window.tree("tree").clickPath("War/Game/" + page);
        editor.settle();
    }

    private List<String> left() {
        return EditorDriver.ask(() -> GameSteps.of(editor.session(), 0, problem -> {}).stream()
                .map(GameSteps.Offer::step)
                .filter(step -> !step.done() && !step.id().startsWith("problem"))
                .map(GameSteps.Step::title)
                .toList());
    }

    @Test
    void theOverviewListsWhatIsLeftLeadsThereAndFollowsTheEdits() throws IOException {
        editor.open(StarterModules.write(folder.resolve("war"), true));
        go("Overview");
        assertThat(left()).containsExactly("Draw the spaces", "Fill Army", "Fill Orders", "Set out the pieces");
        editor.window.button("step-problem-0").click();
        editor.settle();
        assertThat(editor.session().selection()).isEqualTo(new Selection.Entry(List.of("packs", "card-driven")));
        go("Overview");
        editor.window.button("step-roster-army").click();
        editor.settle();
        assertThat(editor.session().page()).isEqualTo(new Page(Page.Sort.ROSTER, "army"));
        editor.window.button("add-row").click();
        editor.name("Pikemen");
        editor.settle();
        go("Overview");
        assertThat(left()).containsExactly("Draw the spaces", "Fill Orders", "Set out the pieces");
        assertThat(editor.window.button("step-roster-army").target().getY())
                .isGreaterThan(editor.window.button("step-setup").target().getY());
    }

    @Test
    void aSwapIsOneStepThatBringsItsDeck() throws IOException {
        editor.open(StarterModules.write(folder.resolve("war"), false));
        go("Overview");
        editor.window.textBox("nothing-left").requireVisible();
        go("Rule packs");
        editor.window.table("packs").cell("Retreat").click();
        editor.window.table("packs").cell("Combat").click();
        editor.settle();
        editor.key(KeyEvent.VK_UP);
        editor.settle();
        assertThat(editor.session().selection()).isEqualTo(new Selection.Entry(List.of("packs", "army-boxes")));

        editor.window.table("packs").cell("Battle cards").click();
        editor.window.button("swap-pack").click();
        assertThat(editor.answer("Swap")).contains("Fire combat", "Battle cards");
        editor.settle();
        assertThat(editor.module().packs())
                .extracting(PackUse::id)
                .contains("battle-cards")
                .doesNotContain("fire-combat");
        assertThat(editor.module().decks()).extracting(Deck::id).contains("battle");
        assertThat(editor.session().document().problems()).noneMatch(Problem::isError);
        editor.window.menuItem("undo").click();
        editor.settle();
        assertThat(editor.session().document().isChanged()).isFalse();
    }
}
