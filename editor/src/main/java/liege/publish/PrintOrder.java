package liege.publish;

import java.util.Set;
import liege.model.Point;

/**
 * How a kit is laid out.
 *
 * @param poster whether each map is one page of its own size
 * @param backOffset how far the backs are moved to the right and down, in millimetres
 */
public record PrintOrder(
        Paper paper,
        Set<KitPart> parts,
        boolean bleed,
        boolean cropMarks,
        boolean cardBacks,
        boolean poster,
        Point backOffset) {
    /** In millimetres. More would push the backs off the sheet. */
    public static final int MOST_OFFSET = 5;

    /** The margin of colour round a card or a counter, in millimetres. */
    double bleed(BoxComponent component) {
        return !bleed ? 0 : component.card() ? 3 : 1;
    }
}
