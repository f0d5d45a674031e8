package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JPanel;
import liege.editor.session.EditorSession;
import liege.editor.widget.CanvasBackdrop;
import liege.model.Table;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The picture of the selected chart, as large as there is room for. */
final class ChartPreview extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int MARGIN = 12;

    private final transient EditorSession session;
    private @Nullable String art;

    ChartPreview(EditorSession session) {
        this.session = session;
        Widgets.named(this, "chart-preview", say("Preview"));
    }

    void show(TableEntry chart) {
        art = TableForms.find(session.module().table().charts(), Table.Chart::id, chart)
                .art();
        repaint();
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = CanvasBackdrop.lay(this, surface);
        int margin = UIScale.scale(MARGIN);
        if (art == null) {
            CanvasBackdrop.explain(this, g, say("This chart has no picture. Choose one under Image."));
        } else if (Math.min(getWidth(), getHeight()) > 2 * margin) {
            session.art()
                    .fit(
                            g,
                            art,
                            new Rectangle2D.Double(
                                    margin, margin, getWidth() - 2.0 * margin, getHeight() - 2.0 * margin));
        }
        g.dispose();
    }
}
