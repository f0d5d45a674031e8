package liege.table;

import java.awt.Color;
import java.util.List;
import liege.model.SpaceStyle;
import org.jspecify.annotations.Nullable;

/**
 * How one space looks, with its styles applied.
 *
 * @param art the terrain's picture, unless a style has filled the space
 * @param lettering the height of the letters of its name
 * @param styles those that fit it
 */
record SpaceSymbol(
        Color fill,
        @Nullable String art,
        Color border,
        double borderWidth,
        String text,
        double lettering,
        List<Badge> badges,
        List<SpaceStyle> styles) {
    record Badge(Color fill, @Nullable String art, double size) {}
}
