package liege.player.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.UIManager;
import liege.lab.WinChances;
import liege.table.Colours;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A line for each seat's chances over a game, with the turning points shaded. */
final class ChancesChart extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient List<Color> colours;
    private transient WinChances.@Nullable Course course;

    ChancesChart(List<Color> colours) {
        this.colours = colours;
        setPreferredSize(UIScale.scale(new Dimension(560, 240)));
    }

    void show(WinChances.Course latest) {
        course = latest;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics surface) {
        super.paintComponent(surface);
        Graphics2D g = Widgets.smooth(surface);
        Color ink = UIManager.getColor("Label.foreground");
        g.setFont(UIManager.getFont("Label.font"));
        int line = g.getFontMetrics().getHeight();
        int left = g.getFontMetrics().stringWidth("100%  ");
        Rectangle2D plot =
                new Rectangle2D.Double(left, line / 2.0, getWidth() - left - UIScale.scale(4), getHeight() - line);
        for (int percent = 0; percent <= 100; percent += 25) {
            int y = (int) (plot.getMaxY() - plot.getHeight() * percent / 100);
            g.setColor(Colours.alpha(ink, 40));
            g.drawLine(left, y, (int) plot.getMaxX(), y);
            g.setColor(Colours.alpha(ink, 170));
            g.drawString(percent + "%", left - g.getFontMetrics().stringWidth(percent + "%  "), y + line / 3);
        }
        if (course != null) {
            draw(g, plot, course, ink);
        }
        g.dispose();
    }

    private void draw(Graphics2D g, Rectangle2D plot, WinChances.Course shown, Color ink) {
        double step = plot.getWidth() / Math.max(1, shown.decisions().size() - 1);
        g.setColor(Colours.alpha(ink, 28));
        shown.turningPoints()
                .forEach(moment -> g.fill(
                        new Rectangle2D.Double(plot.getX() + moment * step, plot.getY(), step, plot.getHeight())));
        g.setStroke(new BasicStroke(UIScale.scale(2.5f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int seat = 0; seat < colours.size(); seat++) {
            Path2D path = new Path2D.Double();
            for (int moment = 0; moment < shown.decisions().size(); moment++) {
                double x = plot.getX() + moment * step;
                double y = plot.getMaxY()
                        - plot.getHeight() * shown.chances().get(moment).get(seat);
                if (moment == 0) {
                    path.moveTo(x, y);
                }
                path.lineTo(x, y);
            }
            g.setColor(colours.get(seat));
            g.draw(path);
        }
    }
}
