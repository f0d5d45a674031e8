package liege.seat;

import java.util.Collections;
import java.util.List;
import liege.engine.View;
import liege.model.Point;
import org.jspecify.annotations.Nullable;

/**
 * What somebody pointed at.
 *
 * @param place null on open ground
 * @param pieces those pointed at there, the top one first
 * @param point where on a map it was, as the module writes points; null in a tray
 */
public record Hit(
        @Nullable String place,
        List<View.Piece> pieces,
        @Nullable Point point) {
    public Hit with(List<View.Piece> fewer) {
        return new Hit(place, fewer, point);
    }

    /** Whether both are the same thing, wherever on it the pointer was. */
    public boolean sameAs(Hit other) {
        return place != null
                && place.equals(other.place)
                && (pieces.isEmpty() || other.pieces.isEmpty() || !Collections.disjoint(pieces, other.pieces));
    }
}
