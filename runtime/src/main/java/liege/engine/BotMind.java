package liege.engine;

import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import liege.model.Audience;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** One seat's thinking about one decision. All that it shows of the real game is what that seat is offered. */
public final class BotMind {
    private static final int PER_PIECE_DEALT = 30;
    private static final int TRIES_TO_DEAL = 20;

    final State truth;
    final int seat;
    final RandomGenerator random;

    /** The variables of pieces that all can see. */
    final Variable[] marks;

    /** The numbers of the rules' hooks. */
    final int worth;

    final int allies;
    final int playsOn;
    final int turn;
    final int promise;
    final int seesThreats;

    /** The pieces that the seat does not know, and those of them that it sees on a map. */
    final int[] hidden;

    final int[] hiddenOnMap;
    long steps;
    private final boolean facesHiddenPieces;
    private final int[] weights;
    private final FaceOdds odds;

    /** The first deal, with what the rules have prepared in it. All others are dealt from it. */
    private @Nullable State prepared;

    /** See {@link ImaginedGame#prepared}. */
    private int[] added = {};

    /** With the weights that the module has for the bot. */
    public BotMind(Playout playout, int seat, RandomGenerator random) {
        this(playout, seat, random, playout.state.catalog.module.ruleData().weightsByMeasure());
    }

    public BotMind(Playout playout, int seat, RandomGenerator random, Map<String, Integer> weights) {
        truth = playout.state;
        this.weights = BotWeights.numbered(weights, truth.variant.vocabulary());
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
        turn = truth.variant.program().question("bot_turn");
        promise = truth.variant.program().question("bot_promise");
        seesThreats = truth.variant.program().question("bot_sees_threats");
        hidden = IntStream.range(0, truth.stacks.count())
                .filter(piece -> !Sight.knows(truth, seat, piece))
                .toArray();
        hiddenOnMap = IntStream.of(hidden)
                .filter(piece -> truth.isOnMap(piece)
                        && !Sight.hidesCount(truth, seat, truth.stacks.place(piece))
                        && !Sight.isInvisible(truth, seat, piece))
                .toArray();
        facesHiddenPieces = hiddenOnMap.length > 0
                || IntStream.range(0, truth.catalog.spaces.size())
                        .anyMatch(space -> Sight.hidesCount(truth, seat, space));
        odds = new FaceOdds(truth, seat, true);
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

    /** Gives the next search its whole budget. */
    public void countAfresh() {
        steps = 0;
    }

    /** The keys of the seat's real options. */
    public long[] keys() {
        return new ImaginedGame(this, truth, new int[0]).keys(seat);
    }

    /** Deals anew all that the seat has not seen. */
    public ImaginedGame guess() throws Refusal {
        steps += (long) PER_PIECE_DEALT * truth.stacks.count() + ImaginedGame.PER_DECISION;
        try {
            State guess = Redeal.guessed(prepared == null ? truth : prepared, seat, random, odds);
            guess.weights = weights;
            steps += guess.worked();
            if (prepared == null) {
                prepare(guess);
            }
            return new ImaginedGame(this, guess, added);
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    private void prepare(State guess) {
        if (guess.running() && judges()) {
            int[] before = marksIn(guess);
            guess.call("bot_prepares", seat, true);
            steps += guess.worked();
            int[] after = marksIn(guess);
            added = IntStream.range(0, before.length)
                    .map(at -> after[at] - before[at])
                    .toArray();
        }
        prepared = new State(guess);
    }

    private int[] marksIn(State state) {
        return IntStream.range(0, state.stacks.count() * marks.length)
                .map(at -> (Integer) state.get(marks[at % marks.length], at / marks.length))
                .toArray();
    }

    /** Like {@link #guess}, but a rule can fail in a deal that could never have come about, so a few are tried. */
    public ImaginedGame guessWell() throws Refusal {
        for (int tried = 1; ; tried++) {
            try {
                return guess();
            } catch (Refusal impossible) {
                if (tried == TRIES_TO_DEAL) {
                    throw impossible;
                }
            }
        }
    }

    /** Forks a game that was imagined for an earlier decision, so that the work on it counts for this one. */
    public ImaginedGame fork(ImaginedGame earlier) {
        return new ImaginedGame(this, earlier.state, earlier.prepared).fork();
    }

    /** The real game's {@link ImaginedGame#board}. */
    public long board() {
        return new ImaginedGame(this, truth, new int[0]).board();
    }

    /** Whether the map has a piece that the seat does not know, or a screen that might hide one. */
    public boolean facesHiddenPieces() {
        return facesHiddenPieces;
    }

    /** Whether the rules keep no secret variable, and the seat knows every piece on the map. */
    public boolean seesTheBoard() {
        return !facesHiddenPieces()
                && truth.variant.program().variables().stream().allMatch(each -> each.seenBy() == Audience.ALL);
    }
}
