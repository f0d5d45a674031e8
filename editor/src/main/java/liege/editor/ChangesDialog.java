package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.diff.Difference;
import liege.diff.ModuleDiff;
import liege.editor.document.OpenFile;
import liege.editor.document.UnsavedFiles;
import liege.editor.refactor.ThingLocator;
import liege.editor.session.EditorSession;
import liege.model.Problem;
import liege.ui.LatestAnswer;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Lists what differs from the saved module, in the words of {@code liege diff}, and keeps up with the edits. */
final class ChangesDialog {
    private record Found(List<Difference> differences, List<String> files, boolean errors) {}

    private final EditorSession session;
    private final JList<Difference> list = Widgets.named(new JList<>(), "changes", say("Unsaved changes"));
    private final JTextArea summary = Widgets.named(Widgets.paragraph(""), "changes-summary", say("Unsaved changes"));
    private final LatestAnswer<Found> answers = new LatestAnswer<>(this::show, summary::setText);
    private @Nullable JDialog dialog;
    private @Nullable List<OpenFile> compared;

    private ChangesDialog(EditorSession session) {
        this.session = session;
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                reveal();
            }
        });
        Widgets.onKey(list, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), this::reveal);
        session.watch(this::refresh);
    }

    static MenuCommand command(EditorSession session) {
        return new MenuCommand("changes", say("Show the unsaved changes"), new ChangesDialog(session)::open);
    }

    private void open() {
        session.finishTyping();
        if (dialog == null) {
            JDialog made = new JDialog(session.window(), say("Unsaved changes"));
            made.setLayout(new MigLayout("insets 12, fill", "[fill]", "[grow 0][grow,fill]"));
            made.add(summary, "wmin 0, wrap");
            made.add(new JScrollPane(list));
            Widgets.onKey(
                    made.getRootPane(),
                    JComponent.WHEN_IN_FOCUSED_WINDOW,
                    KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                    () -> made.setVisible(false));
            Widgets.place(made, 560, 340);
            made.setLocationRelativeTo(session.window());
            dialog = made;
        }
        dialog.setVisible(true);
        refresh();
    }

    private void refresh() {
        if (dialog == null || !dialog.isVisible()) {
            return;
        }
        List<OpenFile> unsaved = session.document().draft().unsaved();
        if (!unsaved.equals(compared)) {
            compared = unsaved;
            ModuleFiles now = session.document().draft().files();
            summary.setText(say("Working…"));
            answers.ask(() -> compare(now, unsaved));
        }
    }

    private static Found compare(ModuleFiles now, List<OpenFile> unsaved) throws IOException {
        if (unsaved.isEmpty()) {
            return new Found(List.of(), List.of(), false);
        }
        ModuleFiles saved = new UnsavedFiles(
                now, unsaved.stream().collect(Collectors.toMap(OpenFile::path, file -> file.with(file.savedText()))));
        Reading before = ModuleReader.read(saved);
        Reading after = ModuleReader.read(now);
        return new Found(
                ModuleDiff.between(
                        new ModuleDiff.Version(saved, before.module()), new ModuleDiff.Version(now, after.module())),
                unsaved.stream().map(OpenFile::path).toList(),
                before.hasErrors() || after.hasErrors());
    }

    private void show(Found found) {
        list.setListData(found.differences().toArray(Difference[]::new));
        String files = String.join(", ", found.files());
        if (found.files().isEmpty()) {
            summary.setText(say("Everything is saved."));
        } else if (found.errors()) {
            summary.setText(say("In {0}. The module has errors, so what cannot be read may be listed wrongly.", files));
        } else if (found.differences().isEmpty()) {
            summary.setText(say("Only the way of writing has changed, in {0}. The game is the same.", files));
        } else {
            summary.setText(say("In {0}. Click a change to go to it.", files));
        }
    }

    private void reveal() {
        Difference chosen = list.getSelectedValue();
        if (chosen != null
                && chosen.place() != null
                && session.document().draft().files().has(chosen.place().file())) {
            ThingLocator.show(session, Problem.warning(chosen.place(), chosen.toString()));
        }
    }
}
