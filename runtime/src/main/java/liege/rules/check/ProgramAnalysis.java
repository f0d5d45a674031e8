package liege.rules.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import liege.model.Problem;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/** The checks that need the whole of the rules, which also leave on each routine what the compiler must know. */
public final class ProgramAnalysis {
    private ProgramAnalysis() {}

    /** Gives the routines that the entries can reach. */
    public static List<Routine> of(Collection<Routine> entries, List<Problem> problems) {
        Graph<Routine, DefaultEdge> calls = new DefaultDirectedGraph<>(DefaultEdge.class);
        List<Routine> routines = new ArrayList<>(entries);
        entries.forEach(calls::addVertex);
        for (int next = 0; next < routines.size(); next++) {
            Routine caller = routines.get(next);
            for (Object node : CodeWalk.find(caller.body, Object.class)) {
                for (Routine callee : CodeWalk.routines(node)) {
                    if (calls.addVertex(callee)) {
                        routines.add(callee);
                    }
                    calls.addEdge(caller, callee);
                }
            }
        }
        for (Set<Routine> cycle : new KosarajuStrongConnectivityInspector<>(calls).stronglyConnectedSets()) {
            cycle.forEach(routine -> routine.recursive = cycle.size() > 1 || calls.containsEdge(routine, routine));
        }
        SideEffects.check(routines, entries, problems);
        if (problems.stream().noneMatch(Problem::isError)) {
            routines.stream()
                    .filter(routine -> routine.entry == Routine.Entry.CALLED)
                    .forEach(routine -> Liveness.check(routine, problems));
            SecretLocals.check(entries, problems);
        }
        return routines;
    }
}
