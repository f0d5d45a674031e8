package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.JComponent;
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
    private @Nullable FieldControl form;
    private @Nullable List<String> shown;

    CardEventForm(EditorSession session) {
        this.session = session;
        panel.setName("event");
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        session.onFinishTyping(this::finish);
    }

    JComponent component() {
        return pane;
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
                    written,
                    effects -> session.perform(new ChangeKinds(
                            Form.change(say("Event")), set, ids, KeyChange.of("event", effects, List.of()))));
            if (form == null) {
                form = FieldControl.of(field, session);
                panel.add(form.component(), "wmin 0");
            }
            form.show(field);
        } else if (another) {
            panel.add(Widgets.quiet(Widgets.paragraph(say("Select one card to build its event."))), "wmin 0");
        }
    }
}
