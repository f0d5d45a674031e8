package liege.table;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import liege.model.Area;

/** Settings and measures of a Java2D surface. */
final class Surfaces {
    private Surfaces() {}

    /** A copy that draws smoothly, and lays text out alike at every zoom. The caller disposes of it. */
    static Graphics2D smooth(Graphics2D surface) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    /** Device pixels to the unit. */
    static double scale(Graphics2D g) {
        return Math.sqrt(Math.abs(g.getTransform().getDeterminant()));
    }

    /** What needs painting: the clip, or failing one the whole. */
    static Rectangle2D visible(Graphics2D g, Rectangle2D whole) {
        return g.getClip() == null ? whole : g.getClip().getBounds2D();
    }

    static BasicStroke line(double width) {
        return new BasicStroke((float) Math.max(0, width), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    static BasicStroke dashes(double width) {
        float unit = (float) Math.max(1, width);
        return new BasicStroke(
                unit, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {unit * 3, unit * 2}, 0);
    }

    static Rectangle2D grown(Rectangle2D area, double by) {
        return new Rectangle2D.Double(
                area.getX() - by, area.getY() - by, area.getWidth() + 2 * by, area.getHeight() + 2 * by);
    }

    static Rectangle2D around(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }

    static Rectangle2D rectangle(Area area) {
        return new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
    }

    static RoundRectangle2D rounded(Rectangle2D area, double radius) {
        return new RoundRectangle2D.Double(
                area.getX(), area.getY(), area.getWidth(), area.getHeight(), 2 * radius, 2 * radius);
    }

    /** The largest rectangle of the given proportions in the middle of the area. */
    static Rectangle2D fitted(double width, double height, Rectangle2D area) {
        double scale = Math.min(area.getWidth() / width, area.getHeight() / height);
        return around(area.getCenterX(), area.getCenterY(), width * scale, height * scale);
    }
}
