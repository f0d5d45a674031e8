package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a map shows besides the things that rules can see.
 *
 * @param lettering the height of the letters on boxes, tracks and the legend
 * @param spaces in the order written, in which the later wins
 */
public record MapStyle(
        double lettering,
        List<SpaceStyle> spaces,
        List<Inscription> inscriptions,
        @Nullable Legend legend) {
    /** Whether a space that has no shape of its own may get one from a style. */
    public boolean setsShapes() {
        return spaces.stream().anyMatch(style -> style.shape() != null);
    }

    /** Likewise for its size. */
    public boolean setsSizes() {
        return spaces.stream().anyMatch(style -> style.size() != null);
    }

    /** Words on the map, which wrap and shrink to fit their area. */
    public record Inscription(String text, Area area, double size, String color, boolean bold) {}

    /** A panel that explains the map's symbols. Its name may be empty. */
    public record Legend(String name, Area area) {}
}
