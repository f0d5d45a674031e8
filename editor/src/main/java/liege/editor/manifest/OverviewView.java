package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import javax.swing.JComponent;
import javax.swing.JScrollPane;
import liege.editor.form.Form;
import liege.editor.form.Inspector;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.model.Module;
import liege.model.Source;
import liege.ui.MenuCommand;
import liege.ui.Widgets;

/** The module's title and credits, and beside them what a new module still needs. */
final class OverviewView implements PageView {
    private final EditorSession session;
    private final Inspector form;
    private final JScrollPane pane;

    OverviewView(EditorSession session) {
        this.session = session;
        form = new Inspector(session, "overview", ModuleForms::about);
        pane = Widgets.scrollingBothWays(form);
    }

    static Form nextSteps(EditorSession session) {
        Module module = session.module();
        Form form = new Form(session, say("Making a game"), say("In any order"));
        step(
                form,
                !module.maps().isEmpty(),
                say("A map holds the spaces where pieces stand."),
                NewFile.MAP.command(session));
        step(
                form,
                !module.kinds().isEmpty(),
                say("A roster holds pieces, and a deck cards."),
                NewFile.ROSTER.command(session));
        step(
                form,
                module.scenarios().stream()
                        .anyMatch(scenario -> !scenario.setup().isEmpty()),
                say("A scenario says where the pieces start."),
                NewFile.SCENARIO.command(session));
        step(
                form,
                !module.packs().isEmpty() || !module.rules().isEmpty(),
                say("Rules come from ready-made packs, or from files of your own."),
                new MenuCommand(
                        "packs",
                        say("Choose rule packs"),
                        () -> session.open(ManifestSection.PACKS.page(), Selection.NOTHING)));
        return form;
    }

    private static void step(Form form, boolean done, String text, MenuCommand command) {
        form.add(new Form.Note((done ? "✓ " : "") + text));
        form.add(new Form.Button("step-" + command.id(), command.title(), command::run));
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public void refresh() {
        form.refresh();
        session.hint(ManifestSection.OVERVIEW.purpose());
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        form.focus();
    }
}
