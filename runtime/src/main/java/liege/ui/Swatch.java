package liege.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.Icon;
import javax.swing.UIManager;

/** A square of a colour. */
public record Swatch(Color colour) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics surface, int x, int y) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        int arc = UIScale.scale(4);
        g.setColor(colour);
        g.fillRoundRect(x + 1, y + 1, getIconWidth() - 3, getIconHeight() - 3, arc, arc);
        g.setColor(UIManager.getColor("Label.disabledForeground"));
        g.drawRoundRect(x + 1, y + 1, getIconWidth() - 3, getIconHeight() - 3, arc, arc);
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(16);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
