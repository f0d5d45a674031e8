package liege.engine;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.run.SuspendedFiber;
import liege.rules.type.ListedOption;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/**
 * Follows one game, and asks whether a seat would be offered and told the same if all that it has not seen were dealt
 * anew. Like {@link TracedPlayout}, it is no part of the API that stays compatible.
 */
public final class LeakWatch {
    private static final int DEALS = 3;

    /**
     * Something that a seat should not be able to tell.
     *
     * @param at null if it is the question that the seat is being asked
     * @param written whether the next decision, or the opening, writes it in the log
     */
    public record Leak(@Nullable Source at, String message, boolean written) {}

    private final TracedPlayout probe;
    private final RandomGenerator random;
    private final State state;

    /** The game has yet to {@link #begin}. */
    public LeakWatch(TracedPlayout probe, Seed seed, RandomGenerator random) {
        this.probe = probe;
        this.random = random;
        state = probe.variant.deal(seed, false);
    }

    /** Plays the opening, and gives what it leaks. */
    public List<Leak> begin() throws Refusal {
        try {
            List<Leak> leaks = inLogs(State::begin, State::begin);
            state.begin();
            return leaks;
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    /** The game itself, which the caller plays on. */
    public Playout playout() {
        return new Playout(state);
    }

    /** What a decision would leak in the logs. */
    public List<Leak> ofDecision(int seat, int decision) {
        ListedOption taken = state.offer(seat, decision);
        return inLogs(truth -> truth.take(seat, decision), other -> {
            other.relist();
            IntStream.range(0, other.count(seat))
                    .filter(index -> other.offer(seat, index).verb().equals(taken.verb())
                            && Objects.deepEquals(other.offer(seat, index).values(), taken.values()))
                    .findFirst()
                    .ifPresentOrElse(index -> other.take(seat, index), () -> {
                        throw new RuleFault("this deal does not allow the decision");
                    });
        });
    }

    /** What a seat's actions, question and status leak as the game stands. */
    public Optional<Leak> ofView(int seat) {
        try {
            State truth = watched(state);
            State other = watched(Redeal.of(state, seat, random));
            View real = view(truth, seat);
            View dealt = view(other, seat);
            // The rules move on if a deal leaves no option. For another seat that only shows the deal to be impossible.
            if (!waiting(truth).equals(waiting(other))) {
                return real.toAct().equals(List.of(state.catalog.seats.get(seat)))
                        ? leak(null, seat, "whether it is asked \"" + real.prompt() + "\" at all")
                        : Optional.empty();
            }
            Function<View, List<String>> actions = view -> view.actions().stream()
                    .map(action -> action.text() + (action.note().isEmpty() ? "" : " (" + action.note() + ")"))
                    .toList();
            List<String> ours = actions.apply(real);
            List<String> theirs = actions.apply(dealt);
            Optional<String> odd = odd(ours, theirs);
            if (odd.isPresent()) {
                int option = ours.contains(odd.get()) ? ours.indexOf(odd.get()) : theirs.indexOf(odd.get());
                Source at = parting(truth, other, seat, State::relist, option);
                return leak(at, seat, "whether it is offered \"" + odd.get() + "\"");
            } else if (!Objects.equals(real.prompt(), dealt.prompt())) {
                return leak(null, seat, "whether it is asked \"" + real.prompt() + "\" or \"" + dealt.prompt() + "\"");
            }
            return odd(drawn(real.display()), drawn(dealt.display()))
                    .flatMap(text -> leak(
                            parting(truth, other, seat, copy -> display(copy, seat), -1),
                            seat,
                            "whether it is shown \"" + text + "\""));
        } catch (RuleFault impossibleDeal) {
            return Optional.empty();
        }
    }

    private Optional<Leak> leak(@Nullable Source at, int seat, String what) {
        return Optional.of(new Leak(at, depends(seat, what), false));
    }

    private String depends(int seat, String what) {
        return state.catalog.seats.get(seat) + " can learn a secret: something that it has not seen decides " + what;
    }

    private static Optional<String> odd(List<String> ours, List<String> theirs) {
        return ours.equals(theirs)
                ? Optional.empty()
                : Stream.concat(
                                ours.stream().filter(text -> !theirs.contains(text)),
                                theirs.stream().filter(text -> !ours.contains(text)))
                        .findFirst();
    }

    private static List<String> drawn(Display display) {
        Display.Stage stage = display.stage();
        return Stream.of(
                        display.status().stream(),
                        display.marks().stream()
                                .map(mark -> (mark.symbol() + " " + mark.text() + " at " + mark.space()).strip()),
                        display.highlighted().stream().map(handle -> handle + " highlighted"),
                        Stream.ofNullable(stage).map(Display.Stage::title),
                        Stream.ofNullable(stage)
                                .flatMap(each -> each.sides().stream())
                                .map(Display.Side::text))
                .flatMap(texts -> texts)
                .toList();
    }

    private static List<SuspendedFiber> waiting(State state) {
        return SuspendedFiber.of(state, (held, type) -> held instanceof int[] array ? IntBuffer.wrap(array) : held);
    }

    private static State watched(State state) {
        State copy = new State(state);
        copy.watch(true);
        copy.relist();
        return copy;
    }

    private static Moment moment(State state) {
        Moment moment = new Moment(
                state,
                Stream.generate(ViewerMemory::new)
                        .limit(state.catalog.seats.size() + 1L)
                        .toList());
        moment.look();
        return moment;
    }

    private static View view(State state, int seat) {
        return ViewBuilder.of(moment(state), seat, "");
    }

    private static void display(State copy, int seat) {
        Moment moment = moment(copy);
        copy.display = new DisplayBuiltins(moment, seat, moment.names(seat, ""));
        copy.call("displayed", seat, false);
    }

    /** The last line that two deals both run; if they never part, that of the option, or else the last of all. */
    private @Nullable Source parting(State truth, State other, int seat, Consumer<State> work, int option) {
        List<List<Integer>> runs = new ArrayList<>();
        int[] culprit = {-1};
        for (State deal : List.of(truth, other)) {
            State copy = new State(deal);
            List<Integer> lines = new ArrayList<>();
            copy.tracer = (line, listing) -> {
                lines.add(line);
                if (option < 0 || (copy.asks(seat) && copy.count(seat) <= option)) {
                    culprit[0] = line;
                }
            };
            work.accept(copy);
            runs.add(lines);
        }
        int common = common(runs.get(0), runs.get(1));
        int line = runs.get(0).equals(runs.get(1)) || common == 0
                ? culprit[0]
                : runs.get(0).get(common - 1);
        return line < 0 ? null : probe.lines().get(line).at();
    }

    private static int common(List<?> ours, List<?> theirs) {
        int length = 0;
        while (length < Math.min(ours.size(), theirs.size()) && ours.get(length).equals(theirs.get(length))) {
            length++;
        }
        return length;
    }

    private List<Leak> inLogs(Consumer<State> real, Consumer<State> imagined) {
        List<Leak> leaks = new ArrayList<>();
        for (int seat = 0; seat < state.catalog.seats.size(); seat++) {
            SecretReadTracer truth = SecretReadTracer.of(new State(state), seat, real);
            // Once the game is over, nothing is a secret.
            for (int deal = 0; deal < DEALS && truth != null && truth.isSuspect(); deal++) {
                State dealt = anew(truth);
                SecretReadTracer other = dealt == null ? null : SecretReadTracer.of(dealt, seat, imagined);
                Optional<Leak> leak =
                        other != null && truth.hasSeenAllOf(other) ? between(truth, other) : Optional.empty();
                if (leak.isPresent()) {
                    leaks.add(leak.get());
                    break;
                }
            }
        }
        return leaks;
    }

    /** The present state with the same dice, and new values for all that the reader is not about to see. */
    private @Nullable State anew(SecretReadTracer truth) {
        State other = new State(state);
        PieceArrays stacks = other.stacks;
        Map<List<Integer>, List<Integer>> backs = new HashMap<>();
        BitSet seen = truth.seen;
        for (int piece = seen.nextClearBit(0); piece < stacks.count(); piece = seen.nextClearBit(piece + 1)) {
            int collection = state.catalog.collectionOf[stacks.get(piece, PieceArrays.KIND)];
            backs.computeIfAbsent(List.of(collection, stacks.get(piece, PieceArrays.OWNER)), key -> new ArrayList<>())
                    .add(piece);
        }
        RandomSource dice = new RandomSource(Seed.from(random));
        for (List<Integer> group : backs.values()) {
            int[] mixed = dice.shuffled(group.stream().mapToInt(piece -> piece).toArray());
            for (int i = 0; i < mixed.length; i++) {
                stacks.set(group.get(i), PieceArrays.KIND, state.stacks.get(mixed[i], PieceArrays.KIND));
                stacks.set(group.get(i), PieceArrays.FACE, state.stacks.get(mixed[i], PieceArrays.FACE));
            }
        }
        try {
            if (!truth.secretsRead.isEmpty()) {
                State dealt = Redeal.of(state, truth.seat, random);
                truth.secretsRead.stream()
                        .filter(held -> held.thing() < ViewBuilder.things(state, held.variable()))
                        .forEach(held ->
                                other.set(held.variable(), held.thing(), dealt.get(held.variable(), held.thing())));
            }
            return other;
        } catch (RuleFault impossibleDeal) {
            return null;
        }
    }

    private Optional<Leak> between(SecretReadTracer truth, SecretReadTracer other) {
        int same = common(truth.log, other.log);
        if (truth.log.equals(other.log)) {
            return Optional.empty();
        }
        int common = common(truth.lines, other.lines);
        SecretReadTracer longer = same < truth.log.size() ? truth : other;
        int line = longer.lines.get(Math.min(common, longer.writtenAfter.get(same)) - 1);
        // A seat that passes for want of an option does so in plain sight.
        if (line == SecretReadTracer.LISTING) {
            return Optional.empty();
        }
        String what = same < Math.min(truth.log.size(), other.log.size())
                ? "whether its log reads \"" + truth.log.get(same) + "\" or \"" + other.log.get(same) + "\""
                : "whether its log reads \"" + longer.log.get(same) + "\"";
        return Optional.of(new Leak(
                probe.lines().get(line).at(),
                depends(truth.seat, what) + "; if that is meant, reveal() the piece or wrap the value in public()",
                true));
    }
}
