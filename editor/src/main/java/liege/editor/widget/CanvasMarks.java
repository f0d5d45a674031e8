package liege.editor.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import liege.model.Connection;
import liege.model.Point;
import liege.model.Space;
import liege.table.Colours;
import liege.table.MapShapes;

/** Draws the selection and the tools' previews over a map, at the same thickness whatever the zoom. */
public record CanvasMarks(Graphics2D g, double zoom) {
    /** Of more outlines than this in sight, only the places are marked, which keeps a frame quick. */
    private static final int MOST_OUTLINES = 150;

    /** Not the theme's blue, which would pass for a river or a lake. */
    public static Color accent() {
        return new Color(0xf07800);
    }

    public void selected(Shape outline) {
        // A map may have orange borders of its own, so the inside is tinted too.
        g.setColor(Colours.alpha(accent(), 90));
        g.fill(outline);
        line(outline, accent(), 2.5f);
    }

    public void hovered(Shape outline, Color colour) {
        line(outline, colour, 1.5f);
    }

    /** A line with a pale edge, which shows on any ground. */
    public void line(Shape shape, Color colour, float width) {
        g.setColor(Colours.alpha(Color.WHITE, 190));
        g.setStroke(stroke(width + 2));
        g.draw(shape);
        g.setColor(colour);
        g.setStroke(stroke(width));
        g.draw(shape);
    }

    public void spaces(MapShapes shapes, List<Space> spaces) {
        Rectangle2D sight = sight();
        List<Space> shown = spaces.stream()
                .filter(space -> shapes.extent(space).intersects(sight))
                .toList();
        if (shown.size() <= MOST_OUTLINES) {
            shown.forEach(space -> selected(shapes.outline(space)));
            return;
        }
        Graphics2D plain = plain(accent());
        for (Space space : shown) {
            int side = (int) Math.max(2, Math.min(UIScale.scale(9), space.size() * zoom / 2));
            plain.fillRect(
                    (int) (space.at().x() * zoom) - side / 2, (int) (space.at().y() * zoom) - side / 2, side, side);
        }
        plain.dispose();
    }

    public void connections(MapShapes shapes, List<Connection> connections, Color colour, float width) {
        Rectangle2D sight = sight();
        List<Connection> shown =
                connections.stream().filter(way -> shapes.mayCross(way, sight)).toList();
        Path2D all = new Path2D.Double();
        shown.forEach(way -> all.append(shapes.line(way), false));
        if (shown.size() <= 4 * MOST_OUTLINES) {
            line(all, colour, width);
        } else {
            hairline(all, colour);
        }
    }

    /** A line one pixel wide, which is quick however long it is. */
    public void hairline(Shape shape, Color colour) {
        Graphics2D plain = plain(colour);
        plain.setStroke(new BasicStroke(0));
        plain.draw(AffineTransform.getScaleInstance(zoom, zoom).createTransformedShape(shape));
        plain.dispose();
    }

    /** Something to drag. A spare one is smaller, and round. */
    public void handle(Point at, boolean spare) {
        double half = UIScale.scale(spare ? 3f : 4f) / zoom;
        Shape handle = spare
                ? new Ellipse2D.Double(at.x() - half, at.y() - half, 2 * half, 2 * half)
                : new Rectangle2D.Double(at.x() - half, at.y() - half, 2 * half, 2 * half);
        g.setColor(Color.WHITE);
        g.fill(handle);
        line(handle, accent(), 1.5f);
    }

    public static Rectangle2D grown(Rectangle2D area, double by) {
        return new Rectangle2D.Double(
                area.getX() - by, area.getY() - by, area.getWidth() + 2 * by, area.getHeight() + 2 * by);
    }

    private Rectangle2D sight() {
        return g.getClip() == null
                ? new Rectangle2D.Double(-1e9, -1e9, 2e9, 2e9)
                : grown(g.getClip().getBounds2D(), 8 / zoom);
    }

    /** A surface in pixels from the map's corner, without smoothing. */
    private Graphics2D plain(Color colour) {
        Graphics2D plain = (Graphics2D) g.create();
        plain.scale(1 / zoom, 1 / zoom);
        plain.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        plain.setColor(colour);
        return plain;
    }

    private BasicStroke stroke(float width) {
        return new BasicStroke((float) (UIScale.scale(width) / zoom), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }
}
