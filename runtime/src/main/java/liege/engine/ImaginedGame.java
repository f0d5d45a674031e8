package liege.engine;

import static liege.rules.run.MachineDigest.mix;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.rules.run.MachineDigest;
import liege.rules.type.ListedOption;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;
import liege.rules.type.Variable;

/**
 * A game as one seat imagines it, for the search bot. It answers the rules' questions for bots, and counts the work
 * done on it in steps.
 */
public final class ImaginedGame {
    /** What the engine's own work comes to, in the rules' steps. */
    static final int PER_DECISION = 40;

    private static final int PER_QUESTION = 6;
    private static final int PER_KEY = 12;
    private static final int NUMBERS_COPIED = 16;

    private final BotMind mind;
    final State state;

    ImaginedGame(BotMind mind, State state) {
        this.mind = mind;
        this.state = state;
    }

    /** A copy with other rolls to come. */
    public ImaginedGame fork() {
        State copy = new State(state);
        copy.dice = new RandomSource(Seed.from(mind.random));
        mind.steps += PER_DECISION + (state.size() + state.stacks.numbers()) / NUMBERS_COPIED;
        return new ImaginedGame(mind, copy);
    }

    /** Whether anything has been rolled or shuffled since it was forked. */
    public boolean hasRolled() {
        return state.dice.count() > 0;
    }

    /** Whether a piece on the map that the thinking seat does not know has since been shown to it. */
    public boolean hasShown() {
        mind.steps += mind.hiddenOnMap.length / 2;
        return IntStream.of(mind.hiddenOnMap)
                .anyMatch(piece -> Sight.knows(state, mind.seat, piece)
                        || SeenFaces.recall(state, mind.seat, piece) != SeenFaces.recall(mind.truth, mind.seat, piece));
    }

    /** A digest of how the pieces stand on the maps, as far as the thinking seat can see. */
    public long board() {
        PieceArrays stacks = state.stacks;
        long digest = 0;
        for (int piece = 0; piece < stacks.count(); piece++) {
            int place = stacks.place(piece);
            if (place < state.catalog.spaces.size() && !Sight.hidesCount(state, mind.seat, place)) {
                long look = mix(mix(1, place), stacks.get(piece, PieceArrays.OWNER));
                if (Sight.knows(state, mind.seat, piece)) {
                    look = mix(mix(look, stacks.get(piece, PieceArrays.KIND)), stacks.get(piece, PieceArrays.FACE));
                }
                digest += mix(mix(look, 0), 0);
                mind.steps += 2;
            }
        }
        mind.steps += stacks.count() / 4;
        return digest;
    }

    /** A digest of the whole position, in which pieces that are alike can stand in for each other. */
    public long digest() {
        long digest = MachineDigest.of(state, state.markers);
        for (int piece = 0; piece < state.stacks.count(); piece++) {
            long look = 1;
            for (int field : new int[] {PieceArrays.KIND, PieceArrays.FACE, PieceArrays.OWNER}) {
                look = mix(look, state.stacks.get(piece, field));
            }
            // Variables and stacks tell pieces apart by their numbers.
            int self = mind.marks.length > 0 || state.stacks.size(state.stacks.place(piece)) > 1 ? piece : 0;
            digest += mix(
                    mix(
                            mix(
                                    mix(mix(look, state.stacks.place(piece)), self),
                                    self == 0 ? 0 : state.stacks.above(piece)),
                            0),
                    0);
        }
        mind.steps += PER_QUESTION + state.size() / 4 + state.stacks.count();
        return digest;
    }

    /** Whether one of an option's arguments is a piece or a card. */
    public boolean namesPiece(int seat, int decision) {
        return named(seat, decision, Type.PIECE) >= 0;
    }

    /** Whether an option names nothing but pieces that are not on a map, as one that plays a card. */
    public boolean isOffTheMap(int seat, int decision) {
        ListedOption offer = state.offer(seat, decision);
        return IntStream.range(0, offer.values().length)
                .allMatch(
                        slot -> Type.PIECE.equals(offer.verb().slots().get(slot).type())
                                && state.stacks.place(offer.values()[slot]) >= state.catalog.spaces.size());
    }

    /** Who acts next: this seat if it may, and nobody, or -1, once the game is over. */
    public int after(int seat) {
        return state.asks(seat) ? seat : state.firstToAct();
    }

    public int count(int seat) {
        return state.count(seat);
    }

    /** Makes a decision. Gives false if a rule fails, after which this game is of no further use. */
    public boolean take(int seat, int decision) {
        try {
            state.take(seat, decision);
            return true;
        } catch (RuleFault fault) {
            return false;
        } finally {
            mind.steps += PER_DECISION + state.worked();
        }
    }

    /** Makes the decision that has a key, and gives false also if there is none. */
    public boolean takeLike(int seat, long key) {
        long[] keys = keys(seat);
        for (int decision = 0; decision < keys.length; decision++) {
            if (keys[decision] == key) {
                return take(seat, decision);
            }
        }
        return false;
    }

    /** The ids of the spaces where a seat has pieces. */
    public Set<String> spacesOf(int seat) {
        return IntStream.of(new Playout(state).positions(seat))
                .mapToObj(space -> state.catalog.places.get(space).id())
                .collect(Collectors.toSet());
    }

    /** Makes a decision, and gives false also if chance or a piece that the thinking seat does not know had any part in it. */
    public boolean takeSurely(int seat, int decision) {
        int[] unknown = mind.hidden;
        if (unknown.length == 0) {
            return take(seat, decision) && !hasRolled();
        }
        long lying = placesOf(unknown);
        UnawareSeats watch = UnawareSeats.watching(state);
        boolean taken = take(seat, decision);
        state.onlooker = null;
        return taken && !hasRolled() && !watch.includes(mind.seat) && lying == placesOf(unknown);
    }

    private long placesOf(int[] pieces) {
        long digest = 1;
        for (int piece : pieces) {
            digest = mix(mix(digest, state.stacks.place(piece)), state.stacks.get(piece, PieceArrays.SHOWN_TO));
        }
        mind.steps += pieces.length / 2;
        return digest;
    }

    /** A bit for each seat that has won. */
    public int winners() {
        State.Ending ending = state.ending;
        return ending == null ? 0 : ending.winners();
    }

    public int worth(int seat) throws Refusal {
        return answer(mind.worth, seat, 0);
    }

    public boolean allies(int a, int b) throws Refusal {
        return a == b || answer(mind.allies, a, b) != 0;
    }

    public boolean playsOn() throws Refusal {
        return answer(mind.playsOn, 0, 0) != 0;
    }

    public boolean seesThreats() throws Refusal {
        return answer(mind.seesThreats, 0, 0) != 0;
    }

    /** The number of the turn, as the rules count them. */
    public int turn() throws Refusal {
        return answer(mind.turn, 0, 0);
    }

    /** The piece on a map that an option names, or failing that, an earlier choice of one. With neither it is -1. */
    public int subject(int seat, int decision, int earlier) {
        int piece = named(seat, decision, Type.PIECE);
        return piece >= 0 && state.stacks.place(piece) < state.catalog.spaces.size() ? piece : earlier;
    }

    /** Whether some option names a space and no piece, as when a piece that was chosen earlier is to move. */
    public boolean asksWhere(int seat) {
        return IntStream.range(0, count(seat))
                .anyMatch(
                        decision -> named(seat, decision, ModuleVocabulary.SPACE) >= 0 && !namesPiece(seat, decision));
    }

    /** What the rules hope for from an option, after such an earlier choice; 0 if they have no opinion. */
    public int promise(int seat, int decision, int earlier) throws Refusal {
        int space = named(seat, decision, ModuleVocabulary.SPACE);
        int piece = subject(seat, decision, earlier);
        return space < 0 && (piece < 0 || earlier >= 0) ? 0 : answer(mind.promise, piece, space);
    }

    /** An option's last argument of a type, or -1. */
    private int named(int seat, int decision, Type type) {
        ListedOption offer = state.offer(seat, decision);
        for (int slot = offer.values().length - 1; slot >= 0; slot--) {
            if (type.equals(offer.verb().slots().get(slot).type())) {
                return offer.values()[slot];
            }
        }
        return -1;
    }

    /** Whether the seat's last option has no arguments, as one that ends a march, a phase or a go. */
    public boolean canPass(int seat) {
        return count(seat) > 0 && state.offer(seat, count(seat) - 1).values().length == 0;
    }

    /** How many pieces a seat has on the map. */
    public int pieces(int seat) {
        mind.steps += state.stacks.count() / 2;
        return state.stacks.gather(seat, state.catalog.spaces.size(), state.buffer(state.stacks.count()));
    }

    private int answer(int question, int first, int second) throws Refusal {
        try {
            return state.answer(question, first, second);
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        } finally {
            mind.steps += PER_QUESTION + state.worked();
        }
    }

    /**
     * For each of a seat's options, a number that says what it looks like to that seat. It is the same in other deals,
     * and for pieces that are alike.
     */
    public long[] keys(int seat) {
        long[] keys = new long[state.count(seat)];
        mind.steps += (long) PER_KEY * keys.length;
        for (int index = 0; index < keys.length; index++) {
            ListedOption offer = state.offer(seat, index);
            long key = offer.verb().name().hashCode();
            for (int slot = 0; slot < offer.values().length; slot++) {
                Type type = offer.verb().slots().get(slot).type();
                int value = offer.values()[slot];
                key = Type.PIECE.equals(type) ? withPiece(key, seat, value) : mix(key, value);
                if (ModuleVocabulary.SPACE.equals(type)) {
                    int top = state.stacks.top(value);
                    key = mix(
                            key,
                            top >= 0 && Sight.knows(state, seat, top) ? state.stacks.get(top, PieceArrays.KIND) : -1);
                }
            }
            keys[index] = key;
        }
        return keys;
    }

    /** A piece that the seat does not know is told by where it lies in its stack. */
    private long withPiece(long before, int seat, int piece) {
        PieceArrays stacks = state.stacks;
        long key = mix(before, stacks.place(piece));
        if (!Sight.knows(state, seat, piece)) {
            for (int above = piece; above >= 0; above = stacks.above(above)) {
                key = mix(key, -1);
            }
            return key;
        }
        key = mix(mix(key, stacks.get(piece, PieceArrays.KIND)), stacks.get(piece, PieceArrays.FACE));
        for (Variable mark : mind.marks) {
            key = mix(key, (Integer) state.get(mark, piece));
        }
        return mix(key, stacks.get(piece, PieceArrays.OWNER));
    }
}
