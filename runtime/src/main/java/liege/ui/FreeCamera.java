package liege.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** A camera that goes wherever the designer takes it, off the map too. */
public final class FreeCamera extends Camera {
    private static final double LEAST = 0.01;
    private static final double MOST = 16;

    private double zoom = 1;
    private double left;
    private double top;
    private boolean moved;

    @Override
    public double scale() {
        return zoom;
    }

    /** Whether the designer has chosen a view, which resizing the window then leaves alone. */
    public boolean isMoved() {
        return moved;
    }

    @Override
    public AffineTransform transform() {
        return new AffineTransform(zoom, 0, 0, zoom, left, top);
    }

    public void fit(Rectangle2D map, Dimension canvas) {
        int margin = UIScale.scale(32);
        double across = (canvas.width - margin) / Math.max(1, map.getWidth());
        double down = (canvas.height - margin) / Math.max(1, map.getHeight());
        zoom = Math.max(LEAST, Math.min(UIScale.scale(2f), Math.min(across, down)));
        centre(new Point2D.Double(map.getCenterX(), map.getCenterY()), canvas);
        moved = false;
    }

    public void centre(Point2D onMap, Dimension canvas) {
        left = Math.rint(canvas.width / 2.0 - onMap.getX() * zoom);
        top = Math.rint(canvas.height / 2.0 - onMap.getY() * zoom);
        moved = true;
    }

    /** Zooms so that what is under the given pixel stays there. */
    public void zoomAt(Point2D onScreen, double factor) {
        Point2D fixed = toMap(onScreen);
        zoom = Math.max(LEAST, Math.min(MOST, zoom * factor));
        left = onScreen.getX() - fixed.getX() * zoom;
        top = onScreen.getY() - fixed.getY() * zoom;
        moved = true;
    }

    public void pan(double across, double down) {
        left += across;
        top += down;
        moved = true;
    }
}
