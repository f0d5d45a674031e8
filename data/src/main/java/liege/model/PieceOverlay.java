package liege.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A picture or a text that is drawn over a piece, and may follow a formula.
 *
 * @param formula gives the level, counted from 1, or for one without levels the text
 * @param start what it shows away from a game, and all the time if it has no formula: a level, 0 for none, or a text
 * @param turns whether it turns with the piece
 * @param offset of its centre from the piece's; for a text that is aligned, of its left or right end
 */
public record PieceOverlay(
        String id,
        String name,
        @Nullable TableFormula when,
        @Nullable TableFormula formula,
        String start,
        List<Picture> levels,
        boolean turns,
        Point offset,
        Lettering lettering,
        Source source) {

    /**
     * One level.
     *
     * @param layout the id of a layout that is drawn in place of art, or empty
     * @param file what the picture was called where it came from, or empty
     * @param size null for the size of the piece
     */
    public record Picture(
            String name,
            @Nullable String art,
            String layout,
            String file,
            @Nullable Point size) {}

    /** How a text is written. The background may be empty. */
    public record Lettering(double size, boolean bold, Layout.Align align, String fill, String background, int angle) {}

    public boolean isText() {
        return levels.isEmpty();
    }

    Stream<@Nullable TableFormula> formulas() {
        return Stream.of(when, formula);
    }
}
