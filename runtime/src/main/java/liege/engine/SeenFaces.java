package liege.engine;

import java.util.Arrays;

/**
 * The faces that seats have seen of pieces on the map, for as long as they could follow those with their eyes. It is
 * the bots' memory: no view and no rule reads it.
 */
final class SeenFaces {
    /** For each piece: a bit for each seat that saw it, and the kind and the face that it had then. */
    private static final int FIELDS = 3;

    private SeenFaces() {}

    /** The seats whose bits are set see the piece now, which replaces what anybody saw before. */
    static void note(State state, int piece, int seats) {
        if (!isInTheOpen(state, state.stacks.place(piece))) {
            return;
        }
        if (state.seen.length <= FIELDS * piece) {
            state.seen = Arrays.copyOf(state.seen, FIELDS * Math.max(2 * piece, state.stacks.count()));
        }
        long look = FaceDeal.look(state, piece);
        state.seen[FIELDS * piece] = seats;
        state.seen[FIELDS * piece + 1] = (int) (look >> 32);
        state.seen[FIELDS * piece + 2] = (int) look;
    }

    /** A piece goes to a place, where it may be lost from sight. */
    static void follow(State state, int piece, int place) {
        if (state.seen.length > 0 && !isInTheOpen(state, place)) {
            forget(state, piece);
        }
    }

    static void forget(State state, int piece) {
        if (FIELDS * piece < state.seen.length) {
            state.seen[FIELDS * piece] = 0;
        }
    }

    /** The {@link FaceDeal#look} that a seat remembers of a piece, or -1. */
    static long recall(State state, int seat, int piece) {
        boolean saw = FIELDS * piece < state.seen.length && (state.seen[FIELDS * piece] >> seat & 1) != 0;
        return saw && Sight.distinguishes(state, seat, piece) ? lastSeen(state, piece) : -1;
    }

    private static long lastSeen(State state, int piece) {
        return (long) state.seen[FIELDS * piece + 1] << 32 | state.seen[FIELDS * piece + 2];
    }

    private static boolean isInTheOpen(State state, int place) {
        return place < state.catalog.spaces.size() && state.stacks.screen(place) < 0;
    }
}
