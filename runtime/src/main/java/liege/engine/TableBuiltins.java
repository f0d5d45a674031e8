package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Handling;
import liege.model.Trait;
import liege.rules.run.TextTemplates;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;

/** The builtins with which formulas and rules read the free table's values, and take its actions. */
final class TableBuiltins {
    private static final int ACTION_COST = 1_000;

    /** Starts the names under which a piece stores its ties to others. */
    private static final String LINKS = "(links) ";

    private TableBuiltins() {}

    private static String string(int[] text, State state) {
        return TextBuiltins.string(text, state);
    }

    /** What the table would refuse a player is a fault in a rule. */
    static void act(State state, Consumer<TableRun> work) {
        TableRun.of(state, run -> {
            boolean automatic = run.hand.automatic;
            run.hand.automatic = true;
            try {
                work.accept(run);
            } catch (TableAccess.Stayed refused) {
                throw new RuleFault(String.valueOf(refused.getMessage()));
            }
            run.hand.automatic = automatic;
            return run;
        });
    }

    @Builtin("[](piece?, text) -> text")
    static int[] value(int piece, int[] name, State state) {
        return TextBuiltins.text(TableRun.of(state, run -> run.values.of(piece, string(name, state))), state);
    }

    @Builtin("table_value(text) -> text")
    static int[] tableValue(int[] name, State state) {
        return value(-1, name, state);
    }

    @Builtin("local_value(text, text, text) -> text")
    static int[] localValue(int[] map, int[] zone, int[] name, State state) {
        return TextBuiltins.text(
                TableRun.of(
                        state, run -> run.values.ofTable(string(map, state), string(zone, state), string(name, state))),
                state);
    }

    @Builtin("has_value(piece, text) -> bool")
    static boolean has(int piece, int[] name, State state) {
        return TableRun.of(state, run -> run.values.own(piece, string(name, state)) != null);
    }

    @Builtin("value_before(piece, text) -> text")
    static int[] before(int piece, int[] name, State state) {
        return TextBuiltins.text(
                TableRun.of(state, run -> run.values.as(run.began(piece), piece, string(name, state))), state);
    }

    @Builtin("value_at_last_place(piece, text) -> text")
    static int[] atLastPlace(int piece, int[] name, State state) {
        return TextBuiltins.text(
                TableRun.of(state, run -> run.values.atItsLastPlace(piece, string(name, state))), state);
    }

    @Builtin(value = "store_value(piece, text, text)", changes = true)
    static void store(int piece, int[] name, int[] text, State state) {
        act(state, run -> run.values.store(piece, string(name, state), string(text, state)));
    }

    @Builtin(value = "step_value(piece, text, int)", changes = true)
    static void step(int piece, int[] name, int by, State state) {
        act(state, run -> run.values.add(piece, string(name, state), by));
    }

    @Builtin(value = "store_table_value(text, text, text, text)", changes = true)
    static void storeForTable(int[] map, int[] zone, int[] name, int[] text, State state) {
        act(
                state,
                run -> run.values.storeForTable(
                        string(map, state), string(zone, state), string(name, state), string(text, state)));
    }

    @Builtin(value = "step_table_value(text, text, text, int)", changes = true)
    static void stepForTable(int[] map, int[] zone, int[] name, int by, State state) {
        act(state, run -> run.values.addForTable(string(map, state), string(zone, state), string(name, state), by));
    }

    /** Only the values that both kinds have. */
    @Builtin(value = "copy_values(piece, piece)", changes = true)
    static void copy(int from, int to, State state) {
        act(
                state,
                run -> run.trait(to).automation().values().stream()
                        .filter(value -> value.formula() == null
                                && run.values.pose(from).values().containsKey(value.name()))
                        .forEach(value -> run.values.store(to, value.name(), run.values.of(from, value.name()))));
    }

    /** Those in play that a piece is tied to under a name. */
    @Builtin("linked(piece, text) -> [piece]")
    static int[] linked(int piece, int[] name, State state) {
        String stored = TableRun.of(
                state,
                run -> run.values.isSeen(piece)
                        ? run.values.pose(piece).values().getOrDefault(LINKS + string(name, state), "")
                        : "");
        if (!stored.isEmpty()) {
            state.kindOf(piece);
        }
        state.spend(stored.length());
        return Stream.of(stored.split(" ", -1))
                .filter(word -> word.matches("\\d{1,9}"))
                .mapToInt(Integer::parseInt)
                .filter(other -> other < state.stacks.count()
                        && TablePlaces.inPlay(other, state)
                        && TableRun.of(state, run -> run.values.isNoticed(other)))
                .toArray();
    }

    @Builtin(value = "link(piece, text, [piece])", changes = true)
    static void link(int piece, int[] name, int[] others, State state) {
        act(
                state,
                run -> run.values.store(
                        piece,
                        LINKS + string(name, state),
                        IntStream.of(others)
                                .distinct()
                                .mapToObj(String::valueOf)
                                .collect(Collectors.joining(" "))));
    }

    /** No other piece has it. It could tell one hidden piece from another, so it is as secret as the face. */
    @Builtin(value = ".serial(piece) -> int", secret = true)
    static int serial(int piece, State state) {
        state.kindOf(piece);
        return piece;
    }

    /** The table keeps the latest among its values, after its number. */
    @Builtin(value = "play_sound(text, bool)", changes = true)
    static void sound(int[] file, boolean toAll, State state) {
        act(
                state,
                run -> run.values.storeForTable(
                        "",
                        "",
                        soundKey(toAll, run.hand.seat),
                        (lastSound(state, toAll, run.hand.seat)
                                                .map(Tabletop.Sound::number)
                                                .orElse(0)
                                        + 1) + " " + string(file, state)));
    }

    private static String soundKey(boolean toAll, int seat) {
        return toAll ? "(sound)" : "(sound) " + seat;
    }

    static Optional<Tabletop.Sound> lastSound(State state, boolean toAll, int seat) {
        return Optional.ofNullable(state.felt)
                .map(felt -> felt.values.get(soundKey(toAll, seat)))
                .map(stored -> stored.split(" ", 2))
                .map(parts -> new Tabletop.Sound(TextBuiltins.number(parts[0]), toAll, parts[parts.length - 1]));
    }

    @Builtin(".angle(piece) -> int")
    static int angle(int piece, State state) {
        return TableRun.of(state, run -> run.values.pose(piece).angle());
    }

    @Builtin(".marked(piece) -> bool")
    static boolean marked(int piece, State state) {
        return TableRun.of(state, run -> run.values.pose(piece).moved());
    }

    @Builtin(".face_down(piece) -> bool")
    static boolean faceDown(int piece, State state) {
        return TableRun.of(state, run -> run.values.isDown(piece));
    }

    @Builtin(".invisible(piece) -> bool")
    static boolean invisible(int piece, State state) {
        return TableRun.of(state, run -> run.values.pose(piece).onlyFor() != null);
    }

    /** Whether it is face down, and the player may not look at it. */
    @Builtin(".kept_by_another(piece) -> bool")
    static boolean keptByAnother(int piece, State state) {
        return TableRun.of(
                state,
                run -> FaceVisibility.keeper(state.stacks, piece) >= 0 && !Sight.knows(state, run.hand.seat, piece));
    }

    /** Whether the player has given it the command that is under way, or is looking at its menu. */
    @Builtin(".chosen(piece) -> bool")
    static boolean chosen(int piece, State state) {
        return state.run != null && state.run.chosen == piece;
    }

    /** Refuses the whole action. Where a formula is only looked at, it gives an empty text. */
    @Builtin("give_up(text) -> text")
    static int[] giveUp(int[] reason, State state) {
        if (state.run == null || !state.run.values.hasReader()) {
            throw new RuleFault(string(reason, state));
        }
        return new int[0];
    }

    /** Whether whoever the formula is worked out for sees its face. */
    @Builtin(".in_sight(piece) -> bool")
    static boolean inSight(int piece, State state) {
        return TableRun.of(state, run -> run.values.isSeen(piece));
    }

    @Builtin(value = ".label(piece) -> text", secret = true)
    static int[] label(int piece, State state) {
        state.kindOf(piece);
        return TextBuiltins.text(
                TableRun.of(state, run -> run.values.pose(piece).label()), state);
    }

    /** The first is 1. */
    @Builtin("answer_to(int) -> text")
    static int[] answer(int number, State state) {
        List<String> answers = state.run == null ? List.of() : state.run.answers;
        return TextBuiltins.text(number < 1 || number > answers.size() ? "" : answers.get(number - 1), state);
    }

    /** How often the turn marker has been moved on. */
    @Builtin("table_turn() -> int")
    static int turn(State state) {
        return state.felt == null ? 0 : state.felt.turn;
    }

    /** Unlike roll(), it can stand in a formula. Where that is only looked at, it gives the least. */
    @Builtin("random_between(int, int) -> int")
    static int random(int least, int most, State state) {
        boolean acting = state.run != null && state.witness != null && !state.run.values.hasReader();
        return acting && most > least
                ? least + state.rolling().nextInt((int) Math.min(Integer.MAX_VALUE, most - (long) least + 1))
                : least;
    }

    @Builtin(value = "give_command(piece, text)", changes = true)
    static void command(int piece, int[] id, State state) {
        act(state, run -> run.send(piece, string(id, state)));
    }

    /** It lasts no longer than the action. */
    @Builtin(value = "keep_quiet(bool)", changes = true)
    static void quiet(boolean quiet, State state) {
        act(state, run -> run.muted = quiet);
    }

    @Builtin(value = "press_button(text)", changes = true)
    static void press(int[] id, State state) {
        List<Trait.Command> buttons = state.catalog.module.table().script().buttons();
        act(
                state,
                run -> run.press(buttons.get(run.hand.among(
                        string(id, state),
                        buttons.stream().map(Trait.Command::id).toList()))));
    }

    /** In an action, things go by their ids. */
    private static String action(int[] text, State state) {
        state.spend(ACTION_COST);
        ViewerNames names = new ViewerNames(state, Sight.SPECTATOR, new ViewerMemory(), List.of(), "");
        return ActionCodec.tidy(state.variant.program().texts().say(text, new TextTemplates.Wording() {
            @Override
            public String name(Type type, int number) {
                return names.id(type, number);
            }

            @Override
            public String translate(String written) {
                return written;
            }
        }));
    }

    /** Gives the piece that further steps are for, which after "replace" or "clone" is the new one. */
    @Builtin(value = "table_step(piece, text) -> piece", changes = true)
    static int step(int piece, int[] text, State state) {
        String written = action(text, state);
        Handling step = Handling.read(written)
                .orElseThrow(() -> new RuleFault(say("\"{0}\" is not a step of the free table", written)));
        int[] next = {piece};
        act(state, run -> {
            run.hand.newest = -1;
            new FreeTableActions(run.hand).step(new int[] {piece}, step.answered(run.answers));
            next[0] = run.hand.newest < 0 ? piece : run.hand.newest;
        });
        return next[0];
    }

    @Builtin(value = "table_action(text)", changes = true)
    static void perform(int[] text, State state) {
        act(state, run -> new FreeTableActions(run.hand).act(action(text, state)));
    }
}
