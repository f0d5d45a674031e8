package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.rules.run.MachineOps;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/** The builtins of the hook {@code displayed}, and what they gather for one viewer. Elsewhere they are a fault. */
final class DisplayBuiltins {
    /** Keeps what a rule can have drawn in step with what it can log. */
    private static final int COST = 200;

    private static final int MOST_FAULTS = 5;

    /** Where the pieces are to be drawn. */
    final PieceArrays layout;

    private final ViewerNames names;
    private final ViewerMemory memory;
    private final List<String> status = new ArrayList<>();
    private final List<Display.Mark> marks = new ArrayList<>();
    private final List<String> highlighted = new ArrayList<>();
    private final List<Display.Side> sides = new ArrayList<>();
    private final List<Display.Tint> overlays = new ArrayList<>();
    private Display.@Nullable Stage stage;

    /** Runs the hook on a copy, so that it can change nothing. A fault in it is shown, and the game goes on. */
    DisplayBuiltins(Moment moment, int viewer, ViewerNames names) {
        this(moment, viewer, names, new State(moment.state));
    }

    private DisplayBuiltins(Moment moment, int viewer, ViewerNames names, State copy) {
        this.names = names;
        memory = moment.memory(viewer);
        layout = new PieceArrays(moment.state.stacks);
        copy.display = this;
        try {
            copy.call("displayed", viewer, false);
        } catch (RuleFault fault) {
            status.add(fault.problem().toString());
        }
    }

    /** Has an onlooker follow what the hook reads to draw a viewer's display. */
    static <T extends Onlooker> T follow(Moment moment, int viewer, Function<State, T> onlooker) {
        State copy = new State(moment.state);
        T reads = onlooker.apply(copy);
        copy.onlooker = reads;
        new DisplayBuiltins(moment, viewer, moment.names(viewer, ""), copy);
        return reads;
    }

    /** Whether a viewer's display draws on a secret in a way that it did not before. */
    static boolean tellsMore(Supplier<Moment> before, Moment after, int viewer) {
        Function<Moment, Display> drawn = moment -> new DisplayBuiltins(moment, viewer, moment.names(viewer, ""))
                .display(new ExplainedActions(moment, Sight.SPECTATOR, ""));
        Predicate<Moment> secret = moment ->
                follow(moment, viewer, copy -> new ReadWatch(copy, viewer)).hasReadASecret();
        return secret.test(after)
                && !(secret.test(before.get()) && drawn.apply(before.get()).equals(drawn.apply(after)));
    }

    /** Shows the first few faults of the table's formulas. */
    void fault(RuleFault fault) {
        if (status.size() < MOST_FAULTS && !status.contains(fault.problem().toString())) {
            status.add(fault.problem().toString());
        }
    }

    Display display(ExplainedActions actions) {
        List<Display.Withheld> withheld = actions.withheld();
        return new Display(
                Stream.concat(status.stream(), actions.faults().stream().distinct())
                        .toList(),
                List.copyOf(marks),
                List.copyOf(highlighted),
                stage == null ? null : new Display.Stage(stage.title(), stage.space(), List.copyOf(sides)),
                List.copyOf(overlays),
                withheld);
    }

    private static DisplayBuiltins of(State state) {
        DisplayBuiltins display = state.display;
        if (display == null) {
            throw new RuleFault(say("this only draws, so it belongs in \"on displayed(viewer):\""));
        }
        state.spend(COST);
        return display;
    }

    private IntStream inSight(int[] pieces) {
        return IntStream.of(pieces).filter(piece -> piece >= 0 && memory.handle(piece) != 0);
    }

    private String space(int place) {
        return names.id(ModuleVocabulary.SPACE, place);
    }

    @Builtin("status(text)")
    static void status(int[] text, State state) {
        DisplayBuiltins display = of(state);
        display.status.add(display.names.text(text));
    }

    @Builtin("mark(space, seat)")
    static void held(int place, int seat, State state) {
        DisplayBuiltins display = of(state);
        display.marks.add(new Display.Mark(
                display.space(place), null, state.catalog.seatId(seat), "", display.names.name(Type.SEAT, seat)));
    }

    @Builtin("mark(space, seat?, text, text)")
    static void badge(int place, int seat, int[] symbol, int[] text, State state) {
        DisplayBuiltins display = of(state);
        display.marks.add(new Display.Mark(
                display.space(place),
                null,
                state.catalog.seatId(seat),
                display.names.text(symbol),
                display.names.text(text)));
    }

    @Builtin("mark(link, text, text)")
    static void sign(int link, int[] symbol, int[] text, State state) {
        DisplayBuiltins display = of(state);
        int[] ends = state.catalog.board.ends;
        display.marks.add(new Display.Mark(
                display.space(ends[link ^ 1]),
                display.space(ends[link]),
                null,
                display.names.text(symbol),
                display.names.text(text)));
    }

    @Builtin("overlay(text, seat?, [space], text)")
    static void overlay(int[] name, int seat, int[] places, int[] legend, State state) {
        DisplayBuiltins display = of(state);
        state.spend(20 * places.length);
        display.overlays.add(new Display.Tint(
                display.names.text(name),
                state.catalog.seatId(seat),
                IntStream.of(places)
                        .map(MachineOps::some)
                        .distinct()
                        .mapToObj(display::space)
                        .toList(),
                display.names.text(legend)));
    }

    @Builtin("highlight([piece])")
    static void highlight(int[] pieces, State state) {
        DisplayBuiltins display = of(state);
        state.spend(COST * pieces.length);
        display.inSight(pieces).forEach(piece -> display.highlighted.add(display.names.handle(piece)));
    }

    @Builtin("stage(space, text)")
    static void stage(int place, int[] title, State state) {
        DisplayBuiltins display = of(state);
        display.stage = new Display.Stage(display.names.text(title), display.space(place), List.of());
    }

    @Builtin("stage(seat, [piece], text)")
    static void side(int seat, int[] pieces, int[] text, State state) {
        DisplayBuiltins display = of(state);
        state.spend(COST * pieces.length);
        display.sides.add(new Display.Side(
                state.catalog.seats.get(seat),
                display.names.text(text),
                display.inSight(pieces).mapToObj(display.names::piece).toList()));
    }

    @Builtin("draw_in(piece, space)")
    static void drawIn(int piece, int place, State state) {
        DisplayBuiltins display = of(state);
        display.inSight(new int[] {piece}).forEach(seen -> display.layout.moveToTop(seen, place));
    }
}
