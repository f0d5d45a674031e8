package liege.engine;

import java.util.List;
import java.util.Map;
import liege.engine.View.Role;
import liege.model.Audience;
import liege.model.Point;
import liege.model.Pose;

/** Which way up a piece lies on the free table, in the terms that {@link Sight} reads. */
final class FaceVisibility {
    private FaceVisibility() {}

    static void faceUp(PieceArrays stacks, int piece) {
        set(stacks, piece, Audience.ALL, 0);
    }

    /** With -1 for the keeper, nobody sees it. */
    static void faceDown(PieceArrays stacks, int piece, int keeper) {
        set(stacks, piece, Audience.NOBODY, keeper < 0 ? 0 : 1 << keeper);
    }

    /** As its roster or deck has it. */
    static void usual(State state, int piece) {
        set(
                state.stacks,
                piece,
                state.catalog
                        .collection(state.stacks.get(piece, PieceArrays.KIND))
                        .seenBy(),
                0);
    }

    /** A rule is moving it, so it gives up its own position, and in a hand it is no longer face down. */
    static void carried(State state, int piece, int place) {
        Role role = state.catalog.places.get(place).role();
        FreeTableState felt = state.felt();
        Point at = role != Role.MAP
                ? null
                : state.catalog
                        .furniture()
                        .landings
                        .into(state.catalog.places.get(place).id())
                        .at();
        felt.pose(
                piece,
                in(state.catalog.places.get(place), felt.pose(piece))
                        .lying(at, 0)
                        .marked(false, List.of()));
        if (role == Role.HAND && state.stacks.get(piece, PieceArrays.SEEN_BY) == Audience.NOBODY.ordinal()) {
            usual(state, piece);
        }
    }

    /** A piece can be invisible only where it lies freely, or out of play. */
    static boolean canVanishIn(ModuleIndex.Place place) {
        return place.role() == Role.SPACE || place.role() == Role.MAP || place.role() == Role.OUT;
    }

    static Pose in(ModuleIndex.Place place, Pose pose) {
        return pose.onlyFor() == null || canVanishIn(place) ? pose : pose.visibleTo(null);
    }

    private static void set(PieceArrays stacks, int piece, Audience seenBy, int shownTo) {
        stacks.set(piece, PieceArrays.SEEN_BY, seenBy.ordinal());
        stacks.set(piece, PieceArrays.SHOWN_TO, shownTo);
    }

    static boolean isDown(PieceArrays stacks, int piece) {
        return stacks.get(piece, PieceArrays.SEEN_BY) != Audience.ALL.ordinal()
                && stacks.get(piece, PieceArrays.SHOWN_TO) != Sight.EVERYBODY;
    }

    /** The seat that may look at a face-down piece, or -1. */
    static int keeper(PieceArrays stacks, int piece) {
        int shown = stacks.get(piece, PieceArrays.SHOWN_TO);
        if (!isDown(stacks, piece)) {
            return -1;
        } else if (stacks.get(piece, PieceArrays.SEEN_BY) == Audience.OWNER.ordinal()) {
            return stacks.get(piece, PieceArrays.OWNER);
        }
        return shown == 0 ? -1 : Integer.numberOfTrailingZeros(shown);
    }

    /** A piece's pose, for somebody who does or does not see its face. */
    static Pose seen(State state, int piece, boolean known) {
        FreeTableState felt = state.felt;
        if (felt == null) {
            return Pose.PLAIN;
        }
        Pose pose = known ? felt.pose(piece) : felt.pose(piece).labelled("").inStates(Map.of());
        boolean down = isDown(state.stacks, piece)
                && state.catalog.places.get(state.stacks.place(piece)).role() != Role.HAND;
        return down ? pose.covered(true, state.catalog.seatId(keeper(state.stacks, piece))) : pose;
    }
}
