package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JPanel;
import liege.editor.document.Edit;
import liege.editor.document.KindSet;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.editor.widget.CanvasBackdrop;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.table.Art;
import liege.table.Colours;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.table.TextPainter;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A piece's or a card's faces and its back, as players will see them. It follows each keystroke in the table and the inspector. */
final class KindPreview extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int MOST_FACES = 4;

    private final transient EditorSession session;
    private final transient Map<PieceLook, String> looks = new LinkedHashMap<>();
    private transient PiecePainter painter;
    private transient @Nullable Edit sketch;
    private transient @Nullable Module module;
    private transient @Nullable Art art;
    private long revision;

    KindPreview(EditorSession session) {
        this.session = session;
        painter = session.painter(session.module());
        Widgets.named(this, "counters", say("Preview"));
    }

    void show(KindSet set, @Nullable Kind kind) {
        if (module != session.module() || art != session.art()) {
            // A fresh reading keeps what is being typed, but an edit or an undo ends it.
            sketch(revision == session.document().revision() ? sketch : null);
        }
        looks.clear();
        String owner = set.owners().stream().findFirst().orElse(null);
        if (kind != null) {
            kind.faces().stream()
                    .limit(MOST_FACES)
                    .forEach(face -> looks.put(
                            new PieceLook(set.page().id(), owner, kind.id(), face.id()),
                            kind.faces().size() == 1 ? session.words().text(kind.name()) : ValueForm.label(face.id())));
        }
        if (looks.size() < 2 || set.isDeck() || set.back(session.module()) != null) {
            looks.put(PieceLook.back(set.page().id(), owner), say("Back"));
        }
        getAccessibleContext().setAccessibleDescription(String.join(", ", looks.values()));
        repaint();
    }

    /** Shows what an edit would do; with null, what there is. */
    void sketch(@Nullable Edit edit) {
        sketch = edit;
        revision = session.document().revision();
        module = session.module();
        art = session.art();
        painter = session.painter(edit == null ? module : edit.preview(module));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = CanvasBackdrop.lay(this, surface);
        double gap = UIScale.scale(10);
        double caption = UIScale.scale(18);
        double width = (getWidth() - gap) / Math.max(1, looks.size()) - gap;
        double x = gap;
        for (Map.Entry<PieceLook, String> look : looks.entrySet()) {
            Rectangle2D room =
                    new Rectangle2D.Double(x, gap, Math.max(1, width), Math.max(1, getHeight() - 2 * gap - caption));
            painter.paint(g, look.getKey(), room);
            g.setColor(Colours.inkOn(Theme.desk()));
            Rectangle2D under = new Rectangle2D.Double(
                    x, painter.fitted(look.getKey(), room).getMaxY() + gap / 2, width, caption);
            TextPainter.fitted(g, look.getValue(), under, UIScale.scale(12), false, Layout.Align.CENTER);
            x += width + gap;
        }
        g.dispose();
    }
}
