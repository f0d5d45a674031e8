package liege.editor.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JComponent;
import liege.table.Colours;
import liege.table.TextPainter;
import liege.ui.Theme;

/** The plain ground of the editor's canvases and previews. */
public final class CanvasBackdrop {
    private CanvasBackdrop() {}

    /** Covers a component with the ground, and gives smooth graphics for what lies on it, which the caller disposes of. */
    public static Graphics2D lay(JComponent canvas, Graphics surface) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setColor(Theme.desk());
        g.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        return g;
    }

    /** Writes in the middle why there is nothing to show. */
    public static void explain(JComponent canvas, Graphics2D g, String text) {
        g.setColor(Colours.inkOn(Theme.desk()));
        TextPainter.centred(g, text, canvas.getWidth() / 2.0, canvas.getHeight() / 2.0, UIScale.scale(13), false);
    }
}
