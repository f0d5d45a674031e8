package liege.publish;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import liege.model.Layout;
import liege.table.TextPainter;

/** The lines and words that a kit puts round what the module draws. */
final class KitPen {
    static final Color INK = new Color(0x22252a);
    static final Color QUIET = new Color(0x666a70);
    static final Color FAINT = new Color(0xc9cbce);

    private KitPen() {}

    static void lines(Graphics2D g, Color colour, double width, List<? extends java.awt.Shape> lines) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        Path2D all = new Path2D.Double();
        lines.forEach(line -> all.append(line, false));
        g.draw(all);
    }

    /** Text from the left of a strip whose middle is at {@code y}, made smaller if it is too long. */
    static void left(Graphics2D g, String text, double x, double y, double width, double size, boolean bold) {
        TextPainter.fitted(
                g, text, new Rectangle2D.Double(x, y - size * 0.7, width, size * 1.4), size, bold, Layout.Align.LEFT);
    }
}
