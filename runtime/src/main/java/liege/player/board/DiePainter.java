package liege.player.board;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import liege.model.Layout;
import liege.table.Colours;
import liege.table.TextPainter;

/** Paints one die, with its corner at the origin. */
public final class DiePainter {
    public static final int SIDE = 26;
    public static final Color PAPER = new Color(0xfaf7ef);

    /** For each number, the pips that show in a grid of nine. */
    private static final List<String> PIPS = List.of("4", "08", "048", "0268", "02468", "023568");

    private DiePainter() {}

    /** Paints a die without a face, and leaves the colour for one. */
    public static Rectangle2D blank(Graphics2D g, Color colour) {
        RoundRectangle2D outline = new RoundRectangle2D.Double(0.5, 0.5, SIDE - 1, SIDE - 1, 8, 8);
        g.setColor(colour);
        g.fill(outline);
        g.setColor(Colours.inkOn(PAPER));
        g.setStroke(new BasicStroke());
        g.draw(outline);
        g.setColor(Colours.inkOn(colour));
        return outline.getBounds2D();
    }

    public static void face(Graphics2D g, int number, boolean pips) {
        if (pips && number >= 1 && number <= PIPS.size()) {
            for (char pip : PIPS.get(number - 1).toCharArray()) {
                int row = (pip - '0') / 3;
                g.fill(new Ellipse2D.Double(4.2 + (pip - '0') % 3 * 6.5, 4.2 + row * 6.5, 4.6, 4.6));
            }
        } else {
            Rectangle2D room = new Rectangle2D.Double(2, 2, SIDE - 4, SIDE - 4);
            TextPainter.fitted(g, String.valueOf(number), room, 15, true, Layout.Align.CENTER);
        }
    }
}
