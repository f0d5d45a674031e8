package liege.engine;

import static liege.rules.run.MachineDigest.mix;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.rules.run.MachineDigest;
import liege.rules.type.RuleFault;

/**
 * A game as one seat imagines it, for the search bot. It answers the rules' questions for bots, and counts the work
 * done on it in steps.
 */
public final class ImaginedGame {
    /** What the engine's own work comes to, in the rules' steps. */
    static final int PER_DECISION = 40;

    private static final int PER_QUESTION = 6;
    private static final int NUMBERS_COPIED = 16;

    private final BotMind mind;
    final State state;

    /** What {@code bot_prepares} has added to the {@link BotMind#marks} of each piece. The real game lacks that. */
    final int[] prepared;

    ImaginedGame(BotMind mind, State state, int[] prepared) {
        this.prepared = prepared;
        this.mind = mind;
        this.state = state;
    }

    /** A copy with other rolls to come. */
    public ImaginedGame fork() {
        return fork(Seed.from(mind.random));
    }

    /** A copy with the rolls of a seed. */
    public ImaginedGame fork(Seed rolls) {
        State copy = new State(state);
        copy.dice = new RandomSource(rolls);
        mind.steps += PER_DECISION + (state.size() + state.stacks.numbers()) / NUMBERS_COPIED;
        return new ImaginedGame(mind, copy, prepared);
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

    public ImaginedOptions options(int seat) {
        return new ImaginedOptions(mind, this, seat);
    }

    /** See {@link ImaginedOptions#keys}. */
    public long[] keys(int seat) {
        return options(seat).keys();
    }

    int prepared(int mark, int piece) {
        int at = piece * mind.marks.length + mark;
        return at < prepared.length ? prepared[at] : 0;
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

    /** Whether a space, by its id, is one that the seat has yet to take. */
    public boolean lacks(int seat, String space) throws Refusal {
        return answer(state.variant.program().question("bot_lacks"), seat, state.catalog.place(space)) != 0;
    }

    /** The number of the turn, as the rules count them. */
    public int turn() throws Refusal {
        return answer(mind.turn, 0, 0);
    }

    /** How many pieces a seat has on the map. */
    public int pieces(int seat) {
        mind.steps += state.stacks.count() / 2;
        return state.stacks.gather(seat, state.catalog.spaces.size(), state.buffer(state.stacks.count()));
    }

    int answer(int question, int first, int second) throws Refusal {
        try {
            return state.answer(question, first, second);
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        } finally {
            mind.steps += PER_QUESTION + state.worked();
        }
    }
}
