package liege.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import liege.model.Audience;
import liege.model.Kind;
import liege.model.Track;
import liege.rules.run.SuspendedFiber;
import liege.rules.run.TextTemplates;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** A moment as readable JSON, from which a game can go on even if its record no longer replays. */
final class StateSnapshot {
    /** Pieces are listed in the order of their numbers, which is how everything else refers to them. */
    record Piece(String kind, String face, @Nullable String owner, Audience seenBy, int shownTo) {}

    record Viewer(
            int decisions,
            int steps,
            int lastHandle,
            List<Integer> handles,
            List<ViewerMemory.Logged> log,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int headings) {}

    record Form(
            String dice,
            long rolls,
            long tidyingRolls,
            @Nullable Result result,
            List<Piece> pieces,
            Map<String, List<Integer>> places,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            List<Integer> unordered,

            Map<String, String> screens,
            Map<String, Integer> markers,
            Map<String, List<Object>> variables,
            List<SuspendedFiber> waiting,
            Map<String, Viewer> viewers,
            @JsonInclude(JsonInclude.Include.NON_NULL) FreeTableState.@Nullable Form table) {}

    private static final String SPECTATORS = "(spectators)";

    private StateSnapshot() {}

    private static String key(Variable variable) {
        Type.Id holder = variable.holder();
        return variable.pack() + ":" + (holder == null ? "" : holder.name() + ".") + variable.name();
    }

    private static String key(ModuleIndex catalog, int viewer) {
        return viewer == Sight.SPECTATOR ? SPECTATORS : catalog.seats.get(viewer);
    }

    static Form of(Moment moment) {
        return of(moment, true);
    }

    /** Formats 1 and 2 do not say which pieces have no order. */
    static Form of(Moment moment, boolean withUnordered) {
        State state = moment.state;
        ModuleIndex catalog = state.catalog;
        PieceArrays stacks = state.stacks;
        ViewerNames spectator = moment.names(Sight.SPECTATOR, "");
        ValueCoding.Naming byNumber = new ValueCoding.Naming() {
            @Override
            public Object unnamed(Type.Id type, int number) {
                return number;
            }

            @Override
            public String text(int[] text) {
                return spectator.text(text);
            }
        };
        ValueCoding values = new ValueCoding(state.variant.vocabulary());
        SuspendedFiber.Coding write =
                (held, type) -> Objects.requireNonNullElse(values.plain(held, type, byNumber), "");
        Form form = new Form(
                state.dice.seed().hex(),
                state.dice.count(),
                state.tidyingDice.count() - Long.MIN_VALUE,
                spectator.result(),
                new ArrayList<>(),
                new LinkedHashMap<>(),
                withUnordered ? stacks.unordered().stream().boxed().toList() : null,
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                SuspendedFiber.of(state, write),
                new LinkedHashMap<>(),
                state.felt == null ? null : state.felt.form());
        for (int piece = 0; piece < stacks.count(); piece++) {
            Kind kind = catalog.kinds.get(stacks.get(piece, PieceArrays.KIND));
            form.pieces()
                    .add(new Piece(
                            kind.id(),
                            kind.faces()
                                    .get(stacks.get(piece, PieceArrays.FACE))
                                    .id(),
                            catalog.seatId(stacks.get(piece, PieceArrays.OWNER)),
                            Audience.values()[stacks.get(piece, PieceArrays.SEEN_BY)],
                            stacks.get(piece, PieceArrays.SHOWN_TO)));
        }
        for (int place = 0; place < catalog.places.size(); place++) {
            if (stacks.size(place) > 0) {
                form.places()
                        .put(
                                catalog.places.get(place).id(),
                                IntStream.of(stacks.at(place)).boxed().toList());
            }
            if (stacks.screen(place) >= 0) {
                form.screens().put(catalog.places.get(place).id(), catalog.seats.get(stacks.screen(place)));
            }
        }
        IntStream.range(0, state.markers.length)
                .forEach(
                        marker -> form.markers().put(catalog.markers.get(marker).id(), state.markers[marker]));
        for (Variable variable : state.variant.program().variables()) {
            form.variables()
                    .put(
                            key(variable),
                            IntStream.range(0, ViewBuilder.things(state, variable))
                                    .mapToObj(thing -> write.convert(state.get(variable, thing), variable.type()))
                                    .toList());
        }
        moment.viewers().forEach(viewer -> {
            ViewerMemory memory = moment.memory(viewer);
            form.viewers()
                    .put(
                            key(catalog, viewer),
                            new Viewer(
                                    memory.decisions,
                                    memory.steps,
                                    memory.lastHandle,
                                    IntStream.of(memory.handles).boxed().toList(),
                                    memory.log(),
                                    memory.headings));
        });
        return form;
    }

    /** Throws a runtime exception if the snapshot does not fit these rules. */
    static Moment restore(Form form, CompiledVariant variant) {
        ModuleIndex catalog = variant.catalog();
        int[] markers = catalog.markers.stream()
                .mapToInt(marker -> step(
                        marker.track(), Objects.requireNonNull(form.markers().get(marker.id()), marker.id())))
                .toArray();
        State state = new State(
                variant,
                new PieceArrays(catalog.places.size(), catalog.seats.size()),
                markers,
                Seed.parse(form.dice()),
                true);
        state.dice = new RandomSource(state.dice.seed(), form.rolls());
        state.tidyingDice = new RandomSource(state.dice.seed(), Long.MIN_VALUE + form.tidyingRolls());
        pieces(form, state);
        state.stacks.trackOrder(true);
        Objects.requireNonNullElse(form.unordered(), List.<Integer>of())
                .forEach(piece -> state.stacks.unordered(Objects.checkIndex(piece, state.stacks.count()), true));
        state.felt = form.table() == null ? null : FreeTableState.restore(form.table(), state.stacks.count());
        ValueCoding values = new ValueCoding(variant.vocabulary());
        SuspendedFiber.Coding read = (written, type) -> values.hold(written, type)
                .filter(held -> values.exists(held, type, form.pieces().size()))
                .orElseThrow(() -> new IllegalArgumentException(written + " is not " + type.describe()));
        for (Variable variable : variant.program().variables()) {
            List<Object> written = Objects.requireNonNull(form.variables().get(key(variable)), key(variable));
            IntStream.range(0, ViewBuilder.things(state, variable))
                    .forEach(thing -> state.set(variable, thing, read.convert(written.get(thing), variable.type())));
        }
        SuspendedFiber.restore(form.waiting(), state, read);
        Result result = form.result();
        if (result != null) {
            state.end(
                    result.winners().stream()
                            .mapToInt(seat -> 1 << found(catalog.seat(seat), seat))
                            .sum(),
                    TextTemplates.of(result.reason()));
        }
        state.relist();
        Moment moment = new Moment(
                state,
                IntStream.range(Sight.SPECTATOR, catalog.seats.size())
                        .mapToObj(viewer -> memory(
                                Objects.requireNonNull(form.viewers().get(key(catalog, viewer)), "a seat's log")))
                        .toList());
        moment.look();
        return moment;
    }

    private static int step(Track track, int step) {
        if (step < track.min() || step > track.max()) {
            throw new IllegalArgumentException(track.id() + " has no step " + step);
        }
        return step;
    }

    private static void pieces(Form form, State state) {
        ModuleIndex catalog = state.catalog;
        for (Piece written : form.pieces()) {
            int kind = found(catalog.kind(written.kind()), written.kind());
            String owner = written.owner();
            int piece = state.create(kind, owner == null ? -1 : found(catalog.seat(owner), owner), catalog.outs[0]);
            state.stacks.set(piece, PieceArrays.FACE, found(catalog.face(kind, written.face()), written.face()));
            state.stacks.set(piece, PieceArrays.SEEN_BY, written.seenBy().ordinal());
            state.stacks.set(piece, PieceArrays.SHOWN_TO, written.shownTo());
        }
        form.places()
                .forEach((place, stack) -> stack.forEach(piece -> state.stacks.moveToTop(
                        Objects.checkIndex(piece, state.stacks.count()), found(catalog.place(place), place))));
        form.screens()
                .forEach((place, seat) ->
                        state.stacks.screen(found(catalog.place(place), place), found(catalog.seat(seat), seat)));
    }

    private static ViewerMemory memory(Viewer written) {
        ViewerMemory memory = new ViewerMemory();
        memory.decisions = written.decisions();
        memory.steps = written.steps();
        memory.headings = written.headings();
        memory.lastHandle = written.lastHandle();
        memory.handles = written.handles().stream().mapToInt(handle -> handle).toArray();
        written.log()
                .forEach(line -> memory.write(new ViewerMemory.Logged(
                        line.step(),
                        Map.copyOf(line.texts()),
                        List.copyOf(line.spaces()),
                        List.copyOf(line.shown()),
                        Map.copyOf(line.details()))));
        return memory;
    }

    private static int found(int number, String id) {
        if (number < 0) {
            throw new IllegalArgumentException("the module has no " + id);
        }
        return number;
    }
}
