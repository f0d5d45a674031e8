package liege.engine;

import java.util.random.RandomGenerator;
import liege.model.Audience;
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
    private static final int PER_DECISION = 40;

    private static final int PER_QUESTION = 6;
    private static final int PER_KEY = 12;
    private static final int PER_PIECE_DEALT = 30;
    private static final int NUMBERS_COPIED = 16;

    /** One seat's thinking about one decision. All that it shows of the real game is what that seat is offered. */
    public static final class Mind {
        private final State truth;
        private final int seat;
        private final RandomGenerator random;
        private final Variable[] marks;
        private final int worth;
        private final int allies;
        private final int playsOn;
        private long steps;

        public Mind(Playout playout, int seat, RandomGenerator random) {
            truth = playout.state;
            this.seat = seat;
            this.random = random;
            marks = truth.variant.program().variables().stream()
                    .filter(each -> Type.PIECE.equals(each.holder())
                            && each.seenBy() == Audience.ALL
                            && !each.type().isArray())
                    .toArray(Variable[]::new);
            worth = truth.variant.program().question("bot_worth");
            allies = truth.variant.program().question("bot_allies");
            playsOn = truth.variant.program().question("bot_plays_on");
        }

        public int seats() {
            return truth.catalog.seats.size();
        }

        /** Whether the rules say what seats are worth. */
        public boolean judges() {
            return worth >= 0;
        }

        public long steps() {
            return steps;
        }

        /** The keys of the seat's real options. */
        public long[] keys() {
            return new ImaginedGame(this, truth).keys(seat);
        }

        /** Deals anew all that the seat has not seen. */
        public ImaginedGame guess() throws Refusal {
            steps += (long) PER_PIECE_DEALT * truth.stacks.count() + PER_DECISION;
            try {
                ImaginedGame guess = new ImaginedGame(this, Redeal.of(truth, seat, random));
                steps += guess.state.worked();
                return guess;
            } catch (RuleFault fault) {
                throw new Refusal(fault);
            }
        }
    }

    private final Mind mind;
    private final State state;

    private ImaginedGame(Mind mind, State state) {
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

    private static long mix(long key, int value) {
        return Long.rotateLeft(key * 0x9e3779b97f4a7c15L, 29) + value;
    }
}
