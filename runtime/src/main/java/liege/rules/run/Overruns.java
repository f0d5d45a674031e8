package liege.rules.run;

import static liege.text.ProblemWords.say;

import liege.rules.type.RuleFault;

/** The faults of the budget, made here so that the checks, which the JIT copies everywhere, stay small. */
final class Overruns {
    private Overruns() {}

    static RuleFault endless() {
        return new RuleFault(say(
                "this rule never ends: it took over {0} million steps without asking anybody anything",
                Machine.STEPS / 1_000_000));
    }

    static RuleFault longList(int most) {
        return new RuleFault(say("a list grew too long; the limit is {0} items", most));
    }
}
