package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.function.Supplier;
import liege.rules.type.RuleFault;

/** Starts single formulas and lists of effects on a machine, from the engine or from within a builtin. */
public final class EntryCalls {
    private final Machine machine;
    private final Fiber aside = new Fiber(0);

    public EntryCalls(Machine machine) {
        this.machine = machine;
    }

    /** Works out a formula, or runs effects, of one argument in the middle of whatever is going on. Nothing in them may wait. */
    public int evaluate(int entry, int argument) {
        Fiber outer = machine.current;
        OptionList outerMenu = machine.menu;
        boolean wasListing = machine.listing;
        boolean wasSuspended = machine.suspended;
        machine.current = aside;
        machine.suspended = false;
        try {
            machine.spend(5);
            aside.stack.add(argument);
            machine.program.code.resume(entry, machine);
            if (machine.suspended) {
                throw new RuleFault(
                        say("the free table cannot wait for a decision; have the command ask with \"asks\""));
            }
            return machine.result;
        } finally {
            machine.current = outer;
            machine.menu = outerMenu;
            machine.listing = wasListing;
            machine.suspended = wasSuspended;
        }
    }

    /** What the last formula gave, if that is held in an array. */
    public int[] evaluated() {
        return machine.arrayResult;
    }

    /** Does work that calls on the rules from outside, with a full budget. */
    public void budgeted(Runnable work) {
        machine.fuel = Machine.STEPS;
        try {
            unbudgeted(() -> {
                work.run();
                return work;
            });
        } catch (Machine.Halt halt) {
            machine.listing = false;
        }
    }

    /** Likewise with what is left of the budget, for work that cannot end the game. */
    public <T> T unbudgeted(Supplier<T> work) {
        machine.depth = 0;
        try {
            return work.get();
        } catch (RuleFault fault) {
            throw fault.located(machine.program.sources);
        } catch (StackOverflowError e) {
            throw RuleFault.tooDeep();
        }
    }
}
