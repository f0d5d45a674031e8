package liege.publish;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/** A figure in its place. */
record PlacedFigure(Figure figure, AffineTransform place) {
    PlacedFigure moved(double right, double down) {
        AffineTransform there = AffineTransform.getTranslateInstance(right, down);
        there.concatenate(place);
        return new PlacedFigure(figure, there);
    }

    Rectangle2D bounds() {
        return place.createTransformedShape(new Rectangle2D.Double(0, 0, figure.width(), figure.height()))
                .getBounds2D();
    }
}
