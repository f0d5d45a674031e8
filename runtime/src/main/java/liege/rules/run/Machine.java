package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import java.util.Objects;
import liege.rules.type.ListedOption;
import liege.rules.type.RuleFault;
import liege.rules.type.Tracer;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import liege.rules.type.Verb;
import org.jspecify.annotations.Nullable;

/**
 * The running state of compiled rules: their variables and the frames of the functions that wait, in flat arrays. The
 * engine extends it with the pieces. After a {@link RuleFault} it is half changed, and must be thrown away.
 */
public abstract class Machine {
    /** The steps that rules may take between two decisions. */
    public static final int STEPS = 20_000_000;

    private static final int LONGEST_LIST = 100_000;
    private static final int MOST_STORED = 4_000_000;
    public static final int RELIST = -1;

    /** Unwinds the rules when the game ends or a refusal has been found. */
    static final class Halt extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Halt() {
            super(null, null, false, false);
        }
    }

    /** An action that was tried and is not on offer. */
    public interface Attempt {
        /** Its arguments, if it has this verb and they can be read as these types. */
        Object @Nullable [] as(Verb verb);
    }

    private static final Object[] NO_VALUES = {};
    static final int[] EMPTY = {};

    final Program program;
    final Fibers fibers;
    final IntStack scratch = new IntStack(4 * LONGEST_LIST, () -> say("a list grew too long"));
    final ListIndex lists = new ListIndex();
    int[] cells = EMPTY;
    int[][] arrays = {};
    int stored;
    int fuel = STEPS;
    int fuelBeforeListing;

    /** The steps paid since the last decision for work that is done only when people watch. */
    int excused;

    int depth;
    Fiber current;

    /** The one being written, if any, which spares each option a look at {@link #current}. */
    OptionList menu = OptionList.UNUSED;

    boolean suspended;
    boolean listing;

    /** Whose options are being listed, or -1 while that is worked out; and whether it is passed over if it has none. */
    int listedFor;

    boolean skippable;

    /** How often a seat has been passed over for want of an option, since this copy was made. */
    public int passedOver;

    boolean movedOn;

    /** Options on the menu that are not decisions, less decisions that were left off it. */
    int spare;

    int chosen = RELIST;
    int result;
    int[] arrayResult = EMPTY;
    Object[] supplied = NO_VALUES;

    @Nullable
    Attempt attempt;

    /** Whether people are watching: if not, there is no log, no note, no convenience and no open option. */
    boolean watched;

    /** Copies have none. */
    public @Nullable Tracer tracer;

    private boolean tidying;

    protected Machine(Program program, boolean watched) {
        this.program = program;
        this.watched = watched;
        fibers = new Fibers();
        current = new Fiber(0);
    }

    protected Machine(Machine other) {
        program = other.program;
        cells = other.cells.clone();
        arrays = other.arrays.clone();
        stored = other.stored;
        watched = other.watched;
        fibers = new Fibers(other.fibers);
        current = running() ? fibers.all[0] : new Fiber(0);
    }

    /** A rule wrote in the log, for one seat or with -1 for all. */
    protected abstract void logged(int[] text, int seat);

    /** A rule read a variable that not everybody sees. */
    protected abstract void peeked(Variable variable, int thing);

    /** From now until {@link #endTrial}, nothing that happens is seen or kept. Trials nest. */
    protected abstract void beginTrial();

    protected abstract void endTrial();

    /** Gives the variables the values that they have in a copy, which must not be used again. */
    protected final void takeVariables(Machine copy) {
        cells = copy.cells;
        arrays = copy.arrays;
        stored = copy.stored;
    }

    /** Gives every variable its starting value. */
    protected final void initialise(Vocabulary vocabulary) {
        makeRoom(vocabulary.count(Type.PIECE));
        for (Variable variable : program.storage.variables) {
            Type.Id holder = variable.holder();
            // Room is made as zeros.
            int things = variable.initial().equals(0) ? 0 : holder == null ? 1 : vocabulary.count(holder);
            for (int thing = 0; thing < things; thing++) {
                set(variable, thing, variable.initial());
            }
        }
        program.storage.presets.forEach(preset -> set(preset.variable(), preset.thing(), preset.value()));
    }

    /** Gives the newest piece its variables. */
    protected final void initialisePiece(int piece) {
        makeRoom(piece + 1);
        for (Variable variable : program.storage.variables) {
            if (Type.PIECE.equals(variable.holder())) {
                set(variable, piece, variable.initial());
            }
        }
    }

    private void makeRoom(int pieces) {
        if (program.storage.size(false, pieces) + program.storage.size(true, pieces) > MOST_STORED) {
            throw new RuleFault(say("the variables take too much memory"));
        }
        int had = arrays.length;
        cells = Arrays.copyOf(cells, (int) Math.max(cells.length, program.storage.size(false, pieces)));
        arrays = Arrays.copyOf(arrays, (int) Math.max(had, program.storage.size(true, pieces)));
        Arrays.fill(arrays, had, arrays.length, EMPTY);
        spend((cells.length + arrays.length) / 16);
    }

    public final Object get(Variable variable, int thing) {
        int at = variable.base() + thing * variable.stride();
        return variable.type().isArray() ? arrays[at] : (Object) cells[at];
    }

    public final void set(Variable variable, int thing, Object value) {
        int at = variable.base() + thing * variable.stride();
        if (value instanceof int[] array) {
            store(at, array);
        } else {
            cells[at] = (Integer) value;
        }
    }

    final void store(int at, int[] array) {
        stored += array.length - arrays[at].length;
        if (stored > MOST_STORED) {
            throw new RuleFault(say("the lists in variables take too much memory"));
        }
        arrays[at] = array;
    }

    /** Pays for work out of the budget. */
    public final void spend(int steps) {
        fuel -= steps;
        if (fuel < 0) {
            throw Overruns.endless();
        }
    }

    /** Pays for a list of this length. */
    public final void allocate(int length) {
        if (length > LONGEST_LIST) {
            throw Overruns.longList(LONGEST_LIST);
        }
        spend(length >> 1);
    }

    /**
     * Whether what the rules read now could make a difference to a viewer. Listing another seat's options cannot, once it
     * is certain that that seat will be asked.
     */
    public final boolean concerns(int viewer) {
        return !listing || listedFor < 0 || listedFor == viewer || decidesWhetherAsked(viewer);
    }

    /** Whether the rules are finding out if a seat other than the viewer is to be asked at all. */
    public final boolean decidesWhetherAsked(int viewer) {
        return listing && listedFor >= 0 && listedFor != viewer && skippable && menu.count() <= spare;
    }

    /** Whether every variable is as in another machine of the same program. */
    public final boolean hasVariablesOf(Machine other) {
        return Arrays.equals(cells, other.cells) && Arrays.deepEquals(arrays, other.arrays);
    }

    /** How many options have been listed so far. */
    public final int listed() {
        return menu.count();
    }

    /** Whether the rules are running a convenience. */
    protected final boolean tidying() {
        return tidying;
    }

    /** Stops the rules for good. Throw what it returns. */
    protected final RuntimeException halt() {
        fibers.clear();
        return new Halt();
    }

    /** Runs {@code game()} up to its first decision. */
    public final void begin() {
        current = new Fiber(0);
        current.stack.add(Objects.requireNonNull(program.entries.get("game")));
        fibers.add(0, current);
        run(current, RELIST);
    }

    /** Runs one of the engine's hooks, which cannot wait. Unless the game is to go on, it is given up first. */
    public final void call(String hook, int argument, boolean goOn) {
        if (!goOn) {
            fibers.clear();
        }
        Fiber aside = new Fiber(0);
        Integer entry = program.entries.get(hook);
        // An older save's rules may be older than the hook.
        if (entry != null) {
            aside.stack.add(argument);
            aside.stack.add(entry);
        }
        run(aside, RELIST);
    }

    /** Likewise for a hook without parameters, after which the game goes on. */
    public final void call(String hook) {
        Integer entry = program.entries.get(hook);
        if (entry != null) {
            Fiber aside = new Fiber(0);
            aside.stack.add(entry);
            run(aside, RELIST);
        }
    }

    /** What a hook that changes nothing says, given as many of two arguments as it takes. It says 0 if unfilled. */
    public final int answer(int question, int first, int second) {
        fuel = STEPS;
        excused = 0;
        if (question < 0) {
            return 0;
        }
        int arguments = program.waits.get(question).kept().size();
        for (int i = 0; i < arguments; i++) {
            current.stack.add(i == 0 ? first : second);
        }
        depth = 0;
        try {
            program.code.resume(question, this);
            return result;
        } catch (RuleFault fault) {
            throw fault.located(program.sources);
        } catch (StackOverflowError e) {
            throw RuleFault.tooDeep();
        }
    }

    /** How many numbers the variables take. */
    public final int size() {
        return cells.length + arrays.length;
    }

    /** Says whether people are watching, which takes effect when options are next listed. */
    public final void watch(boolean people) {
        watched = people;
    }

    /** Lists all options anew. */
    public final void relist() {
        run(new Fiber(0), RELIST);
    }

    public final boolean running() {
        return fibers.all.length > 0;
    }

    public final boolean asks(int seat) {
        return fibers.asking(seat) != null;
    }

    /** The first seat that is being asked, or -1 once the game is over. */
    public final int firstToAct() {
        return fibers.firstSeat();
    }

    /** A seat that is asked in several lines of play answers them in order. */
    private Fiber asked(int seat) {
        Fiber fiber = Objects.requireNonNull(fibers.asking(seat), "this seat is not being asked");
        return fiber.putOff ? catchUp(fiber) : fiber;
    }

    /** Lists the options that were put off. If that fails there are none, and the fault is met on the seat's turn. */
    private Fiber catchUp(Fiber fiber) {
        Fiber listed = new Fiber(fiber);
        fuel = STEPS;
        excused = 0;
        try {
            advance(listed, RELIST);
            fibers.all[fibers.indexOf(fiber)] = listed;
            return listed;
        } catch (RuleFault | StackOverflowError fault) {
            listing = false;
            fiber.menu.clear();
            return fiber;
        }
    }

    public final int[] prompt(int seat) {
        return asked(seat).prompt;
    }

    /** The text that goes with an option, which may be empty. */
    public final int[] note(int seat, int index) {
        return asked(seat).notes.getOrDefault(index, EMPTY);
    }

    public final int count(int seat) {
        Fiber fiber = fibers.asking(seat);
        return fiber == null ? 0 : (fiber.putOff ? catchUp(fiber) : fiber).menu.count();
    }

    public final ListedOption offer(int seat, int index) {
        Fiber fiber = asked(seat);
        int verb = fiber.menu.verb(index);
        return new ListedOption(program.verbs[verb], fiber.menu.values(index, program.listedSlots[verb]));
    }

    /** Whether these values for its open slots meet an option's condition. */
    public final boolean permits(int seat, int index, Object[] values) {
        int verb = point(seat, index, values);
        fuel = STEPS;
        listing = true;
        try {
            return program.code.permits(verb, this);
        } catch (RuleFault fault) {
            throw fault.located(program.sources);
        } finally {
            listing = false;
        }
    }

    public final void take(int seat, int index) {
        take(seat, index, NO_VALUES);
    }

    /** Takes an option, and runs the rules up to the next decision. */
    public final void take(int seat, int index, Object[] values) {
        int verb = point(seat, index, values);
        run(current, verb);
    }

    private int point(int seat, int index, Object[] values) {
        current = asked(seat);
        supplied = values;
        return current.menu.choose(Objects.checkIndex(index, current.menu.count()));
    }

    /** The rules' reason for not offering an action, or an empty text. It spoils the machine, so ask a copy. */
    public final int[] explain(int seat, Attempt tried) {
        attempt = tried;
        arrayResult = EMPTY;
        run(asked(seat), RELIST);
        return running() ? EMPTY : arrayResult;
    }

    /** How many steps of work the rules did when they last ran. */
    public final int worked() {
        return STEPS - fuel - excused;
    }

    private void run(Fiber first, int verb) {
        fuel = STEPS;
        excused = 0;
        try {
            boolean tidy = verb != RELIST && program.verbs[verb].convenience();
            if (tidy) {
                tidying = true;
                program.code.perform(verb, this);
                tidying = false;
            }
            advance(first, tidy ? RELIST : verb);
            if (attempt == null && !fibers.isOnlyAsking(first)) {
                settle(first);
            }
        } catch (Halt halt) {
            listing = false;
        } catch (RuleFault fault) {
            throw fault.located(program.sources);
        } catch (StackOverflowError e) {
            throw RuleFault.tooDeep();
        }
    }

    private void advance(Fiber fiber, int verb) {
        current = fiber;
        chosen = verb;
        fiber.seat = -1;
        fiber.stale = false;
        fiber.putOff = false;
        suspended = false;
        while (!suspended && fiber.stack.size > 0) {
            depth = 0;
            program.code.resume(fiber.stack.pop(), this);
        }
        if (!suspended) {
            fibers.remove(fiber);
        }
    }

    /** Runs every line of play that can go on, and brings the others' options up to date, until all wait. */
    private void settle(Fiber changed) {
        boolean bots = !watched && tracer == null;
        fibers.unsettle(changed);
        for (Fiber next = fibers.unsettled(bots); next != null; next = fibers.unsettled(bots)) {
            movedOn = next.seat < 0;
            advance(next, RELIST);
            if (movedOn) {
                fibers.unsettle(next);
            }
        }
    }
}
