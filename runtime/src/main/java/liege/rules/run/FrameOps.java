package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import liege.rules.type.RuleFault;

/** What compiled rules call on to wait, to list options and to go on with the one chosen. */
public final class FrameOps {
    private static final int MOST_FIBERS = 64;

    private FrameOps() {}

    public static int height(Machine machine) {
        return machine.current.stack.size;
    }

    public static void drop(int height, Machine machine) {
        machine.current.stack.size = height;
    }

    public static void push(int value, Machine machine) {
        machine.current.stack.add(value);
    }

    public static void pushArray(int[] value, Machine machine) {
        machine.allocate(value.length);
        machine.current.stack.push(value);
    }

    public static int pop(Machine machine) {
        return machine.current.stack.pop();
    }

    public static int[] popArray(Machine machine) {
        return machine.current.stack.popArray();
    }

    public static boolean suspended(Machine machine) {
        return machine.suspended;
    }

    public static void give(int result, Machine machine) {
        machine.result = result;
    }

    public static void giveArray(int[] result, Machine machine) {
        machine.arrayResult = result;
    }

    public static int given(Machine machine) {
        return machine.result;
    }

    public static int[] givenArray(Machine machine) {
        return machine.arrayResult;
    }

    public static void startListing(Machine machine) {
        machine.menu = machine.current.menu;
        machine.menu.clear();
        if (machine.watched) {
            machine.current.notes.clear();
        }
        machine.fuelBeforeListing = machine.fuel;
        machine.spare = 0;
        machine.listing = true;
        machine.listedFor = -1;
    }

    public static void listFor(int seat, int skippable, Machine machine) {
        machine.listedFor = seat;
        machine.skippable = skippable != 0;
    }

    public static void ask(int seat, int[] prompt, int patient, Machine machine) {
        machine.current.patient = patient != 0;
        machine.current.seat = seat;
        machine.current.prompt = prompt;
    }

    /** Whether the options must be listed again, for want of room. That costs no steps. */
    public static boolean overflowed(Machine machine) {
        boolean again = machine.current.menu.grew();
        if (again) {
            machine.fuel = machine.fuelBeforeListing;
        }
        return again;
    }

    /** Ends a listing, and suspends the rules if it holds a decision. */
    public static boolean asked(Machine machine) {
        machine.listing = false;
        machine.suspended = machine.current.menu.count() > machine.spare;
        if (!machine.suspended) {
            machine.current.seat = -1;
            machine.movedOn = true;
            machine.passedOver++;
        }
        return machine.suspended;
    }

    /** Only traced rules call this and the next three. */
    public static int probed(int value, int probe, Machine machine) {
        if (machine.tracer != null) {
            machine.tracer.probed(probe, value != 0);
        }
        return value;
    }

    public static void ran(int line, Machine machine) {
        if (machine.tracer != null) {
            machine.tracer.ran(line, machine.listing);
        }
    }

    public static int declared(int value, Machine machine) {
        if (machine.tracer != null) {
            machine.tracer.declared(value);
        }
        return value;
    }

    public static int[] declaredArray(int[] value, Machine machine) {
        declared(Arrays.hashCode(value), machine);
        return value;
    }

    public static void deadEnd() {
        throw new RuleFault(say("the game is stuck: this \"choose\" has no option to offer, and no \"otherwise\""));
    }

    public static void offer(int verb, int first, int second, int third, Machine machine) {
        machine.menu.offer(verb, first, second, third);
    }

    /** Starts an option whose other values are recorded next. */
    public static void offerLonger(int verb, int first, int second, Machine machine) {
        machine.menu.offerLonger(verb, first, second);
    }

    /** Whether the options for a list's items can be recorded as one run. */
    public static boolean isRun(int[] list, Machine machine) {
        return machine.menu.isRun(list);
    }

    /** The last option was for a list's first item. The others differ from it in one value. */
    public static void offerRun(int[] list, int varying, Machine machine) {
        machine.menu.offerRun(list, varying);
    }

    /** Says something about the option that was listed last. */
    public static void note(int[] text, Machine machine) {
        machine.allocate(text.length);
        machine.current.notes.put(machine.current.menu.count() - 1, text);
    }

    public static void record(int value, Machine machine) {
        machine.menu.add(value);
    }

    public static void recordArray(int[] value, Machine machine) {
        machine.allocate(value.length);
        machine.menu.add(value);
    }

    /** Counts a convenience that was listed (1), or a decision that was not (-1). */
    public static void spare(int count, Machine machine) {
        machine.spare += count;
    }

    public static int chosen(Machine machine) {
        return machine.chosen;
    }

    public static void perform(Machine machine) {
        machine.program.code.perform(machine.chosen, machine);
    }

    public static int recall(Machine machine) {
        return machine.current.menu.recall();
    }

    public static int[] recallArray(Machine machine) {
        return machine.current.menu.recallArray();
    }

    public static int supplied(int index, Machine machine) {
        return (Integer) machine.supplied[index];
    }

    public static int[] suppliedArray(int index, Machine machine) {
        return (int[]) machine.supplied[index];
    }

    /** Whether an action of this shape is being explained; if so its arguments are now supplied. */
    public static boolean explaining(int verb, Machine machine) {
        Object[] values = machine.attempt == null ? null : machine.attempt.as(machine.program.verbs[verb]);
        if (values != null) {
            machine.supplied = values;
        }
        return values != null;
    }

    public static void refuse(int[] reason, Machine machine) {
        machine.arrayResult = reason;
        throw machine.halt();
    }

    /** Adds a child to the current line of play, and moves to it what was pushed above the given height. */
    public static void fork(int height, Machine machine) {
        if (machine.fibers.all.length >= MOST_FIBERS) {
            throw new RuleFault(say("more than {0} things are happening together", MOST_FIBERS));
        }
        machine.spend(100);
        Fiber parent = machine.current;
        Fiber child = new Fiber(parent.depth + 1);
        for (int value : parent.stack.cut(height)) {
            child.stack.add(value);
        }
        int at = machine.fibers.indexOf(parent) + 1;
        while (at < machine.fibers.all.length && machine.fibers.all[at].depth > parent.depth) {
            at++;
        }
        machine.fibers.add(at, child);
    }

    public static void join(Machine machine) {
        machine.suspended = true;
    }
}
