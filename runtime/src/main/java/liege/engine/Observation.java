package liege.engine;

import static liege.text.ProblemWords.say;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.rules.run.SuspendedFiber;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** All that one seat can observe of a state but its log, for comparing with the same state under another deal. */
final class Observation {
    /** Something that the seat finds otherwise in two deals. */
    sealed interface Difference {
        /** Completes "a secret decides …". */
        String what();
    }

    /** It lies in a part of the state, which the decision has changed. */
    record Changed(String what, Function<State, Object> part) implements Difference {}

    /** It comes of listing options or drawing the status; the option is given by its position, or is -1. */
    record Worked(String what, Consumer<State> work, int option) implements Difference {}

    /** It lies in who is asked, or in what words. */
    record Asked(String what) implements Difference {}

    /** As people would have it, with every option listed. */
    final State state;

    private final int seat;
    private final View view;

    Observation(State deal, int seat) {
        this.seat = seat;
        state = watched(deal);
        view = ViewBuilder.of(Moment.unremembered(state), seat, "");
    }

    static State watched(State state) {
        State copy = new State(state);
        copy.watch(true);
        copy.relist();
        return copy;
    }

    /** Where the rules wait, with their locals. */
    static List<SuspendedFiber> waiting(State state) {
        return SuspendedFiber.of(state, (held, type) -> held instanceof int[] array ? IntBuffer.wrap(array) : held);
    }

    /** Set if this seat alone is being asked. */
    @Nullable
    String question() {
        return view.toAct().size() == 1 ? view.prompt() : null;
    }

    /** The first difference in the markers, the variables, the pieces or the order of play. */
    Optional<Difference> onTheTable(Observation other) {
        View dealt = other.view;
        return odd(view.tracks(), dealt.tracks())
                .<Difference>map(id -> new Changed(say("where the marker {0} stands", id), marker(id)))
                .or(() -> odd(view.variables(), dealt.variables())
                        .map(name -> new Changed(say("the value of \"{0}\", which it sees", name), variable(name))))
                .or(() -> odd(places(), other.places())
                        .filter(id -> !isOnlyRestacked(id, other))
                        .map(id -> new Changed(say("what it sees in {0}", id), place(state.catalog.place(id)))))
                .or(() -> view.toAct().equals(dealt.toAct())
                        ? Optional.empty()
                        : Optional.of(new Asked(say(
                                "whether {0} or {1} is to act",
                                String.join(", ", view.toAct()), String.join(", ", dealt.toAct())))));
    }

    /** The first difference in the actions, the question, the status or a refusal, unless it was declared public. */
    Optional<Difference> inWords(Observation other, long salt) {
        List<String> ours = actions();
        List<String> theirs = other.actions();
        Consumer<State> asking = copy -> explain(copy, salt);
        return odd(ours, theirs)
                .<Difference>map(text -> new Worked(
                        say("whether it is offered \"{0}\"", text),
                        State::relist,
                        ours.contains(text) ? ours.indexOf(text) : theirs.indexOf(text)))
                .or(() -> Objects.equals(view.prompt(), other.view.prompt())
                        ? Optional.empty()
                        : Optional.of(new Asked(
                                say("whether it is asked \"{0}\" or \"{1}\"", view.prompt(), other.view.prompt()))))
                .or(() -> odd(drawn(), other.drawn())
                        .map(text -> new Worked(say("whether it is shown \"{0}\"", text), this::display, -1)))
                .or(() -> odd(explain(new State(state), salt), other.explain(new State(other.state), salt))
                        .map(text -> new Worked(say("whether an action is refused with \"{0}\"", text), asking, -1)))
                .filter(found -> {
                    Consumer<State> work = found instanceof Worked worked ? worked.work() : State::relist;
                    return declared(state, seat, work).equals(declared(other.state, seat, work));
                });
    }

    /** Whether the same pieces are drawn in another order, for a reason that the rules have declared public. */
    private boolean isOnlyRestacked(String place, Observation other) {
        List<Object> ours = places().getOrDefault(place, List.of());
        List<Object> theirs = other.places().getOrDefault(place, List.of());
        return ours.size() == theirs.size()
                && ours.stream()
                        .allMatch(fact -> Collections.frequency(ours, fact) == Collections.frequency(theirs, fact))
                && !declared(state, seat, this::display).equals(declared(other.state, seat, other::display));
    }

    /** The values that the rules declare public in doing some work on a copy of a state. */
    static List<Integer> declared(State state, int seat, Consumer<State> work) {
        State copy = new State(state);
        SecretReadTracer reader = new SecretReadTracer(copy, seat);
        copy.tracer = reader;
        work.accept(copy);
        return reader.declared;
    }

    private void display(State copy) {
        Moment moment = Moment.unremembered(copy);
        copy.display = new DisplayBuiltins(moment, seat, moment.names(seat, ""));
        copy.call("displayed", seat, false);
    }

    /** The rules' reason, if they give one, for refusing an action that is made up from the salt. */
    private List<String> explain(State copy, long salt) {
        if (!copy.asks(seat)) {
            return List.of();
        }
        int[] reason = copy.explain(seat, verb -> {
            RandomGenerator random = new SplittableRandom(salt + verb.name().hashCode());
            return random.nextBoolean() ? new SuppliedValues(state, seat, random).of(verb) : null;
        });
        return reason.length == 0
                ? List.of()
                : List.of(new ViewerNames(state, seat, new ViewerMemory(), List.of(), "").text(reason));
    }

    private List<String> actions() {
        return view.actions().stream()
                .map(action -> action.text() + (action.note().isEmpty() ? "" : " (" + action.note() + ")"))
                .toList();
    }

    private static Stream<String> previewed(Action action) {
        ActionPreview preview = action.preview();
        return Stream.concat(
                preview.route().stream().map(space -> say("{0} by {1}", action.text(), space)),
                preview.remarks().stream()
                        .map(remark -> action.text() + ": " + NumberPart.after(remark.text(), remark.parts())
                                + (remark.chance() == null ? "" : " " + remark.chance())));
    }

    private List<String> drawn() {
        Display display = view.display();
        Display.Stage stage = display.stage();
        return Stream.of(
                        display.status().stream(),
                        view.actions().stream().flatMap(Observation::previewed),
                        display.overlays().stream()
                                .map(tint -> say("{0} at {1}", tint.legend(), String.join(", ", tint.spaces()))),
                        display.marks().stream()
                                .map(mark -> (say("{0} {1} at {2}", mark.symbol(), mark.text(), mark.space())).strip()),
                        display.highlighted().stream().map(handle -> say("{0} highlighted", handle)),
                        Stream.ofNullable(stage).map(Display.Stage::title),
                        Stream.ofNullable(stage)
                                .flatMap(each -> each.sides().stream())
                                .map(Display.Side::text))
                .flatMap(texts -> texts)
                .toList();
    }

    /** Without handles, which a difference in one place would shift in all the later ones. */
    private Map<String, List<Object>> places() {
        Map<String, List<Object>> places = new LinkedHashMap<>();
        for (View.Place place : view.places()) {
            List<Object> facts = new ArrayList<>(List.of(place.screened(), place.backs()));
            place.pieces()
                    .forEach(piece -> facts.add(Arrays.asList(piece.owner(), piece.set(), piece.kind(), piece.face())));
            places.put(place.id(), facts);
        }
        return places;
    }

    private Function<State, Object> marker(String id) {
        int number = state.catalog.markers.stream()
                .map(ModuleIndex.Marker::id)
                .toList()
                .indexOf(id);
        return deal -> deal.markers[number];
    }

    /** The name is as a view has it, perhaps after its holder and its pack. */
    private Function<State, Object> variable(String name) {
        String plain = name.replaceFirst(".*[.:]", "");
        List<Variable> named = state.variant.program().variables().stream()
                .filter(each -> each.name().equals(plain))
                .toList();
        return deal -> Arrays.deepHashCode(named.stream()
                .flatMap(each ->
                        IntStream.range(0, ViewBuilder.things(deal, each)).mapToObj(thing -> deal.get(each, thing)))
                .toArray());
    }

    private Function<State, Object> place(int place) {
        return deal -> IntStream.of(deal.stacks.at(place))
                .mapToObj(piece -> List.of(
                        piece,
                        deal.stacks.get(piece, PieceArrays.FACE),
                        deal.stacks.get(piece, PieceArrays.OWNER),
                        Sight.knows(deal, seat, piece)))
                .toList();
    }

    private static Optional<String> odd(Map<String, ?> ours, Map<String, ?> theirs) {
        return Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .filter(key -> !Objects.equals(ours.get(key), theirs.get(key)))
                .findFirst();
    }

    private static Optional<String> odd(List<String> ours, List<String> theirs) {
        return ours.equals(theirs)
                ? Optional.empty()
                : Stream.concat(
                                ours.stream().filter(text -> !theirs.contains(text)),
                                theirs.stream().filter(text -> !ours.contains(text)))
                        .findFirst();
    }
}
