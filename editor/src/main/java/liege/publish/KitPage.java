package liege.publish;

import java.util.List;
import java.util.stream.Stream;

/**
 * One side of a sheet, without its footer.
 *
 * @param tall whether it is filled so far down that the footer must run along its left edge
 */
record KitPage(String title, double width, double height, List<PlacedFigure> stamps, boolean tall) {
    Figure whole() {
        return Figure.of(width, height, stamps);
    }

    KitPage with(PlacedFigure last) {
        return new KitPage(
                title,
                width,
                height,
                Stream.concat(stamps.stream(), Stream.of(last)).toList(),
                tall);
    }
}
