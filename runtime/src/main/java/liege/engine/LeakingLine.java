package liege.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import liege.rules.type.Tracer;

/** Finds the line of traced rules that makes two deals differ, by its number; or -1. */
final class LeakingLine {
    private LeakingLine() {}

    /** The last line that two deals both run; if they never part, that of the option, or else the last of all. */
    static int ofWork(List<State> deals, int seat, Observation.Worked found) {
        List<List<Integer>> runs = new ArrayList<>();
        int[] culprit = {-1};
        for (State deal : deals) {
            State copy = new State(deal);
            List<Integer> lines = new ArrayList<>();
            copy.tracer = (line, listing) -> {
                lines.add(line);
                if (found.option() < 0 || (copy.asks(seat) && copy.count(seat) <= found.option())) {
                    culprit[0] = line;
                }
            };
            found.work().accept(copy);
            runs.add(lines);
        }
        int common = common(runs.get(0), runs.get(1));
        return runs.get(0).equals(runs.get(1)) || common == 0
                ? culprit[0]
                : runs.get(0).get(common - 1);
    }

    /** The line of the first change to a part of the state that a decision does not make alike in two deals. */
    static int ofChange(List<State> deals, Consumer<State> decision, Function<State, Object> part) {
        List<Change> ours = changes(new State(deals.get(0)), decision, part);
        List<Change> theirs = changes(new State(deals.get(1)), decision, part);
        int common = common(ours, theirs);
        return common < ours.size()
                ? ours.get(common).line()
                : common < theirs.size() ? theirs.get(common).line() : -1;
    }

    private record Change(int line, Object value) {}

    private static List<Change> changes(State state, Consumer<State> decision, Function<State, Object> part) {
        List<Change> changes = new ArrayList<>();
        Change[] last = {new Change(-1, part.apply(state))};
        Tracer follower = (line, listing) -> {
            if (!listing) {
                Object value = part.apply(state);
                if (!value.equals(last[0].value())) {
                    changes.add(new Change(last[0].line(), value));
                }
                last[0] = new Change(line, value);
            }
        };
        state.tracer = follower;
        decision.accept(state);
        follower.ran(-1, false);
        return changes;
    }

    /** How many items two lists start with alike. */
    static int common(List<?> ours, List<?> theirs) {
        int length = 0;
        while (length < Math.min(ours.size(), theirs.size()) && ours.get(length).equals(theirs.get(length))) {
            length++;
        }
        return length;
    }
}
