package liege.editor.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import javax.swing.Icon;
import liege.table.PieceLook;
import liege.table.PiecePainter;

/** A piece or a card as the player will draw it, fitted into a square. */
public record CounterIcon(PiecePainter painter, PieceLook look, int size) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics surface, int x, int y) {
        Graphics2D g = (Graphics2D) surface.create();
        painter.paint(g, look, new Rectangle2D.Double(x + 1, y + 1, getIconWidth() - 2, getIconHeight() - 2));
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(size);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
