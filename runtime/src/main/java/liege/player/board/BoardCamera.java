package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JComponent;
import liege.ui.Camera;

/** A camera that stays over its map, and keeps the whole of it in view until somebody zooms. */
public final class BoardCamera extends Camera {
    private static final double CLOSEST = 4;
    private static final double LARGEST_FIT = 2;

    private final JComponent screen;
    private final Rectangle2D map;
    /** Pixels to the map unit, or 0 for whatever shows the whole map. */
    private double zoom;

    private double x;
    private double y;

    public BoardCamera(JComponent screen, Rectangle2D map) {
        this.screen = screen;
        this.map = map;
        fit();
    }

    void fit() {
        zoom = 0;
        x = map.getCenterX();
        y = map.getCenterY();
    }

    /** Takes in something that lies off the map, so that it can be reached. */
    void cover(Rectangle2D area) {
        if (!map.contains(area.getCenterX(), area.getCenterY())) {
            map.add(area);
            if (zoom == 0) {
                fit();
            }
        }
    }

    /** The map, with all that it has had to cover. */
    Rectangle2D extent() {
        return map.getBounds2D();
    }

    public boolean showsAll() {
        return screen.getWidth() + 1 >= map.getWidth() * scale() && screen.getHeight() + 1 >= map.getHeight() * scale();
    }

    @Override
    public AffineTransform transform() {
        AffineTransform transform =
                AffineTransform.getTranslateInstance(screen.getWidth() / 2.0, screen.getHeight() / 2.0);
        transform.scale(scale(), scale());
        transform.translate(-x, -y);
        return transform;
    }

    /** Zooms so that what is under the point stays there. */
    public void zoom(double factor, Point2D about) {
        Point2D before = toMap(about);
        zoom = Math.min(scale() * factor, UIScale.scale((float) CLOSEST));
        Point2D after = toMap(about);
        centre(x + before.getX() - after.getX(), y + before.getY() - after.getY());
        if (zoom <= fitting()) {
            fit();
        }
    }

    /** The part of the map's plane that shows. */
    Rectangle2D visible() {
        return visible(screen.getSize());
    }

    /** Brings an area into view, at no less than the given scale if it fits so. What shows well enough stays put. */
    void show(Rectangle2D area, double least) {
        if (scale() >= least && visible().contains(area.createIntersection(map))) {
            return;
        }
        zoom = Math.min(
                Math.max(scale(), least),
                Math.min(screen.getWidth() / area.getWidth(), screen.getHeight() / area.getHeight()));
        if (zoom <= fitting()) {
            fit();
        } else {
            x = within(area.getCenterX(), map.getCenterX(), map.getWidth() - screen.getWidth() / zoom);
            y = within(area.getCenterY(), map.getCenterY(), map.getHeight() - screen.getHeight() / zoom);
        }
    }

    private static double within(double wanted, double middle, double slack) {
        double reach = Math.max(0, slack / 2);
        return Math.max(middle - reach, Math.min(middle + reach, wanted));
    }

    public void pan(double dx, double dy) {
        if (zoom > 0) {
            centre(x - dx / scale(), y - dy / scale());
        }
    }

    void centre(double mapX, double mapY) {
        x = Math.max(map.getMinX(), Math.min(map.getMaxX(), mapX));
        y = Math.max(map.getMinY(), Math.min(map.getMaxY(), mapY));
    }

    @Override
    public double scale() {
        return Math.max(zoom, fitting());
    }

    private double fitting() {
        int margin = UIScale.scale(24);
        double fits = Math.min(
                (screen.getWidth() - margin) / map.getWidth(), (screen.getHeight() - margin) / map.getHeight());
        return Math.max(1e-6, Math.min(UIScale.scale((float) LARGEST_FIT), fits));
    }
}
