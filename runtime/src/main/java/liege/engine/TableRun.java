package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import liege.model.Automation.Reaction;
import liege.model.Automation.Reaction.Timing;
import liege.model.CommandScript;
import liege.model.Handling;
import liege.model.TableFormula;
import liege.model.Trait;
import liege.rules.run.EntryCalls;
import liege.rules.type.RuleFault;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** Runs the table's commands, buttons and reactions for one seat. Their formulas and effects are compiled with the rules. */
final class TableRun {
    private static final int DEEPEST = 100;
    private static final int COMMAND_COST = 100;
    private static final int LINE_COST = 2_000;

    final State state;
    final TableAccess hand;
    final TableValues values;

    /** What the player has answered. */
    List<String> answers = List.of();

    /** The piece that the player has picked, or -1. */
    int chosen = -1;

    /** Whether the lines of commands and reactions stay out of the log. */
    boolean muted;

    private final FreeTableFacts facts;
    private final EntryCalls calls;
    private final List<String> under = new ArrayList<>();

    /** How each piece was when the command that it is carrying out reached it. */
    private final Map<Integer, TableValues.Lying> began = new HashMap<>();

    private int depth;
    private int lines;

    private TableRun(TableAccess hand) {
        this.hand = hand;
        state = hand.state;
        facts = state.catalog.furniture();
        values = new TableValues(this);
        calls = new EntryCalls(state);
    }

    /** Does something with a run, in which the hand's seat is the player. */
    static <T> T with(TableAccess hand, Function<TableRun, T> work) {
        State state = hand.state;
        TableRun outer = state.run;
        Variable player = state.variant.player();
        Object before = state.get(player, 0);
        state.run = new TableRun(hand);
        state.set(player, 0, hand.seat);
        try {
            return work.apply(state.run);
        } finally {
            state.run = outer;
            state.set(player, 0, before);
        }
    }

    /** Lends a builtin the run that is under way, or else one on behalf of the rules. */
    static <T> T of(State state, Function<TableRun, T> work) {
        if (state.run != null) {
            return work.apply(state.run);
        }
        int player = (Integer) state.get(state.variant.player(), 0);
        return with(new TableAccess(state, Math.max(0, player), new ViewerMemory(), ""), work);
    }

    /** Starts from outside the rules, with a budget of its own. A fault names the commands that were under way. */
    static void start(TableAccess hand, Consumer<TableRun> work) {
        with(hand, run -> {
            try {
                run.calls.budgeted(() -> work.accept(run));
            } catch (RuleFault fault) {
                throw run.under.isEmpty() ? fault : fault.within(run.trail());
            }
            return run;
        });
    }

    private String trail() {
        return say(
                "under {0}",
                String.join(" > ", under.stream().distinct().limit(6).toList()));
    }

    Trait trait(int piece) {
        return facts.trait(state.stacks.get(piece, PieceArrays.KIND));
    }

    private int entry(TableFormula formula) {
        if (++depth > DEEPEST) {
            throw new RuleFault(say("this never ends: commands or values call each other more than {0} deep", DEEPEST));
        }
        return state.variant.program().question(formula.key());
    }

    int number(TableFormula formula, int piece) {
        try {
            return calls.evaluate(entry(formula), piece);
        } finally {
            depth--;
        }
    }

    int[] text(TableFormula formula, int piece) {
        number(formula, piece);
        return calls.evaluated();
    }

    private boolean holds(@Nullable TableFormula condition, int piece) {
        return condition == null || number(condition, piece) != 0;
    }

    /** Whether a condition holds as far as a viewer can tell. If it turns on a secret, the answer is the one given. */
    boolean seems(@Nullable TableFormula condition, int piece, int viewer, boolean inDoubt) {
        return condition == null
                ? inDoubt
                : values.readBy(viewer, unused -> false, () -> holds(condition, piece))
                        .orElse(inDoubt);
    }

    /** Why a viewer cannot choose a command; nothing if it can. */
    Optional<Bar> bar(Trait.Command command, int piece, int viewer) {
        CommandScript script = command.script();
        Bar bar = null;
        chosen = piece;
        for (Reaction reaction : piece < 0 ? List.<Reaction>of() : reactions(piece, command.id())) {
            if (reaction.timing() == Timing.COMMAND) {
                break;
            } else if (reaction.timing() == Timing.BAN
                    && (bar == null || reaction.hides())
                    && (reaction.when() == null || seems(reaction.when(), piece, viewer, false))) {
                bar = new Bar(reaction.hides(), reaction.reason());
            }
        }
        if (seems(script.hidden(), piece, viewer, false)) {
            return Optional.of(new Bar(true, ""));
        }
        return bar != null || seems(script.when(), piece, viewer, true) || values.missed
                ? Optional.ofNullable(bar)
                : Optional.of(new Bar(false, script.reason()));
    }

    /** What keeps a command from being chosen. */
    record Bar(boolean hides, String reason) {}

    List<Reaction> reactions(int piece, String command) {
        return facts.script(state.stacks.get(piece, PieceArrays.KIND)).reactions(command);
    }

    /** Refuses a move by hand that a ban forbids. */
    void requireMovable(int piece) {
        for (Reaction ban :
                Sight.knows(state, hand.seat, piece) ? trait(piece).automation().reactions() : List.<Reaction>of()) {
            if (ban.timing() == Timing.HOLD && (ban.when() == null || seems(ban.when(), piece, hand.seat, false))) {
                throw hand.refuseAs(ban.reason());
            }
        }
    }

    /** A command that the player has chosen. If it says nothing of itself, the log gives its name. */
    void choose(Trait.Command command, int piece) {
        int before = lines;
        chosen = piece;
        TableLog log = piece >= 0 && trait(piece).automation().scripted() ? null : new TableLog(hand);
        boolean told = hand.told;
        hand.scripted |= log == null;
        hand.told = false;
        if (piece < 0) {
            press(command);
        } else {
            if (log == null) {
                new PieceCarrier(hand).bringForward(piece);
            }

            send(piece, command.id());
        }
        if (log != null && lines == before && !hand.told && command.script().log() == null) {
            if (piece < 0) {
                log.tell("{0}: {1}", TableLog.named(command.name()));
            } else {
                log.confide(new int[] {piece}, "{0}: {2}, {1}", TableLog.named(command.name()));
            }
        }
        hand.told |= told;
    }

    void press(Trait.Command button) {
        state.spend(COMMAND_COST);
        under.add(button.id());
        own(button, -1);
        under.remove(under.size() - 1);
    }

    /** Passes a command down a piece's reactions, and back up those that it reached. */
    void send(int piece, String command) {
        int kind = state.stacks.get(piece, PieceArrays.KIND);
        if (facts.mayAnswer(kind, command)) {
            state.kindOf(piece);
        }
        List<Reaction> reactions = reactions(piece, command);
        state.spend(COMMAND_COST + reactions.size());
        if (reactions.isEmpty()) {
            return;
        }
        about(piece, command, TableValues.Lying.of(piece, state), () -> {
            boolean done = false;
            int reached = 0;
            for (; reached < reactions.size(); reached++) {
                Reaction reaction = reactions.get(reached);
                if (reaction.timing() == Timing.BAN && holds(reaction.when(), piece)) {
                    break;
                } else if (reaction.timing() == Timing.BEFORE) {
                    react(reaction, piece);
                } else if (reaction.timing() == Timing.COMMAND && !done) {
                    done = true;
                    trait(piece).command(command).ifPresent(found -> own(found, piece));
                }
            }
            while (--reached >= 0) {
                if (reactions.get(reached).timing() == Timing.AFTER) {
                    react(reactions.get(reached), piece);
                }
            }
        });
    }

    private void about(int piece, String name, TableValues.Lying before, Runnable work) {
        boolean outermost = began.putIfAbsent(piece, before) == null;
        under.add(name);
        work.run();
        under.remove(under.size() - 1);
        if (outermost) {
            began.remove(piece);
        }
    }

    /** How a piece was when its present command reached it. */
    TableValues.Lying began(int piece) {
        TableValues.Lying known = began.get(piece);
        return known == null ? TableValues.Lying.of(piece, state) : known;
    }

    private void own(Trait.Command command, int piece) {
        CommandScript script = command.script();
        boolean acts = script.effects() != null
                || script.log() != null
                || !command.steps().isEmpty();
        if (!acts || !holds(script.when(), piece)) {
            return;
        }
        boolean quiet = hand.quiet;
        hand.quiet |=
                script.log() != null || (piece >= 0 && trait(piece).automation().scripted());
        int[] pieces = {piece};
        for (Handling step : command.steps()) {
            int[] left = new FreeTableActions(hand).step(pieces, step.answered(answers));
            pieces = left.length == 0 ? pieces : left;
        }
        perform(script.effects(), piece);
        hand.quiet = quiet;
        report(script.log(), piece);
    }

    /** The reactions of a piece to what a player has done with it. */
    void react(int piece, Timing timing, TableValues.Lying before) {
        chosen = piece;
        if (facts.mayReact(state.stacks.get(piece, PieceArrays.KIND), timing)) {
            state.kindOf(piece);
        }
        about(
                piece,
                timing.name().toLowerCase(Locale.ROOT),
                before,
                () -> trait(piece).automation().reactions().stream()
                        .filter(reaction -> reaction.timing() == timing)
                        .forEach(reaction -> react(reaction, piece)));
    }

    /** The table's own reactions. */
    void react(Timing timing) {
        state.catalog.module.table().script().reactions().stream()
                .filter(reaction -> reaction.timing() == timing)
                .forEach(reaction -> react(reaction, -1));
    }

    private void react(Reaction reaction, int piece) {
        under.add(reaction.id());
        if (holds(reaction.when(), piece)) {
            boolean quiet = hand.quiet;
            hand.quiet |= reaction.log() != null
                    || (piece >= 0 && trait(piece).automation().scripted());
            perform(reaction.effects(), piece);
            hand.quiet = quiet;
            report(reaction.log(), piece);
        }
        under.remove(under.size() - 1);
    }

    /** Effects are the module's doing, so they reach what the seat itself may not touch. */
    private void perform(@Nullable TableFormula effects, int piece) {
        if (effects != null) {
            boolean automatic = hand.automatic;
            hand.automatic = true;
            number(effects, piece);
            hand.automatic = automatic;
        }
    }

    /** The line is worked out for each reader, from what that reader sees now or saw when the command began. */
    void report(@Nullable TableFormula line, int piece) {
        if (line != null) {
            report(() -> text(line, piece), piece);
        }
    }

    /** A fixed piece, such as a button, is part of its map. What it reports is for all, even if the map is private. */
    private boolean isFitting(int piece) {
        return trait(piece).fixed()
                && trait(piece).automation().scripted()
                && values.pose(piece).onlyFor() == null;
    }

    private void report(Supplier<int[]> line, int piece) {
        State.Witness witness = state.witness;
        if (witness == null || muted) {
            return;
        }
        state.spend(LINE_COST);
        Map<Integer, int[]> worded = new HashMap<>();
        IntStream.range(Sight.SPECTATOR, state.catalog.seats.size()).forEach(viewer -> {
            IntPredicate saw = other -> began.containsKey(other) && began(other).wasSeenBy(viewer);
            boolean noticed = piece < 0
                    || viewer == hand.seat
                    || isFitting(piece)
                    || Sight.distinguishes(state, viewer, piece)
                    || began(piece).wasNoticedBy(viewer)
                    || (!Sight.isInvisible(state, viewer, piece)
                            && Sight.apparent(state, viewer, began(piece).place())
                                    != Sight.apparent(state, viewer, state.stacks.place(piece)));
            if (noticed) {
                values.readBy(viewer, saw, line)
                        .filter(text -> !TextBuiltins.string(text, state).isBlank())
                        .ifPresent(text -> worded.put(viewer, text));
            }
        });
        lines++;
        hand.toldAll |= worded.containsKey(Sight.SPECTATOR);
        if (!worded.isEmpty()) {
            witness.told(
                    worded::containsKey,
                    (names, spaces) -> names.text(worded.getOrDefault(names.viewer, new int[0]), spaces));
        }
    }
}
