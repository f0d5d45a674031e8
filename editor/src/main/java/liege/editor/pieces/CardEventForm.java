package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dialog;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.form.FieldControl;
import liege.editor.form.Form;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.model.Kind;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The form of the selected card's event. */
final class CardEventForm {
    private final EditorSession session;
    private final JPanel panel = new JPanel(new MigLayout("insets 8 10 8 10, fillx", "[0:0,grow,fill]"));
    private final JScrollPane pane = Widgets.scrollingBothWays(panel);
    private final JPanel holder = new JPanel(new BorderLayout());
    private final JButton larger = Widgets.button("event-larger", say("Open in a larger window"), this::enlarge);
    private @Nullable FieldControl form;
    private @Nullable List<String> shown;

    CardEventForm(EditorSession session) {
        this.session = session;
        panel.setName("event");
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        session.onFinishTyping(this::finish);
        holder.add(pane);
    }

    JComponent component() {
        return holder;
    }

    /** A long event needs more room than there is under the table. */
    private void enlarge() {
        JDialog dialog = new JDialog(session.window(), say("Event"), Dialog.ModalityType.APPLICATION_MODAL);
        JPanel all = new JPanel(new MigLayout("insets 0 0 10 0, fill, wrap"));
        all.add(pane, "grow, push, w 0:640:, h 0:540:");
        all.add(Widgets.button("event-close", say("Close"), dialog::dispose), "right, gapright 10");
        dialog.add(all);
        larger.setVisible(false);
        dialog.pack();
        dialog.setLocationRelativeTo(session.window());
        dialog.setVisible(true);
        finish();
        holder.add(pane);
        dialog.dispose();
        larger.setVisible(true);
        holder.revalidate();
        holder.repaint();
    }

    private void finish() {
        if (form != null) {
            form.finish();
        }
    }

    void show(KindSet set, List<Kind> selected) {
        List<String> ids =
                set.isDeck() && selected.size() == 1 ? List.of(selected.get(0).id()) : List.of();
        boolean another = !ids.equals(shown);
        if (another) {
            finish();
            shown = ids;
            form = null;
            panel.removeAll();
            panel.revalidate();
            panel.repaint();
        }
        if (!ids.isEmpty()) {
            Object written = KindFaces.written(session, set, List.of(set.key(), ids.get(0), "event"));
            Form.Field field = ValueForm.effects(
                    "event",
                    say("Event"),
                    List.of(),
                    written,
                    effects -> session.perform(new ChangeKinds(
                            Form.change(say("Event")), set, ids, KeyChange.of("event", effects, List.of()))));
            if (form == null) {
                form = FieldControl.of(field, session);
                panel.add(form.component(), "wmin 0, wrap");
                panel.add(larger, "grow 0, hidemode 3");
            }
            form.show(field);
        } else if (another) {
            panel.add(Widgets.quiet(Widgets.paragraph(say("Select one card to build its event."))), "wmin 0");
        }
    }
}
