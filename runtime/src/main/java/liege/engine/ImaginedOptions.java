package liege.engine;

import static liege.rules.run.MachineDigest.mix;

import java.util.Arrays;
import java.util.stream.IntStream;
import liege.rules.type.ListedOption;
import liege.rules.type.Type;

/** What a bot can tell of a seat's options in an imagined game without trying them. They go by their numbers. */
public final class ImaginedOptions {
    /** What making a key comes to, in the rules' steps. */
    private static final int PER_KEY = 12;

    /** Likewise for a sort, with what a bot does with it. */
    private static final int PER_SORT = 10;

    /** Larger stacks are of one sort with those of this size. */
    private static final int SEVERAL = 3;

    private final BotMind mind;
    private final ImaginedGame game;
    private final State state;
    private final int seat;

    ImaginedOptions(BotMind mind, ImaginedGame game, int seat) {
        this.mind = mind;
        this.game = game;
        this.seat = seat;
        state = game.state;
    }

    public long[] keys() {
        long[] keys = new long[state.count(seat)];
        Arrays.setAll(keys, this::key);
        return keys;
    }

    /** A number that says what an option looks like to the seat. It is the same in other deals, and for pieces that are alike. */
    public long key(int decision) {
        mind.steps += PER_KEY;
        ListedOption offer = state.offer(seat, decision);
        long key = offer.verb().name().hashCode();
        for (int slot = 0; slot < offer.values().length; slot++) {
            Type type = offer.verb().slots().get(slot).type();
            int value = offer.values()[slot];
            key = Type.PIECE.equals(type) ? withPiece(key, value) : mix(key, value);
            if (ModuleVocabulary.SPACE.equals(type)) {
                key = mix(key, knownKind(state.stacks.top(value)));
            }
        }
        return key;
    }

    /** Like a key, but it leaves out where on the map the option is, and tells instead whose pieces are there, and how many. */
    public long sort(int decision) {
        mind.steps += PER_SORT;
        ListedOption offer = state.offer(seat, decision);
        PieceArrays stacks = state.stacks;
        long sort = ~offer.verb().name().hashCode();
        for (int slot = 0; slot < offer.values().length; slot++) {
            Type type = offer.verb().slots().get(slot).type();
            int value = offer.values()[slot];
            if (Type.PIECE.equals(type)) {
                sort = withStack(sort, stacks.place(value), value);
            } else {
                sort = ModuleVocabulary.SPACE.equals(type)
                        ? withStack(sort, value, stacks.top(value))
                        : mix(sort, value);
            }
        }
        return sort;
    }

    private long withStack(long before, int place, int piece) {
        int owner = piece < 0 ? -1 : state.stacks.get(piece, PieceArrays.OWNER);
        return mix(mix(mix(before, Math.min(state.stacks.size(place), SEVERAL)), owner), knownKind(piece));
    }

    private int knownKind(int piece) {
        return piece >= 0 && Sight.knows(state, seat, piece) ? state.stacks.get(piece, PieceArrays.KIND) : -1;
    }

    /** A piece that the seat does not know is told by where it lies in its stack. */
    private long withPiece(long before, int piece) {
        PieceArrays stacks = state.stacks;
        long key = mix(before, stacks.place(piece));
        if (!Sight.knows(state, seat, piece)) {
            for (int above = piece; above >= 0; above = stacks.above(above)) {
                key = mix(key, -1);
            }
            return key;
        }
        key = mix(mix(key, stacks.get(piece, PieceArrays.KIND)), stacks.get(piece, PieceArrays.FACE));
        for (int mark = 0; mark < mind.marks.length; mark++) {
            key = mix(key, (Integer) state.get(mind.marks[mark], piece) - game.prepared(mark, piece));
        }
        return mix(key, stacks.get(piece, PieceArrays.OWNER));
    }

    /** Whether one of an option's arguments is a piece or a card. */
    public boolean namesPiece(int decision) {
        return named(decision, Type.PIECE) >= 0;
    }

    /** Whether an option names nothing but pieces that are not on a map, as one that plays a card. */
    public boolean isOffTheMap(int decision) {
        ListedOption offer = state.offer(seat, decision);
        return IntStream.range(0, offer.values().length)
                .allMatch(
                        slot -> Type.PIECE.equals(offer.verb().slots().get(slot).type())
                                && !state.isOnMap(offer.values()[slot]));
    }

    /** The piece on a map that an option names, or failing that, one that was chosen earlier. With neither it is -1. */
    public int subject(int decision, int earlier) {
        int piece = named(decision, Type.PIECE);
        return state.isOnMap(piece) ? piece : state.isOnMap(earlier) ? earlier : -1;
    }

    /** Whether some option names a space and no piece, as when a piece that was chosen earlier is to move. */
    public boolean asksWhere() {
        return IntStream.range(0, state.count(seat))
                .anyMatch(decision -> named(decision, ModuleVocabulary.SPACE) >= 0 && !namesPiece(decision));
    }

    /** What the rules hope for from an option, after such an earlier choice; 0 if they have no opinion. */
    public int promise(int decision, int earlier) throws Refusal {
        int space = named(decision, ModuleVocabulary.SPACE);
        int piece = subject(decision, earlier);
        return space < 0 && (piece < 0 || earlier >= 0) ? 0 : game.answer(mind.promise, piece, space);
    }

    /** Whether the last option has no arguments, as one that ends a march, a phase or a go. */
    public boolean canPass() {
        return state.count(seat) > 0 && state.offer(seat, state.count(seat) - 1).values().length == 0;
    }

    /** Whether an option is that one. */
    public boolean isPass(int decision) {
        return decision == state.count(seat) - 1 && canPass();
    }

    /** An option's last argument of a type, or -1. */
    private int named(int decision, Type type) {
        ListedOption offer = state.offer(seat, decision);
        for (int slot = offer.values().length - 1; slot >= 0; slot--) {
            if (type.equals(offer.verb().slots().get(slot).type())) {
                return offer.values()[slot];
            }
        }
        return -1;
    }
}
