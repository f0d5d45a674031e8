package liege.rules.emit;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import liege.rules.check.Code;
import liege.rules.check.CodeWalk;
import liege.rules.check.Local;
import liege.rules.check.Routine;
import liege.rules.check.Step;

/** Finds values that need no check for None: those from a constant table without one, such as the ends of links. */
final class NeverNone {
    private final Map<int[], Boolean> wholeTables;

    /** The locals that get such values alone. */
    private final Set<Local> locals = new HashSet<>();

    NeverNone(Routine routine, Map<int[], Boolean> wholeTables) {
        this.wholeTables = wholeTables;
        // A lifted body is given locals from elsewhere, and one that waits may be given them by a save.
        if (routine.entry == Routine.Entry.CALLED && !routine.waits) {
            Set<Local> doubtful = new HashSet<>(routine.parameters);
            for (Step.Set set : CodeWalk.find(routine.body, Step.Set.class)) {
                (isFromWholeTable(set.value()) ? locals : doubtful).add(set.local());
            }
            locals.removeAll(doubtful);
        }
    }

    boolean holds(Code value) {
        return value instanceof Code.Load load ? locals.contains(load.local()) : isFromWholeTable(value);
    }

    private boolean isFromWholeTable(Code value) {
        return value instanceof Code.Invoke read
                && Code.isOp("at", read)
                && read.arguments().get(0) instanceof Code.Const constant
                && constant.value() instanceof int[] table
                && wholeTables.computeIfAbsent(table, key -> IntStream.of(key).allMatch(item -> item >= 0));
    }
}
