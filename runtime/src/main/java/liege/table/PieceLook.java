package liege.table;

import liege.engine.View;
import org.jspecify.annotations.Nullable;

/**
 * What a piece or a card shows.
 *
 * @param set its roster or deck
 * @param kind null for its back
 * @param face null for the first
 */
public record PieceLook(
        String set,
        @Nullable String owner,
        @Nullable String kind,
        @Nullable String face) {
    public static PieceLook of(View.Piece piece) {
        return new PieceLook(piece.set(), piece.owner(), piece.kind(), piece.face());
    }

    public static PieceLook back(String set, @Nullable String owner) {
        return new PieceLook(set, owner, null, null);
    }
}
