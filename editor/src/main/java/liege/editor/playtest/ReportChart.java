package liege.editor.playtest;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JPanel;
import javax.swing.UIManager;
import liege.lab.report.Chart;
import liege.table.Colours;
import liege.ui.Theme;

/** Draws one of a report's charts in the theme's colours. */
final class ReportChart extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient Chart chart;

    ReportChart(Chart chart) {
        this.chart = chart;
        setOpaque(false);
        setPreferredSize(UIScale.scale(new Dimension(chart.width(), chart.height())));
        setMinimumSize(UIScale.scale(new Dimension(chart.width() / 2, chart.height())));
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        double scale = Math.min(UIScale.scale(1f), (double) getWidth() / chart.width());
        g.scale(scale, scale);
        g.setFont(getFont().deriveFont((float) Chart.TEXT_SIZE));
        for (Chart.Mark mark : chart.marks()) {
            g.setColor(colour(mark.colour()));
            if (mark instanceof Chart.Box box) {
                g.fill(new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()));
            } else if (mark instanceof Chart.Dot dot) {
                double radius = dot.radius();
                g.fill(new Ellipse2D.Double(dot.x() - radius, dot.y() - radius, 2 * radius, 2 * radius));
            } else if (mark instanceof Chart.Line line) {
                draw(g, line);
            } else if (mark instanceof Chart.Label label) {
                double width =
                        g.getFontMetrics().getStringBounds(label.text(), g).getWidth();
                double before = switch (label.anchor()) {
                    case START -> 0;
                    case MIDDLE -> width / 2;
                    case END -> width;
                };
                g.drawString(label.text(), (float) (label.x() - before), (float) label.y());
            }
        }
        g.dispose();
    }

    private static void draw(Graphics2D g, Chart.Line line) {
        Path2D path = new Path2D.Double();
        path.moveTo(line.points().get(0).getX(), line.points().get(0).getY());
        line.points().forEach(point -> path.lineTo(point.getX(), point.getY()));
        float[] dashes = line.dash() == 0 ? null : new float[] {line.dash(), 3};
        g.setStroke(new BasicStroke((float) line.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(path);
    }

    private Color colour(String name) {
        return switch (name) {
            case Chart.INK -> getForeground();
            case Chart.QUIET -> UIManager.getColor("Liege.quiet");
            case Chart.GRID -> Colours.mix(getBackground(), getForeground(), 0.12);
            default -> Colours.mix(Colours.parse(name), Color.WHITE, Theme.isDark() ? 0.25 : 0);
        };
    }
}
