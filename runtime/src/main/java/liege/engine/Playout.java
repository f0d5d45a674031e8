package liege.engine;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import liege.rules.type.ListedOption;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/**
 * A game stripped for speed, for bots and move counts: no log, no undo, no conveniences and no open actions. Seats,
 * spaces and decisions are numbers, and where several seats may act the first does.
 */
public final class Playout {
    final State state;

    Playout(State state) {
        this.state = state;
    }

    public Playout copy() {
        return new Playout(new State(state));
    }

    /** A copy that looks the same to a seat, with all that it has not seen, future rolls included, dealt anew. */
    public Playout sample(int seat, RandomGenerator random) throws Refusal {
        try {
            return new Playout(Redeal.of(state, seat, random));
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    /** A copy with other rolls to come. It keeps every secret as it is, so it is for games that are over. */
    public Playout withOtherDice(RandomGenerator random) {
        Playout copy = copy();
        copy.state.dice = new RandomSource(Seed.from(random));
        return copy;
    }

    /** Whether the game is over, and this seat is among its winners. */
    public boolean won(int seat) {
        State.Ending ending = state.ending;
        return ending != null && (ending.winners() >> seat & 1) != 0;
    }

    /** The first seat that may act, by its place in the module's list, or -1 once the game is over. */
    public int seat() {
        return state.firstToAct();
    }

    /** How many decisions a seat has to choose from. */
    public int count(int seat) {
        return state.count(seat);
    }

    /** Makes a decision. After a refusal, which means that a rule failed, this playout is of no further use. */
    public void take(int seat, int decision) throws Refusal {
        try {
            state.take(seat, decision);
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    /** A seat's decisions, leaving out any that would read the same as an earlier one. */
    public int[] distinct(int seat) {
        long[] digests = new long[count(seat)];
        Arrays.setAll(digests, index -> {
            ListedOption offer = state.offer(seat, index);
            long digest = offer.verb().name().hashCode();
            for (int value : offer.values()) {
                digest = digest * 1_000_003 + value;
            }
            return digest;
        });
        Arrays.sort(digests);
        if (IntStream.range(1, digests.length).noneMatch(index -> digests[index] == digests[index - 1])) {
            return IntStream.range(0, digests.length).toArray();
        }
        Set<List<Object>> seen = new HashSet<>();
        return IntStream.range(0, count(seat))
                .filter(index -> {
                    ListedOption offer = state.offer(seat, index);
                    return seen.add(List.of(offer.verb().name(), offer.verb().slots(), IntBuffer.wrap(offer.values())));
                })
                .toArray();
    }

    /** Null until the game is over. */
    public @Nullable Result result() {
        return new ViewerNames(state, Sight.SPECTATOR, new ViewerMemory(), List.of(), "").result();
    }

    /** The space of each piece that a seat has on the map. */
    public int[] positions(int seat) {
        PieceArrays stacks = state.stacks;
        return IntStream.range(0, stacks.count())
                .filter(piece -> stacks.get(piece, PieceArrays.OWNER) == seat)
                .map(stacks::place)
                .filter(place -> place < state.catalog.spaces.size())
                .sorted()
                .toArray();
    }

    /** The fewest connections between two spaces, or -1 if there is no way. */
    public int distance(int from, int to) {
        return state.catalog.board.distance(from, to);
    }
}
