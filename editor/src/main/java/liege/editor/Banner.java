package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.editor.document.Document;
import liege.editor.document.Page;
import liege.editor.refactor.ThingLocator;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** A strip above the page for what needs the designer's decision, with the buttons that decide it. */
final class Banner extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient EditorSession session;
    private final transient MenuCommand unpack;
    private final transient MenuCommand text;
    private String shown = "";

    Banner(EditorSession session, MenuCommand unpack, MenuCommand text) {
        super(new MigLayout("insets 6 10 6 10, fillx", "[][0:0,grow,fill][]"));
        this.session = session;
        this.unpack = unpack;
        this.text = text;
        putClientProperty(FlatClientProperties.STYLE, "[light]background: #fdf0c8; [dark]background: #574a24");
        setVisible(false);
        session.watch(this::refresh);
    }

    private void refresh() {
        Document document = session.document();
        if (document.draft().isPacked()) {
            show(say("A packed module is read-only. Unpack it to make changes."), List.of(unpack));
        } else if (!document.conflicts().isEmpty()) {
            show(
                    say(
                            "{0} changed on disk, and has unsaved edits here too.",
                            String.join(", ", document.conflicts())),
                    List.of(
                            new MenuCommand("take-theirs", say("Load from disk"), () -> document.resolve(true)),
                            new MenuCommand("keep-mine", say("Keep mine"), () -> document.resolve(false))));
        } else if (document.isRecovered()) {
            show(
                    say("The editor did not close properly last time. Your unsaved edits are back."),
                    List.of(
                            new MenuCommand("keep-recovered", say("Keep them"), () -> document.recovered(false)),
                            new MenuCommand("discard-recovered", say("Discard them"), document::undo)));
        } else if (isLost()) {
            show(say("This file has an error, so there is nothing to show. Mend it in the text."), List.of(text));
        } else {
            show("", List.of());
        }
    }

    /** Whether the page is empty and its file has an error. */
    private boolean isLost() {
        Module module = session.module();
        Page page = session.page();
        boolean empty = page.map(module)
                .map(map -> map.spaces().isEmpty())
                .or(() -> page.set(module).map(set -> set.kinds().isEmpty()))
                .orElse(false);
        return empty
                && session.document().problems().stream()
                        .anyMatch(problem -> problem.isError()
                                && ThingLocator.pageOf(module, problem.source().file())
                                        .equals(Optional.of(page)));
    }

    private void show(String message, List<MenuCommand> answers) {
        if (message.equals(shown)) {
            return;
        }
        shown = message;
        removeAll();
        add(new JLabel(EditorIcon.WARNING));
        add(Widgets.named(Widgets.paragraph(message), "banner", message), "wmin 0");
        answers.forEach(answer -> add(Widgets.button("banner-" + answer.id(), answer.title(), answer::run)));
        setVisible(!message.isEmpty());
        revalidate();
        repaint();
    }
}
