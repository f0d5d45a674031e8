package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import java.util.List;
import liege.model.Audience;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.rules.type.Secrecy;

/** The builtins that find, make and move pieces and cards. Every list of pieces is in order of place. */
final class PieceBuiltins {
    private PieceBuiltins() {}

    @Builtin("pieces() -> [piece]")
    static int[] onMap(State state) {
        state.survey(Onlooker.ANYBODY);
        PieceArrays stacks = state.stacks;
        int spaces = state.catalog.spaces.size();
        int[] found = state.buffer(stacks.count());
        int count = 0;
        for (int space = 0; space < spaces; space++) {
            for (int piece = stacks.bottom(space); piece >= 0; piece = stacks.above(piece)) {
                found[count++] = piece;
            }
        }
        state.spend((spaces + count) / 2);
        return Arrays.copyOf(found, count);
    }

    @Builtin("pieces(seat?) -> [piece]")
    static int[] ownedOnMap(int owner, State state) {
        state.survey(owner);
        int spaces = state.catalog.spaces.size();
        int[] found = state.buffer(state.stacks.count());
        int count = state.stacks.gather(owner, spaces, found);
        state.spend((spaces + state.stacks.count()) / 8);
        return Arrays.copyOf(found, count);
    }

    @Builtin({".pieces(space) -> [piece]", ".cards(space) -> [piece]"})
    static int[] stack(int place, State state) {
        state.lookInto(place, Onlooker.Extent.ORDER);
        state.spend(state.stacks.size(place));
        return state.stacks.at(place);
    }

    @Builtin("stack_size(space) -> int")
    static int stackSize(int place, State state) {
        state.lookInto(place, Onlooker.Extent.COUNT);
        return state.stacks.size(place);
    }

    @Builtin({".piece(space) -> piece", ".card(space) -> piece"})
    static int top(int place, State state) {
        state.lookInto(place, Onlooker.Extent.TOP);
        return state.stacks.top(place);
    }

    @Builtin(".empty(space) -> bool")
    static boolean empty(int place, State state) {
        state.lookInto(place, Onlooker.Extent.COUNT);
        return state.stacks.top(place) < 0;
    }

    @Builtin(value = "find(space, kind) -> piece", secret = true)
    static int find(int place, int kind, State state) {
        state.lookInto(place, Onlooker.Extent.COUNT);
        state.spend(state.stacks.size(place));
        int piece = state.stacks.bottom(place);
        while (piece >= 0 && state.kindOf(piece) != kind) {
            piece = state.stacks.above(piece);
        }
        return piece;
    }

    @Builtin(value = "piece(kind) -> piece", secret = true)
    static int only(int kind, State state) {
        state.spend(state.catalog.places.size());
        for (int place = 0; place < state.catalog.places.size(); place++) {
            for (int piece = state.stacks.bottom(place); piece >= 0; piece = state.stacks.above(piece)) {
                state.spend(1);
                // Only a piece with the same back could be the one, so no other face is looked at.
                int[] backs = state.catalog.collectionOf;
                if (backs[state.stacks.get(piece, PieceArrays.KIND)] == backs[kind] && state.kindOf(piece) == kind) {
                    return piece;
                }
            }
        }
        return -1;
    }

    @Builtin(value = ".kind(piece) -> kind", secret = true)
    static int kind(int piece, State state) {
        return state.kindOf(piece);
    }

    /** The row of a piece's attributes, where they depend on its face. */
    @Builtin(value = ".#look(piece) -> int", secret = true)
    static int look(int piece, State state) {
        return state.catalog.firstLook[state.kindOf(piece)] + state.stacks.get(piece, PieceArrays.FACE);
    }

    /** The same two rows, for attributes that only pieces in plain sight have. */
    @Builtin(".#open_kind(piece) -> int")
    static int openKind(int piece, State state) {
        return state.kindOf(piece);
    }

    @Builtin(".#open_look(piece) -> int")
    static int openLook(int piece, State state) {
        return look(piece, state);
    }

    @Builtin(value = ".face(piece) -> face", secret = true)
    static int face(int piece, State state) {
        return state.catalog.faceOfLook[look(piece, state)];
    }

    @Builtin(value = "=face(piece, face)", changes = true)
    static void turn(int piece, int face, State state) {
        int kind = state.kindOf(piece);
        int own = face < 0 ? -1 : state.catalog.face(kind, state.catalog.faces.get(face));
        if (own < 0) {
            throw new RuleFault(say("this piece has no such face"));
        }
        state.stacks.set(piece, PieceArrays.FACE, own);
    }

    @Builtin(value = "flip(piece)", changes = true)
    static void flip(int piece, State state) {
        int faces = state.catalog.kinds.get(state.kindOf(piece)).faces().size();
        state.stacks.set(piece, PieceArrays.FACE, (state.stacks.get(piece, PieceArrays.FACE) + 1) % faces);
    }

    /** A card's back shows its deck, so this is no secret. */
    @Builtin(".deck(piece) -> deck")
    static int deck(int piece, State state) {
        state.glance(piece);
        return state.catalog
                .collection(state.stacks.get(piece, PieceArrays.KIND))
                .deck();
    }

    @Builtin(".owner(piece) -> seat")
    static int owner(int piece, State state) {
        state.glance(piece);
        return state.stacks.get(piece, PieceArrays.OWNER);
    }

    @Builtin(value = "=owner(piece, seat)", changes = true)
    static void give(int piece, int owner, State state) {
        state.stacks.give(piece, owner);
    }

    @Builtin(".space(piece) -> space")
    static int place(int piece, State state) {
        if (state.onlooker != null) {
            state.onlooker.located(piece);
        }
        return state.stacks.place(piece);
    }

    @Builtin(value = "move(piece, space)", changes = true, secrecy = Secrecy.MOVES)
    static void move(int piece, int place, State state) {
        travel(piece, place, state);
        state.stacks.moveToTop(piece, place);
    }

    @Builtin(value = "tuck(piece, space)", changes = true, secrecy = Secrecy.MOVES)
    static void tuck(int piece, int place, State state) {
        travel(piece, place, state);
        state.stacks.moveToBottom(piece, place);
    }

    /** If a revealed card stayed known, its leaving a hand would tell which card was picked in secret. */
    private static void travel(int piece, int place, State state) {
        int from = state.stacks.place(piece);
        List<ModuleIndex.Place> places = state.catalog.places;
        SeenFaces.follow(state, piece, place);
        if (state.felt != null) {
            FaceVisibility.carried(state, piece, place);
        }
        if (Math.max(from, place) >= state.catalog.spaces.size()
                && (places.get(from).seenBy() != Audience.ALL
                        || places.get(place).seenBy() != Audience.ALL)) {
            state.stacks.set(piece, PieceArrays.SHOWN_TO, 0);
            if (places.get(place).role() == View.Role.DECK && deck(piece, state) >= 0) {
                state.stacks.set(piece, PieceArrays.SEEN_BY, Audience.ALL.ordinal());
            }
        }
    }

    @Builtin(value = "remove(piece)", changes = true)
    static void remove(int piece, State state) {
        move(piece, state.catalog.outs[owner(piece, state) + 1], state);
    }

    @Builtin(value = "discard(piece)", changes = true, secrecy = Secrecy.SHOWS)
    static void discard(int card, State state) {
        int deck = deck(card, state);
        if (deck < 0) {
            throw new RuleFault(say("only a card can be discarded; use remove() for a piece"));
        }
        move(card, state.catalog.piles[deck] + 1, state);
    }

    @Builtin(value = "create(kind, seat?, space) -> piece", changes = true)
    static int create(int kind, int owner, int place, State state) {
        return state.create(kind, owner, place);
    }
}
