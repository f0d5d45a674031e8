package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** The builtins by which rules ask which seats may not know all that they have just read. */
final class UnawareSeats implements Onlooker {
    private static final int DEEPEST = 20;

    private final State state;
    private final @Nullable Onlooker outer;
    private final int depth;
    private long unaware;

    private UnawareSeats(State state) {
        this.state = state;
        outer = state.onlooker;
        depth = outer instanceof UnawareSeats watch ? watch.depth + 1 : 1;
    }

    @Builtin("watch_secrets()")
    static void watchSecrets(State state) {
        watching(state);
    }

    static UnawareSeats watching(State state) {
        UnawareSeats watch = new UnawareSeats(state);
        if (watch.depth > DEEPEST) {
            throw new RuleFault(say("each watch_secrets() must be followed by unaware()"));
        }
        state.onlooker = watch;
        return watch;
    }

    boolean includes(int seat) {
        return (unaware >> seat & 1) != 0;
    }

    @Builtin("unaware() -> [seat]")
    static int[] unaware(State state) {
        if (!(state.onlooker instanceof UnawareSeats watch)) {
            throw new RuleFault(say("unaware() must follow watch_secrets(), with no decision between them"));
        }
        state.spend(20);
        state.onlooker = watch.outer;
        return IntStream.range(0, state.catalog.hands.length)
                .filter(watch::includes)
                .toArray();
    }

    private void read(IntPredicate hiddenFrom, Consumer<Onlooker> again) {
        for (int seat = 0; seat < state.catalog.hands.length; seat++) {
            unaware |= hiddenFrom.test(seat) ? 1L << seat : 0;
        }
        if (outer != null) {
            again.accept(outer);
        }
    }

    @Override
    public void peeked(int piece) {
        boolean open = Sight.knows(state, Sight.SPECTATOR, piece);
        read(seat -> !open && !Sight.knows(state, seat, piece), next -> next.peeked(piece));
    }

    @Override
    public void peeked(Variable variable, int thing) {
        read(seat -> !Sight.sees(state, seat, variable, thing), next -> next.peeked(variable, thing));
    }

    @Override
    public void lookedInto(int place, Extent extent) {
        read(seat -> Sight.hidesCount(state, seat, place), next -> next.lookedInto(place, extent));
    }

    @Override
    public void surveyed(int owner) {
        state.spend(state.catalog.spaces.size());
        read(seat -> Sight.hidesSomeOf(state, seat, owner), next -> next.surveyed(owner));
    }

    @Override
    public void located(int piece) {
        read(seat -> Sight.hidesCount(state, seat, state.stacks.place(piece)), next -> next.located(piece));
    }

    @Override
    public void glanced(int piece) {
        read(seat -> false, next -> next.glanced(piece));
    }

    @Override
    public void shuffled(int piece) {
        read(seat -> false, next -> next.shuffled(piece));
    }
}
