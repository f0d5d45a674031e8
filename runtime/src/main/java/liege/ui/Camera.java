package liege.ui;

import java.awt.Dimension;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Which part of a map a component shows. A subclass decides how far the view may zoom and stray. */
public abstract class Camera {
    /** From map units to the component. */
    public abstract AffineTransform transform();

    /** Pixels to the map unit. */
    public abstract double scale();

    public Point2D toMap(Point2D pixel) {
        AffineTransform shown = transform();
        return new Point2D.Double(
                (pixel.getX() - shown.getTranslateX()) / scale(), (pixel.getY() - shown.getTranslateY()) / scale());
    }

    public Point2D toScreen(Point2D onMap) {
        return transform().transform(onMap, null);
    }

    public Rectangle2D toScreen(Rectangle2D area) {
        return transform().createTransformedShape(area).getBounds2D();
    }

    /** The part of the map's plane that shows in a component of this size. */
    public Rectangle2D visible(Dimension screen) {
        Rectangle2D shown = new Rectangle2D.Double();
        shown.setFrameFromDiagonal(toMap(new Point2D.Double()), toMap(new Point2D.Double(screen.width, screen.height)));
        return shown;
    }
}
