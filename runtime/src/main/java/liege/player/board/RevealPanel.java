package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.engine.View;
import liege.seat.RecentEvents;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The pieces that a line of the log showed, large, with those that have left play crossed out. */
public final class RevealPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int MOST = 6;

    public RevealPanel(GameDisplay kit, View.Line line, View now) {
        super(new MigLayout("insets 0, wrap, gap 1", "[center]"));
        setName("reveal");
        setOpaque(false);
        String text = line.text();
        getAccessibleContext().setAccessibleName(text);
        JPanel row = new JPanel(new FlowLayout(FlowLayout.CENTER, UIScale.scale(8), 0));
        row.setOpaque(false);
        line.shown().stream()
                .limit(MOST)
                .forEach(piece -> row.add(
                        new JLabel(new Shown(kit.pieces(), PieceLook.of(piece), RecentEvents.isOut(piece, now)))));
        add(row, "gapbottom 6");
        JLabel measure = new JLabel();
        Widgets.wrap(text, measure.getFontMetrics(measure.getFont()), UIScale.scale(300))
                .forEach(part -> add(new JLabel(part)));
    }

    private record Shown(PiecePainter painter, PieceLook look, boolean out) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics surface, int x, int y) {
            Graphics2D g = Widgets.smooth(surface);
            g.translate(x, y);
            g.setComposite(AlphaComposite.SrcOver.derive(out ? 0.6f : 1f));
            painter.paint(g, look, new Rectangle2D.Double(2, 2, getIconWidth() - 4.0, getIconHeight() - 4.0));
            g.setComposite(AlphaComposite.SrcOver);
            if (out) {
                double size = UIScale.scale(14);
                g.translate(getIconWidth() - size * 1.3, size * 0.3);
                Path2D cross = new Path2D.Double(new Line2D.Double(0, 0, size, size));
                cross.append(new Line2D.Double(0, size, size, 0), false);
                HighlightPainter.stroke(
                        g,
                        cross,
                        new BasicStroke(UIScale.scale(4f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND),
                        Color.WHITE);
            }
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            Rectangle2D size = painter.size(look);
            return (int) (getIconHeight() * Math.min(2, size.getWidth() / size.getHeight()));
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(painter.isCard(look) ? 230 : 88);
        }
    }
}
