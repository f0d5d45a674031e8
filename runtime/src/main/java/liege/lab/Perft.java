package liege.lab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.stream.IntStream;
import liege.engine.Playout;
import liege.engine.Refusal;

/** Counts the sequences of decisions from a position, which is how two programs are shown to play the same game. */
public final class Perft {
    private Perft() {}

    /** The counts at depths 1 to the given one. */
    public static long[] count(Playout start, int depth) throws Refusal {
        long[] counts = new long[depth];
        Deque<Branching> path = new ArrayDeque<>();
        enter(start, counts, path);
        while (!path.isEmpty()) {
            Branching last = path.element();
            if (last.decisions().hasNext()) {
                Playout next = last.position().copy();
                next.take(next.seat(), last.decisions().next());
                enter(next, counts, path);
            } else {
                path.pop();
            }
        }
        return counts;
    }

    private record Branching(Playout position, Iterator<Integer> decisions) {}

    private static void enter(Playout position, long[] counts, Deque<Branching> path) {
        int[] decisions = position.seat() < 0 ? new int[0] : position.distinct(position.seat());
        counts[path.size()] += decisions.length;
        if (path.size() + 1 < counts.length) {
            path.push(new Branching(position, IntStream.of(decisions).iterator()));
        }
    }
}
