package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JPanel;
import liege.table.Colours;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** A rounded panel that floats over the table. */
public final class FloatingPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    public FloatingPanel(String layout) {
        super(new MigLayout(layout));
        setOpaque(false);
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = Widgets.smooth(surface);
        float arc = UIScale.scale(18f);
        RoundRectangle2D outline = new RoundRectangle2D.Float(1, 1, getWidth() - 2f, getHeight() - 2f, arc, arc);
        g.setColor(getBackground());
        g.fill(outline);
        g.setColor(Colours.alpha(getForeground(), 130));
        g.draw(outline);
        g.dispose();
    }
}
