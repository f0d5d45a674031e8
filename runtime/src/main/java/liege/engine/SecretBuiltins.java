package liege.engine;

import java.util.stream.IntStream;
import liege.model.Audience;
import liege.rules.type.Builtin;
import liege.rules.type.Secrecy;

/** The builtins that change who sees what. */
final class SecretBuiltins {
    private SecretBuiltins() {}

    @Builtin(value = "reveal(piece)", changes = true, secrecy = Secrecy.SHOWS)
    static void reveal(int piece, State state) {
        state.stacks.set(piece, PieceArrays.SHOWN_TO, Sight.EVERYBODY);
    }

    @Builtin(value = "reveal(piece, seat)", changes = true)
    static void revealTo(int piece, int seat, State state) {
        state.stacks.set(piece, PieceArrays.SHOWN_TO, state.stacks.get(piece, PieceArrays.SHOWN_TO) | 1 << seat);
    }

    @Builtin(".revealed(piece) -> bool")
    static boolean revealed(int piece, State state) {
        return Sight.knows(state, Sight.SPECTATOR, piece);
    }

    @Builtin(value = "conceal(piece)", changes = true)
    static void conceal(int piece, State state) {
        int knowing = 0;
        for (int seat = 0; seat < state.catalog.seats.size(); seat++) {
            knowing |= Sight.knows(state, seat, piece) ? 1 << seat : 0;
        }
        // Its owner always knows it, which must not wipe out what the others saw earlier.
        if (Integer.bitCount(knowing) > 1 || state.stacks.get(piece, PieceArrays.SHOWN_TO) != 0) {
            SeenFaces.note(state, piece, knowing);
        }
        state.stacks.set(
                piece,
                PieceArrays.SEEN_BY,
                Math.max(Audience.OWNER.ordinal(), state.stacks.get(piece, PieceArrays.SEEN_BY)));
        state.stacks.set(piece, PieceArrays.SHOWN_TO, 0);
    }

    @Builtin(value = "show(piece)", changes = true, secrecy = Secrecy.SHOWS)
    static void show(int piece, State state) {
        state.spend(100);
        SeenFaces.note(state, piece, Sight.EVERYBODY);
        if (state.witness != null) {
            state.witness.shown(piece);
        }
    }

    @Builtin(value = "screen(space, seat?)", changes = true)
    static void screen(int place, int seat, State state) {
        state.stacks.screen(place, seat);
        if (state.seen.length > 0) {
            state.spend(state.stacks.size(place));
            IntStream.of(state.stacks.at(place)).forEach(piece -> SeenFaces.follow(state, piece, place));
        }
    }
}
