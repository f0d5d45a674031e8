package liege.rules;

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
final class Analysis {
    private Analysis() {}

    /** Gives the routines that the entries can reach. */
    static List<Routine> of(Collection<Routine> entries, List<Problem> problems) {
        Graph<Routine, DefaultEdge> calls = new DefaultDirectedGraph<>(DefaultEdge.class);
        List<Routine> routines = new ArrayList<>(entries);
        entries.forEach(calls::addVertex);
        for (int next = 0; next < routines.size(); next++) {
            Routine caller = routines.get(next);
            for (Object node : Walk.find(caller.body, Object.class)) {
                for (Routine callee : Walk.routines(node)) {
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
        Conduct.check(routines, entries, problems);
        if (problems.stream().noneMatch(Problem::isError)) {
            routines.stream()
                    .filter(routine -> routine.entry == Routine.Entry.CALLED)
                    .forEach(routine -> Liveness.check(routine, problems));
            Secrets.check(routines, problems);
        }
        return routines;
    }
}
