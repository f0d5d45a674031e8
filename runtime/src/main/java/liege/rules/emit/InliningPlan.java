package liege.rules.emit;

import java.util.IdentityHashMap;
import java.util.Map;
import liege.rules.check.Code;
import liege.rules.check.CodeWalk;
import liege.rules.check.Routine;
import liege.rules.check.Step;

/**
 * Says which routines the JIT should compile on their own. HotSpot inlines calls in the order that it meets them until
 * its allowance is spent, and after that nothing, not even the check for None in a hot loop. Rules are made of such tiny
 * calls, so the allowance is kept for them. A loop also runs best with the registers to itself.
 */
final class InliningPlan {
    /** HotSpot never inlines a method of more bytes than this, unreachable ones included. */
    static final int MOST_INLINED_BYTES = 325;

    /** The most calls that a routine may bring into its caller. */
    private static final int HEAVY = 50;

    private final Map<Routine, Integer> weights = new IdentityHashMap<>();

    boolean standsAlone(Routine routine) {
        return weight(routine) > HEAVY;
    }

    /** About how many calls inlining it would bring along. */
    private int weight(Routine routine) {
        Integer known = weights.putIfAbsent(routine, 0);
        if (known != null) {
            return known;
        }
        int weight = 0;
        for (Object node : CodeWalk.find(routine.body, Object.class)) {
            if (node instanceof Code.Call call) {
                weight += standsAlone(call.routine()) ? 1 : 1 + weight(call.routine());
            } else {
                weight += node instanceof Step.Loop ? HEAVY + 1 : node instanceof Code.Invoke ? 1 : 0;
            }
        }
        weights.put(routine, weight);
        return weight;
    }
}
