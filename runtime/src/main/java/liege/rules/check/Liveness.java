package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import liege.model.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Works out which locals are still needed at each point, walking backward. That tells what a waiting function keeps,
 * what an option records, and whether a local can be read before it has a value.
 */
final class Liveness {
    private final Routine routine;
    private final Set<Problem> problems;
    private final Map<Object, BitSet> loopHeads;
    private BitSet atBreak = new BitSet();
    private BitSet atContinue = new BitSet();
    private @Nullable Choice choice;

    /** The choice whose options are being listed, and where their bodies go when they end, break or continue. */
    private record Choice(BitSet after, BitSet atBreak, BitSet atContinue, BitSet setByListing) {}

    private Liveness(Routine routine, Set<Problem> problems, Map<Object, BitSet> loopHeads) {
        this.routine = routine;
        this.problems = problems;
        this.loopHeads = loopHeads;
    }

    static void check(Routine routine, List<Problem> problems) {
        Set<Problem> found = new LinkedHashSet<>();
        Map<Object, BitSet> loopHeads = new IdentityHashMap<>();
        int before;
        do {
            before = loopHeads.values().stream().mapToInt(BitSet::cardinality).sum();
            routine.needs = new Liveness(routine, found, loopHeads).before(routine.body, new BitSet());
        } while (loopHeads.values().stream().mapToInt(BitSet::cardinality).sum() != before);
        if (without(routine.needs, routine.parameters).isEmpty()) {
            problems.addAll(found);
        }
        for (Local local : routine.locals(without(routine.needs, routine.parameters))) {
            problems.add(Problem.error(
                    local.at,
                    local.name.isEmpty()
                            ? say("{0}() can reach its end without returning a number", routine.name)
                            : unset(local)));
        }
    }

    static String unset(Local local) {
        return say(
                "\"{0}\" gets its value here, but can be read before it has a value; give it one earlier, on every path",
                local.name);
    }

    private static BitSet union(BitSet a, BitSet b) {
        BitSet both = (BitSet) a.clone();
        both.or(b);
        return both;
    }

    private static BitSet without(BitSet live, List<Local> locals) {
        BitSet rest = (BitSet) live.clone();
        locals.forEach(local -> rest.clear(local.index));
        return rest;
    }

    private static BitSet assigned(List<Step> steps, boolean inOptions) {
        BitSet set = new BitSet();
        CodeWalk.over(steps, node -> {
            if (node instanceof Step.Set assignment) {
                set.set(assignment.local().index);
            }
            return inOptions || !(node instanceof Step.Option);
        });
        return set;
    }

    /** What is needed before a node or a list of them, given what is needed after. */
    private BitSet before(Object node, BitSet after) {
        if (node instanceof List<?> list) {
            BitSet live = after;
            for (int i = list.size() - 1; i >= 0; i--) {
                live = before(list.get(i), live);
            }
            return live;
        } else if (node instanceof Code.Load load) {
            BitSet live = (BitSet) after.clone();
            live.set(load.local().index);
            return live;
        } else if (node instanceof Step.Set set) {
            return before(set.value(), without(after, List.of(set.local())));
        } else if (node instanceof Code.Branch || node instanceof Step.If) {
            List<?> parts = CodeWalk.parts(node);
            return before(parts.get(0), union(before(parts.get(1), after), before(parts.get(2), after)));
        } else if (node instanceof Step.Loop loop) {
            return loop(loop, after);
        } else if (node instanceof Step.Break || node instanceof Step.Continue) {
            return node instanceof Step.Break ? atBreak : atContinue;
        } else if (node instanceof Step.Return || node instanceof Step.Stop) {
            return before(CodeWalk.parts(node), new BitSet());
        } else if (node instanceof Step.Choose choose) {
            return choose(choose, after);
        } else if (node instanceof Step.Option option) {
            return option(option, after);
        } else if (node instanceof Step.Explain explain) {
            return union(after, without(before(explain.body(), after), explain.open()));
        } else if (node instanceof Step.Fork fork) {
            return union(after, lifted(fork.line(), after, say("a \"together\"")));
        } else if (node instanceof Step.Join || (node instanceof Code.Call call && call.routine().waits)) {
            routine.kept.put(node, after);
        }
        return before(CodeWalk.parts(node), after);
    }

    private BitSet loop(Step.Loop loop, BitSet after) {
        BitSet head = within(
                after,
                loopHeads.getOrDefault(loop, new BitSet()),
                loop.body(),
                loopHeads.getOrDefault(loop, new BitSet()));
        loopHeads.put(loop, head);
        return head;
    }

    private BitSet within(BitSet onBreak, BitSet onContinue, List<Step> body, BitSet after) {
        BitSet outerBreak = atBreak;
        BitSet outerContinue = atContinue;
        atBreak = onBreak;
        atContinue = onContinue;
        BitSet live = before(body, after);
        atBreak = outerBreak;
        atContinue = outerContinue;
        return live;
    }

    private BitSet choose(Step.Choose choose, BitSet after) {
        BitSet listed = before(choose.otherwise(), after);
        Choice outer = choice;
        choice = new Choice(after, atBreak, atContinue, assigned(choose.listing(), false));
        BitSet live = before(List.of(choose.seat(), choose.prompt(), choose.listing()), listed);
        choice = outer;
        if (CodeWalk.borrowsOptions(choose)) {
            live = union(live, after);
        }
        routine.kept.put(choose, live);
        routine.afterChoice.put(choose, after);
        return live;
    }

    private BitSet option(Step.Option option, BitSet after) {
        Routine body = option.lifted();
        Choice owner = choice;
        BitSet needed;
        BitSet captured;
        if (body != null) {
            needed = lifted(
                    body,
                    owner == null ? after : union(after, owner.after()),
                    option.verb().convenience() ? say("a convenience") : say("an option offered by a function"));
            captured = needed;
        } else {
            Objects.requireNonNull(owner);
            needed = within(owner.atBreak(), owner.atContinue(), option.body(), owner.after());
            captured = (BitSet) needed.clone();
            captured.and(owner.setByListing());
        }
        if (option.condition() != null) {
            captured = union(captured, lifted(option.condition(), after, say("a condition")));
        }
        option.captured().clear();
        option.captured().addAll(routine.locals(without(captured, option.open())));
        return before(option.listed(), union(after, without(union(needed, captured), option.open())));
    }

    private BitSet lifted(Routine body, BitSet after, String what) {
        body.needs = new Liveness(body, problems, loopHeads).before(body.body, new BitSet());
        BitSet lost = assigned(body.body, true);
        lost.and(after);
        for (Local local : routine.locals(lost)) {
            problems.add(Problem.error(
                    body.at,
                    say(
                            "{0} works on its own copy of \"{1}\", so a change to it would be lost; use another name, or a \"var\"",
                            what, local.name)));
        }
        return body.needs;
    }
}
