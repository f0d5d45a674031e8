package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a map shows besides the things that rules can see.
 *
 * @param lettering the height of the letters on boxes, tracks and the legend
 * @param spaces in the order written, in which the later wins
 * @param pictures drawn over the map's image, each over those before it
 * @param hidden what players do not see drawn, since a picture shows it already
 */
public record MapStyle(
        double lettering,
        List<SpaceStyle> spaces,
        List<Inscription> inscriptions,
        @Nullable Legend legend,
        List<Picture> pictures,
        List<Part> hidden) {
    /** A style that adds no picture and hides nothing. */
    public MapStyle(
            double lettering, List<SpaceStyle> spaces, List<Inscription> inscriptions, @Nullable Legend legend) {
        this(lettering, spaces, inscriptions, legend, List.of(), List.of());
    }

    /** What can be left undrawn. Spaces are those outside the grids, and coordinates are the labels of cells. */
    public enum Part {
        SPACES,
        NAMES,
        CELLS,
        COORDINATES
    }

    /** One of several boards, stretched over its area, and upside down if it is turned. */
    public record Picture(String art, Area area, boolean turned) {}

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
