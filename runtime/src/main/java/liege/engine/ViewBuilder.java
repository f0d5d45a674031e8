package liege.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import liege.model.Pose.WorkedOut;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** Builds a view by asking, of each thing in turn, whether the viewer may know it. */
final class ViewBuilder {
    private final Moment moment;
    private final State state;
    private final ModuleIndex catalog;
    private final int viewer;
    private final ViewerNames names;
    private final String language;
    private final DisplayBuiltins display;
    private final @Nullable TableDisplay table;

    private ViewBuilder(Moment moment, int viewer, String language) {
        this.language = moment.state.catalog.language(language);
        this.moment = moment;
        this.state = moment.state;
        this.catalog = state.catalog;
        this.viewer = viewer;
        this.names = moment.names(viewer, language);
        display = new DisplayBuiltins(moment, viewer, names);
        table = state.felt != null && catalog.furniture().automated
                ? new TableDisplay(moment, viewer, display::fault)
                : null;
        for (int piece : catalog.hasPrivateMap ? display.layout.inOrder().toArray() : new int[0]) {
            int place = Sight.apparent(state, viewer, display.layout.place(piece));
            if (place != display.layout.place(piece) && moment.memory(viewer).handle(piece) == 0) {
                display.layout.moveToTop(piece, place);
            }
        }
    }

    static View of(Moment moment, int viewer, String language) {
        return of(moment, viewer, language, new EarlierView());
    }

    static View of(Moment moment, int viewer, String language, EarlierView earlier) {
        return new ViewBuilder(moment, viewer, language).view(earlier);
    }

    private View view(EarlierView earlier) {
        boolean asked = viewer != Sight.SPECTATOR && state.asks(viewer);
        ExplainedActions actions = new ExplainedActions(moment, viewer, language);
        Map<String, Integer> tracks = new LinkedHashMap<>();
        IntStream.range(0, state.markers.length)
                .forEach(marker -> tracks.put(catalog.markers.get(marker).id(), state.markers[marker]));
        return new View(
                catalog.seatId(viewer),
                state.variant.scenario().id(),
                state.variant.options(),
                moment.memory(viewer).decisions,
                moment.toAct(),
                asked ? names.text(state.prompt(viewer)) : null,
                actions.actions(),
                places(earlier.keptFor(moment, viewer, display.layout)),
                Collections.unmodifiableMap(tracks),
                Collections.unmodifiableMap(variables()),
                moment.memory(viewer).log().stream()
                        .map(line -> line.in(language))
                        .toList(),
                names.result(),
                display.display(actions),
                state.isFree()
                        ? TableBookkeeping.tabletop(state, names)
                                .with(
                                        table == null ? WorkedOut.NOTHING : table.buttons(),
                                        table == null ? List.of() : table.sounds())
                        : null);
    }

    private List<View.Place> places(View.@Nullable Place[] kept) {
        List<View.Place> places = new ArrayList<>();
        for (int number = 0; number < kept.length; number++) {
            if (kept[number] == null && (Sight.screened(state, viewer, number) || holdsSomethingVisible(number))) {
                kept[number] = place(number);
            }
            if (kept[number] != null) {
                places.add(kept[number]);
            }
        }
        return List.copyOf(places);
    }

    private boolean holdsSomethingVisible(int place) {
        int piece = display.layout.bottom(place);
        while (piece >= 0 && Sight.isInvisible(state, viewer, piece)) {
            piece = display.layout.above(piece);
        }
        return piece >= 0;
    }

    private View.Place place(int number) {
        ModuleIndex.Place place = catalog.places.get(number);
        boolean screened = Sight.screened(state, viewer, number);
        int[] stack = screened
                ? new int[0]
                : IntStream.of(display.layout.at(number))
                        .filter(piece -> !Sight.isInvisible(state, viewer, piece))
                        .toArray();
        List<View.Piece> pieces = IntStream.of(stack)
                .filter(piece -> moment.memory(viewer).handle(piece) != 0)
                .mapToObj(piece -> names.piece(
                        piece,
                        pose -> table == null || !Sight.knows(state, viewer, piece) ? pose : table.of(piece, pose)))
                .toList();
        Map<String, Integer> backs = new TreeMap<>();
        IntStream.of(stack)
                .filter(piece -> moment.memory(viewer).handle(piece) == 0)
                .forEach(piece -> backs.merge(
                        catalog.collection(state.stacks.get(piece, PieceArrays.KIND))
                                .id(),
                        1,
                        Integer::sum));
        return new View.Place(
                place.id(),
                place.role(),
                names.name(ModuleVocabulary.SPACE, number),
                catalog.seatId(place.owner()),
                screened,
                pieces,
                stack.length - pieces.size(),
                Collections.unmodifiableMap(backs));
    }

    /** Sorted by name, since the pieces' own order would tell what they are. */
    private Map<String, Object> variables() {
        Map<String, Object> seen = new TreeMap<>();
        ValueCoding values = new ValueCoding(state.variant.vocabulary());
        List<Variable> all = state.variant.program().variables();
        for (Variable variable :
                all.stream().filter(each -> !each.name().startsWith("_")).toList()) {
            Type.Id holder = variable.holder();
            boolean alone = variable.pack().isEmpty()
                    || all.stream()
                                    .filter(each -> each.name().equals(variable.name())
                                            && Objects.equals(each.holder(), holder))
                                    .count()
                            == 1;
            String name = (alone ? "" : variable.pack() + ":") + variable.name();
            for (int thing = 0; thing < things(state, variable); thing++) {
                Object held = state.get(variable, thing);
                boolean telling =
                        holder == null || holder.equals(Type.SEAT) || !Objects.deepEquals(held, variable.initial());
                Object value = telling && Sight.sees(state, viewer, variable, thing)
                        ? values.plain(held, variable.type(), names)
                        : null;
                if (value != null) {
                    seen.put(holder == null ? name : values.plain(thing, holder, names) + "." + name, value);
                }
            }
        }
        return seen;
    }

    /** How many values a variable has. The maps' grounds are left out, as the first format of saves has none. */
    static int things(State state, Variable variable) {
        Type.Id holder = variable.holder();
        return holder == null
                ? 1
                : holder.equals(Type.PIECE)
                        ? state.stacks.count()
                        : holder.equals(ModuleVocabulary.SPACE)
                                ? state.catalog.firstGround
                                : state.variant.vocabulary().count(holder);
    }
}
