package liege.engine;

import java.util.Arrays;
import java.util.BitSet;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * The places of one viewer's last view. Among thousands of pieces a move leaves nearly all as they were, and taking those
 * over also lets whoever compares the two views pass them by.
 */
final class EarlierView {
    private View.@Nullable Place[] places = {};
    private @Nullable Moment moment;
    private @Nullable PieceArrays layout;

    /** By place: those that still hold, and null for the rest, which the caller fills in. */
    View.@Nullable Place[] keptFor(Moment now, int viewer, PieceArrays lying) {
        ModuleIndex catalog = now.state.catalog;
        Moment then = moment;
        PieceArrays lay = layout;
        moment = now;
        layout = lying;
        if (then == null
                || lay == null
                || lay.count() != lying.count()
                || !isPlain(then.state)
                || !isPlain(now.state)) {
            places = new View.Place[catalog.places.size()];
            return places;
        }
        BitSet changed = lying.changedSince(lay);
        now.state.felt().markChangedSince(then.state.felt, changed);
        for (int piece = 0; piece < lying.count(); piece++) {
            if (changed.get(piece)
                    || now.memory(viewer).handle(piece) != then.memory(viewer).handle(piece)) {
                places[lay.place(piece)] = null;
                places[lying.place(piece)] = null;
                if (piece >= now.state.variant.vocabulary().count(Type.PIECE)
                        && catalog.kinds.get(lying.get(piece, PieceArrays.KIND)).count() == 1) {
                    // The sight of a copy changes what the original is called.
                    Arrays.fill(places, null);
                }
            }
        }
        return places;
    }

    /** Rules and formulas can show anything anywhere. */
    private static boolean isPlain(State state) {
        return state.isFree() && !state.variant.program().hasGame() && !state.catalog.furniture().automated;
    }
}
