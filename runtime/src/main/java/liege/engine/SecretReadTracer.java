package liege.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.rules.type.RuleFault;
import liege.rules.type.Tracer;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** Follows one decision of traced rules for one seat: what it reads, and which secrets were looked at on the way. */
final class SecretReadTracer implements State.Witness, Onlooker, Tracer {
    /** Stands among the lines for all that were run to list some options. */
    static final int LISTING = -1;

    /** One value of a variable. */
    record Held(Variable variable, int thing) {}

    final int seat;
    final List<Integer> lines = new ArrayList<>(List.of(LISTING));
    final List<String> log = new ArrayList<>();

    /** For each line of the log, how many lines of rules had been started. */
    final List<Integer> writtenAfter = new ArrayList<>();

    /** The pieces whose faces the seat saw at some point. */
    final BitSet seen = new BitSet();

    /** The face that each of them showed when it was first seen, since it may lose steps in the same decision. */
    private final Map<Integer, Integer> firstFaces = new HashMap<>();

    final Set<Held> secretsRead = new LinkedHashSet<>();
    /** The pieces whose faces the rules read, and the seat has not seen. */
    final BitSet peeked = new BitSet();

    /** The spaces behind other seats' screens that the rules looked into. */
    final BitSet spied = new BitSet();

    /** The values that the rules declared public. */
    final List<Integer> declared = new ArrayList<>();

    /** The positions, among the lines, of listings in which a secret could decide whether another seat is asked. */
    final BitSet stakes = new BitSet();

    private final Set<Integer> shown = new HashSet<>();
    final State state;

    /** The places that were screened from the seat before the decision. */
    private final int[] behind;

    private final LogBuiltins nextLine;

    SecretReadTracer(State state, int seat) {
        this.state = state;
        this.seat = seat;
        behind = IntStream.range(0, state.catalog.places.size())
                .filter(place -> Sight.screened(state, seat, place))
                .toArray();
        nextLine = new LogBuiltins(state.catalog, List.of());
    }

    /** Changes the state. Gives null if a rule fails or the game ends. */
    static @Nullable SecretReadTracer of(State state, int seat, Consumer<State> decision) {
        SecretReadTracer reader = new SecretReadTracer(state, seat);
        state.witness = reader;
        state.onlooker = reader;
        state.tracer = reader;
        Set<Integer> screened = reader.screened();
        reader.look();
        try {
            decision.accept(state);
        } catch (RuleFault fault) {
            return null;
        }
        reader.look();
        if (!screened.equals(reader.screened())) {
            // A screen that lifts, or a piece that passes one, shows something on purpose.
            reader.spied.clear();
        }
        reader.peeked.andNot(reader.seen);
        reader.secretsRead.removeIf(held -> Sight.sees(state, seat, held.variable(), held.thing()));
        return state.running() ? reader : null;
    }

    /** Whether the rules looked at anything that the seat has still not seen. */
    boolean isSuspect() {
        return !secretsRead.isEmpty() || !peeked.isEmpty();
    }

    /** Whether another deal has shown nothing on purpose that this one has not. */
    boolean wasShownAllOf(SecretReadTracer other) {
        PieceArrays theirs = other.state.stacks;
        return declared.equals(other.declared)
                && screened().equals(other.screened())
                && lifted().allMatch(place -> Arrays.equals(state.stacks.at(place), theirs.at(place)))
                && other.seen.stream().allMatch(seen::get)
                && seen.stream()
                        .allMatch(piece -> piece >= theirs.count()
                                || theirs.get(piece, PieceArrays.KIND) == state.stacks.get(piece, PieceArrays.KIND))
                && other.firstFaces.entrySet().stream()
                        .allMatch(face -> face.getValue().equals(firstFaces.get(face.getKey())));
    }

    private void see(int piece) {
        if (!seen.get(piece)) {
            seen.set(piece);
            firstFaces.put(piece, state.stacks.get(piece, PieceArrays.FACE));
        }
    }

    private IntStream lifted() {
        return IntStream.of(behind).filter(place -> !Sight.screened(state, seat, place));
    }

    private void look() {
        IntStream.range(0, state.stacks.count())
                .filter(piece -> !seen.get(piece) && Sight.knows(state, seat, piece))
                .forEach(this::see);
    }

    @Override
    public void ran(int line, boolean listing) {
        if (!listing || lines.get(lines.size() - 1) != LISTING) {
            lines.add(listing ? LISTING : line);
        }
    }

    @Override
    public void declared(int value) {
        if (state.concerns(seat)) {
            declared.add(value);
        }
    }

    @Override
    public void logged(int[] text, int reader) {
        if (reader < 0 || reader == seat) {
            look();
            ViewerNames names = new ViewerNames(state, seat, new ViewerMemory(), shown, "");
            log.add(nextLine.detail(0, names).after(names.text(text)));
            writtenAfter.add(lines.size());
        }
        nextLine.clear();
        if (reader < 0) {
            shown.clear();
        }
    }

    @Override
    public LogBuiltins nextLine() {
        return nextLine;
    }

    @Override
    public void told(IntPredicate readers, BiFunction<ViewerNames, List<String>, String> wording) {
        // Only the free table tells, and bots never use it.
    }

    @Override
    public void shown(int piece) {
        shown.add(piece);
        see(piece);
    }

    @Override
    public void lost(int piece) {
        // What was seen of it has been noted.
    }

    @Override
    public void peeked(int piece) {
        if (Sight.knows(state, seat, piece)) {
            see(piece);
        } else if (state.concerns(seat)) {
            peeked.set(piece);
            noteStake();
        }
    }

    @Override
    public void peeked(Variable variable, int thing) {
        if (state.concerns(seat) && !Sight.sees(state, seat, variable, thing)) {
            secretsRead.add(new Held(variable, thing));
            noteStake();
        }
    }

    @Override
    public void lookedInto(int place, Extent extent) {
        if (place < state.catalog.spaces.size() && Sight.screened(state, seat, place) && state.concerns(seat)) {
            spied.set(place);
            noteStake();
        }
    }

    /** The pieces behind other seats' screens. */
    Set<Integer> screened() {
        return IntStream.range(0, state.stacks.count())
                .filter(piece -> Sight.screened(state, seat, state.stacks.place(piece)))
                .boxed()
                .collect(Collectors.toSet());
    }

    private void noteStake() {
        if (state.decidesWhetherAsked(seat)) {
            stakes.set(lines.size() - 1);
        }
    }
}
