package liege.publish;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;

/**
 * One side of a sheet, without its footer.
 *
 * @param tall whether it is filled so far down that the footer must run along its left edge
 * @param trim from the first cut to the last, or the whole sheet if nothing is cut out of it
 * @param bleed the same, with the colour that runs past those cuts
 */
record KitPage(
        String title,
        double width,
        double height,
        List<PlacedFigure> stamps,
        boolean tall,
        Rectangle2D trim,
        Rectangle2D bleed) {
    /** One that is not cut. */
    KitPage(String title, double width, double height, List<PlacedFigure> stamps) {
        this(title, width, height, stamps, new Rectangle2D.Double(0, 0, width, height));
    }

    /** One that is cut round a picture with no bleed. */
    KitPage(String title, double width, double height, List<PlacedFigure> stamps, Rectangle2D trim) {
        this(title, width, height, stamps, false, trim, trim);
    }

    Figure whole() {
        return Figure.of(width, height, stamps);
    }

    KitPage with(PlacedFigure last) {
        return new KitPage(
                title,
                width,
                height,
                Stream.concat(stamps.stream(), Stream.of(last)).toList(),
                tall,
                trim,
                bleed);
    }
}
