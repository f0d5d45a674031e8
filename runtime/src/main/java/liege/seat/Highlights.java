package liege.seat;

import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/**
 * What the table should point out.
 *
 * @param places those that may be pointed at next
 * @param handles likewise, pieces and cards
 * @param picks what has been pointed at
 * @param lifted the handle of the piece being dragged
 * @param notes what to write on lit things, by id or handle
 * @param highlighted the handles of the pieces that the rules draw attention to
 * @param noted the places that the log line under the pointer names
 */
public record Highlights(
        Set<String> places,
        Set<String> handles,
        List<Hit> picks,
        @Nullable String lifted,
        Map<String, String> notes,
        Set<String> highlighted,
        List<String> noted) {
    public static final Highlights NONE =
            new Highlights(Set.of(), Set.of(), List.of(), null, Map.of(), Set.of(), List.of());

    public static final Color LIT = new Color(0xffd84a);

    public boolean isLit(PieceSpot spot) {
        return places.contains(spot.place())
                || spot.pieces().stream().anyMatch(piece -> handles.contains(piece.handle()));
    }

    public boolean isLit(Hit hit) {
        return (hit.place() != null && places.contains(hit.place()))
                || hit.pieces().stream().anyMatch(piece -> handles.contains(piece.handle()));
    }

    /** Whether no piece has a rim. */
    public boolean isDark() {
        return places.isEmpty() && handles.isEmpty() && picks.isEmpty() && highlighted.isEmpty();
    }

    public boolean isLifted(PieceSpot spot) {
        return spot.pieces().size() == 1 && spot.pieces().get(0).handle().equals(lifted);
    }
}
