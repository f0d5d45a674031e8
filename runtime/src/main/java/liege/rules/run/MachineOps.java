package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import liege.rules.type.RuleFault;

/** What compiled rules call on to keep to their budget, reach their variables and build lists. */
public final class MachineOps {
    private static final int DEEPEST_RECURSION = 200;
    private static final int LONGEST_TEXT = 2_000;
    private static final int LOG_STEPS = 2_000;

    private MachineOps() {}

    public static void tick(Machine machine) {
        machine.spend(1);
    }

    public static void pay(int steps, Machine machine) {
        machine.spend(steps);
    }

    public static void enter(Machine machine) {
        if (++machine.depth > DEEPEST_RECURSION) {
            throw new RuleFault(say("this function calls itself more than {0} deep", DEEPEST_RECURSION));
        }
    }

    public static void leave(Machine machine) {
        machine.depth--;
    }

    public static int some(int thing) {
        if (thing < 0) {
            throw none();
        }
        return thing;
    }

    private static RuleFault none() {
        return new RuleFault(
                say("the value at this column is None, where a piece, space or seat is needed; test for that first"));
    }

    /** Does nothing, so that the check has a call to hang a mark on. */
    public static int marked(int value) {
        return value;
    }

    public static int at(int[] table, int row) {
        return table[row];
    }

    /** Likewise for a thing that may be None, in one test. */
    public static int atSome(int[] table, int thing) {
        if (thing < 0 || thing >= table.length) {
            throw none();
        }
        return table[thing];
    }

    public static int atOrNone(int[] table, int row) {
        return row < 0 || row >= table.length ? -1 : table[row];
    }

    public static int[] row(int[][] table, int row) {
        return table[row];
    }

    public static int address(int thing, int stride, int base) {
        return base + stride * thing;
    }

    /** For a variable that not everybody sees. A space's is one while a screen stands round that space. */
    public static int secretAddress(int thing, int variable, int stride, int base, Machine machine) {
        if (machine.watched || machine.tracer != null) {
            machine.peeked(machine.program.storage.variables.get(variable), thing);
        }
        return address(thing, stride, base);
    }

    public static int cell(int address, Machine machine) {
        return machine.cells[address];
    }

    public static int[] arrayCell(int address, Machine machine) {
        return machine.arrays[address];
    }

    public static void setCell(int value, int address, Machine machine) {
        machine.cells[address] = value;
    }

    public static void setArrayCell(int[] value, int address, Machine machine) {
        machine.store(address, value);
    }

    public static int mark(Machine machine) {
        return machine.scratch.size;
    }

    public static void add(int item, Machine machine) {
        machine.scratch.add(item);
    }

    public static void addArray(int[] item, Machine machine) {
        machine.allocate(item.length);
        machine.scratch.add(item);
    }

    /** The list of all that was added since the mark. */
    public static int[] collect(int mark, Machine machine) {
        machine.allocate(machine.scratch.size - mark);
        return machine.scratch.cut(mark);
    }

    /** These four make a list whose greatest length is known. */
    public static int[] roomFor(int length) {
        return new int[length];
    }

    /** Gives the new count. */
    public static int put(int item, int[] items, int count) {
        items[count] = item;
        return count + 1;
    }

    /** The item is written down and then kept or not, by 1 or 0, which spares the processor a guess. */
    public static int putIf(int kept, int item, int[] items, int count) {
        items[count] = item;
        return count + kept;
    }

    public static int[] filled(int[] items, int count, Machine machine) {
        machine.allocate(count);
        return count == items.length ? items : count == 0 ? Machine.EMPTY : Arrays.copyOf(items, count);
    }

    public static int[] collectText(int mark, Machine machine) {
        if (machine.scratch.size - mark > LONGEST_TEXT) {
            throw new RuleFault(say("a text grew too long"));
        }
        return collect(mark, machine);
    }

    /** Likewise for a question or a line of the log, which is not kept if nobody will read it. */
    public static int[] collectSaid(int mark, Machine machine) {
        if (machine.watched || machine.tracer != null || machine.scratch.size - mark > LONGEST_TEXT) {
            return collectText(mark, machine);
        }
        machine.allocate(machine.scratch.size - mark);
        machine.scratch.size = mark;
        return Machine.EMPTY;
    }

    /** Likewise for one that is already made. */
    public static int[] said(int[] text, Machine machine) {
        return machine.watched || machine.tracer != null ? text : Machine.EMPTY;
    }

    /** A list of one, or a number as a formula takes it along. */
    public static int[] boxed(int value) {
        return new int[] {value};
    }

    /** The number of a formula that is held as a value, or -1 for None. */
    public static int formulaNumber(int[] formula) {
        return formula.length == 0 ? -1 : formula[1];
    }

    /** A formula's result stops at the ends of its setting's range. */
    public static int clamped(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }

    public static void beginTrial(Machine machine) {
        machine.spend(machine.size() / 16);
        machine.beginTrial();
    }

    public static void endTrial(Machine machine) {
        machine.endTrial();
    }

    public static boolean watched(Machine machine) {
        return machine.watched;
    }

    /** It costs the same with nobody watching, so that a budget does not hide an endless log from simulations. */
    public static void log(int[] text, int seat, Machine machine) {
        machine.spend(LOG_STEPS);
        machine.excused += LOG_STEPS;
        machine.logged(text, seat);
    }
}
