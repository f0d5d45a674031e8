package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import liege.model.Source;
import liege.rules.type.ListedOption;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/**
 * Follows one game, and asks whether a seat would observe the same if all that it has not seen were dealt anew.
 */
public final class LeakWatch {
    private static final int DEALS = 4;

    /** For how many decisions another deal is followed. */
    private static final int LONGEST_FOLLOWED = 60;

    /**
     * Something that a seat should not be able to tell.
     *
     * @param at null if it is the question that is being asked
     * @param warning whether it is only that another seat is asked or passed over, which many games accept
     */
    public record Leak(@Nullable Source at, String message, boolean warning) {}

    /** Another deal that has looked the same to a seat so far, though the rules have noted something else in it. */
    private record Twin(State state, int age) {}

    private final TracedPlayout probe;
    private final RandomGenerator random;
    private final State state;
    private final Map<Integer, Twin> twins = new HashMap<>();

    /** The game has yet to {@link #begin}. */
    public LeakWatch(TracedPlayout probe, Seed seed, RandomGenerator random) {
        this.probe = probe;
        this.random = random;
        state = probe.variant.deal(seed, false);
    }

    /** Plays the opening, and gives what it leaks. */
    public List<Leak> begin() throws Refusal {
        try {
            List<Leak> leaks = of(state, State::begin, twins);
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

    /** What a decision would leak. The caller must make it next. */
    public List<Leak> ofDecision(int seat, int decision) {
        return of(state, taking(seat, state.offer(seat, decision), new Object[0]), twins);
    }

    /** What one of a seat's open actions would leak, with arguments that are made up. The game stays as it is. */
    public List<Leak> ofOpenAction(int seat) {
        try {
            State watched = Observation.watched(state);
            List<ListedOption> open = IntStream.range(0, watched.count(seat))
                    .mapToObj(index -> watched.offer(seat, index))
                    .filter(offer -> offer.verb().open())
                    .toList();
            if (open.isEmpty()) {
                return List.of();
            }
            ListedOption tried = open.get(random.nextInt(open.size()));
            Object[] values = new SuppliedValues(watched, seat, random).of(tried.verb());
            return values == null ? List.of() : of(watched, taking(seat, tried, values), new HashMap<>());
        } catch (RuleFault onlyForPeople) {
            return List.of();
        }
    }

    /** What a seat's actions, question, status and refusals leak as the game stands. */
    public Optional<Leak> ofView(int seat) {
        try {
            Observation real = new Observation(state, seat);
            List<Integer> declared = new ArrayList<>();
            Observation dealt = new Observation(Redeal.of(state, seat, random, declared), seat);
            // The rules move on if a deal leaves no option. For another seat that only shows the deal to be impossible.
            if (!Observation.waiting(real.state).equals(Observation.waiting(dealt.state))) {
                return Optional.ofNullable(real.question())
                        .filter(question -> agree(declared, Observation.declared(state, seat, State::relist)))
                        .map(question -> leak(-1, seat, say("whether it is asked \"{0}\" at all", question)));
            }
            return inWords(real, dealt, seat);
        } catch (RuleFault impossibleDeal) {
            return Optional.empty();
        }
    }

    /** Whether two deals declared the same in public, for as long as both went on. */
    private static boolean agree(List<Integer> ours, List<Integer> theirs) {
        return LeakingLine.common(ours, theirs) == Math.min(ours.size(), theirs.size());
    }

    private static Consumer<State> taking(int seat, ListedOption taken, Object[] values) {
        return deal -> deal.take(
                seat,
                IntStream.range(0, deal.count(seat))
                        .filter(index -> deal.offer(seat, index).verb().equals(taken.verb())
                                && Arrays.equals(deal.offer(seat, index).values(), taken.values())
                                && (values.length == 0 || new State(deal).permits(seat, index, values)))
                        .findFirst()
                        .orElseThrow(() -> new RuleFault(say("this deal does not allow the decision"))),
                values);
    }

    private List<Leak> of(State before, Consumer<State> decision, Map<Integer, Twin> followed) {
        List<Leak> leaks = new ArrayList<>();
        for (int seat = 0; seat < state.catalog.seats.size(); seat++) {
            Twin twin = followed.remove(seat);
            // Once the game is over, nothing is a secret.
            SecretReadTracer truth = SecretReadTracer.of(new State(before), seat, decision);
            if (truth != null) {
                new Trial(before, decision, truth, followed).run(twin).ifPresent(leaks::add);
            }
        }
        return leaks;
    }

    private Optional<Leak> inWords(Observation real, Observation dealt, int seat) {
        return real.inWords(dealt, random.nextLong())
                .map(found -> leak(
                        found instanceof Observation.Worked worked
                                ? LeakingLine.ofWork(List.of(real.state, dealt.state), seat, worked)
                                : -1,
                        seat,
                        found.what()));
    }

    private Leak leak(int line, int seat, String what) {
        return new Leak(
                source(line),
                say(
                        "{0} can learn a secret: something that it has not seen decides {1}; if that is meant, reveal() the piece or wrap the value in public()",
                        state.catalog.seats.get(seat), what),
                false);
    }

    private @Nullable Source source(int line) {
        return line < 0 ? null : probe.lines().get(line).at();
    }

    /** One decision as one seat finds it, made again under other deals. */
    private final class Trial {
        private final State before;
        private final Consumer<State> decision;
        private final SecretReadTracer truth;
        private final Map<Integer, Twin> followed;
        private final int seat;

        Trial(State before, Consumer<State> decision, SecretReadTracer truth, Map<Integer, Twin> followed) {
            this.before = before;
            this.decision = decision;
            this.truth = truth;
            this.followed = followed;
            seat = truth.seat;
        }

        Optional<Leak> run(@Nullable Twin twin) {
            Optional<Leak> leak = twin == null ? Optional.empty() : under(twin::state, twin.age() + 1, false);
            SecretSwap swap = new SecretSwap(before, truth, random);
            for (int deal = 0; deal < DEALS && leak.isEmpty() && truth.isSuspect(); deal++) {
                leak = under(deal % 2 == 0 ? () -> swap.all(false) : swap::one, 0, false);
            }
            if (leak.isEmpty() && !truth.spied.isEmpty()) {
                leak = under(swap::behindAScreen, LONGEST_FOLLOWED, false);
            }
            if (leak.isEmpty() && !truth.secretsRead.isEmpty()) {
                leak = under(() -> swap.all(true), 0, true);
            }
            return leak;
        }

        private Optional<Leak> under(Supplier<State> dealer, int age, boolean logOnly) {
            try {
                State dealt = dealer.get();
                if (!relists(dealt)) {
                    return Optional.empty();
                }
                SecretReadTracer other = SecretReadTracer.of(new State(dealt), seat, decision);
                return other != null && truth.wasShownAllOf(other) && !(logOnly && truth.log.equals(other.log))
                        ? compare(dealt, other, age)
                        : Optional.empty();
            } catch (RuleFault impossibleDeal) {
                return Optional.empty();
            }
        }

        /** Lists a deal's options, and says whether the rules still wait where they did. */
        private boolean relists(State dealt) {
            dealt.relist();
            return Observation.waiting(dealt).equals(Observation.waiting(before));
        }

        private Optional<Leak> compare(State dealt, SecretReadTracer other, int age) {
            State ours = truth.state;
            State theirs = other.state;
            boolean sameLog = truth.log.equals(other.log);
            if (sameLog
                    && ours.hasVariablesOf(theirs)
                    && Arrays.equals(ours.markers, theirs.markers)
                    && ours.stacks.liesAs(theirs.stacks)
                    && Observation.waiting(ours).equals(Observation.waiting(theirs))) {
                return Optional.empty();
            }
            int common = LeakingLine.common(truth.lines, other.lines);
            Optional<Leak> leak = sameLog ? inViews(dealt, theirs) : Optional.of(inLogs(other, common));
            if (leak.isEmpty() && age < LONGEST_FOLLOWED) {
                followed.putIfAbsent(seat, new Twin(theirs, age));
            }
            boolean passedOver =
                    !truth.lines.equals(other.lines) && truth.lines.get(common - 1) == SecretReadTracer.LISTING;
            return passedOver ? leak.flatMap(any -> beingAsked(other, common - 1)) : leak;
        }

        private Optional<Leak> beingAsked(SecretReadTracer other, int listing) {
            if (listing == 0 || !(truth.stakes.get(listing) || other.stakes.get(listing))) {
                return Optional.empty();
            }
            return Optional.of(new Leak(
                    source(truth.lines.get(listing - 1)),
                    say(
                            "being asked here tells a secret: {0} sees whether another seat has an option; always offer one, such as \"option pass\", or wrap the test in public()",
                            state.catalog.seats.get(seat)),
                    true));
        }

        private Leak inLogs(SecretReadTracer other, int common) {
            int same = LeakingLine.common(truth.log, other.log);
            SecretReadTracer longer = same < truth.log.size() ? truth : other;
            return leak(
                    longer.lines.get(Math.min(common, longer.writtenAfter.get(same)) - 1),
                    seat,
                    same < Math.min(truth.log.size(), other.log.size())
                            ? say("whether its log reads \"{0}\" or \"{1}\"", truth.log.get(same), other.log.get(same))
                            : say("whether its log reads \"{0}\"", longer.log.get(same)));
        }

        private Optional<Leak> inViews(State dealt, State after) {
            Observation real = new Observation(truth.state, seat);
            Observation imagined = new Observation(after, seat);
            return real.onTheTable(imagined)
                    .map(found -> leak(
                            found instanceof Observation.Changed changed
                                    ? LeakingLine.ofChange(List.of(before, dealt), decision, changed.part())
                                    : -1,
                            seat,
                            found.what()))
                    .or(() -> inWords(real, imagined, seat));
        }
    }
}
