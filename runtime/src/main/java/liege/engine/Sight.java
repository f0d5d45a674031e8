package liege.engine;

import java.util.List;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.model.Audience;
import liege.rules.type.Type;
import liege.rules.type.Variable;

/** The one place that decides what a viewer may know. A viewer is a seat's number, or {@link #SPECTATOR}. */
final class Sight {
    static final int SPECTATOR = -1;
    static final int EVERYBODY = -1;

    /** Each seat has a bit in an int, and the sign bit is the spectators'. */
    static final int MOST_SEATS = 31;

    private static final List<Audience> AUDIENCES = List.of(Audience.values());

    private Sight() {}

    static boolean includes(State state, Audience audience, int owner, int viewer) {
        return audience == Audience.ALL
                || (audience == Audience.OWNER && viewer != SPECTATOR && (owner == viewer || oversees(state, viewer)));
    }

    /** Whether the viewer is a referee, who sees whatever any seat does. */
    static boolean oversees(State state, int viewer) {
        return viewer != SPECTATOR && (state.catalog.overseers >> viewer & 1) != 0;
    }

    /** Whether the viewer cannot even tell that a piece is there. */
    static boolean isInvisible(State state, int viewer, int piece) {
        String only = state.felt == null ? null : state.felt.pose(piece).onlyFor();
        return only != null && !only.equals(state.catalog.seatId(viewer)) && !oversees(state, viewer);
    }

    static boolean screened(State state, int viewer, int place) {
        int screen = state.stacks.screen(place);
        return screen >= 0 && screen != viewer && !oversees(state, viewer);
    }

    /** The place as a viewer can make it out: all that is on another seat's private map is just on that map. */
    static int apparent(State state, int viewer, int place) {
        ModuleIndex catalog = state.catalog;
        if (catalog.places.get(place).seenBy() == Audience.ALL) {
            return place;
        }
        int map = catalog.furniture().map(place);
        ModuleIndex.Place ground = map < 0 ? null : catalog.places.get(catalog.firstGround + map);
        return ground == null || includes(state, ground.seenBy(), ground.owner(), viewer)
                ? place
                : catalog.firstGround + map;
    }

    /** Whether the viewer cannot even tell how many pieces a place holds. */
    static boolean hidesCount(State state, int viewer, int place) {
        return screened(state, viewer, place) || apparent(state, viewer, place) != place;
    }

    /** Whether another owner's pieces could be on the map without the viewer knowing where. */
    static boolean hidesSomeOf(State state, int viewer, int owner) {
        return owner != viewer
                && IntStream.range(0, state.catalog.spaces.size()).anyMatch(space -> hidesCount(state, viewer, space));
    }

    static boolean seesInto(State state, int viewer, int place) {
        ModuleIndex.Place declared = state.catalog.places.get(place);
        return !screened(state, viewer, place)
                && (DeckBuiltins.isTurned(place, state)
                        ? declared.seenBy() == Audience.NOBODY && apparent(state, viewer, place) == place
                        : includes(state, declared.seenBy(), declared.owner(), viewer));
    }

    /** Whether the viewer sees a piece's face. */
    static boolean knows(State state, int viewer, int piece) {
        PieceArrays stacks = state.stacks;
        int place = stacks.place(piece);
        int shown = stacks.get(piece, PieceArrays.SHOWN_TO);
        if (isInvisible(state, viewer, piece)) {
            return false;
        } else if ((shown >>> viewer & 1) != 0 || (shown != 0 && oversees(state, viewer))) {
            return !screened(state, viewer, place);
        }
        Audience face = AUDIENCES.get(stacks.get(piece, PieceArrays.SEEN_BY));
        boolean inOwnHand = place >= state.catalog.spaces.size()
                && state.catalog.places.get(place).role() == Role.HAND
                && face == Audience.OWNER;
        return (inOwnHand || includes(state, face, stacks.get(piece, PieceArrays.OWNER), viewer))
                && seesInto(state, viewer, place);
    }

    /**
     * Whether the viewer can tell a piece from its neighbours. Backs in a supply cannot be told apart, since they lie
     * there in the roster's order.
     */
    static boolean distinguishes(State state, int viewer, int piece) {
        int place = state.stacks.place(piece);
        return knows(state, viewer, piece)
                || (seesInto(state, viewer, place)
                        && !isInvisible(state, viewer, piece)
                        && state.catalog.places.get(place).role() != Role.SUPPLY);
    }

    static boolean sees(State state, int viewer, Variable variable, int thing) {
        Type.Id holder = variable.holder();
        int owner = Type.PIECE.equals(holder) ? state.stacks.get(thing, PieceArrays.OWNER) : thing;
        return includes(state, variable.seenBy(), owner, viewer)
                && (!Type.PIECE.equals(holder) || distinguishes(state, viewer, thing))
                && (!ModuleVocabulary.SPACE.equals(holder) || !screened(state, viewer, thing));
    }
}
