package liege.graph;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import liege.model.Connection;
import liege.model.GameMap;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.Pseudograph;

/** A map as a graph whose vertices are space ids, in the map's order. */
public final class MapGraph {
    private final Graph<String, Connection> graph;

    private MapGraph(Graph<String, Connection> graph) {
        this.graph = new AsUnmodifiableGraph<>(graph);
    }

    public static MapGraph of(GameMap map) {
        Graph<String, Connection> graph = new Pseudograph<>(null, null, false);
        map.spaces().forEach(space -> graph.addVertex(space.id()));
        map.connections().forEach(connection -> graph.addEdge(connection.from(), connection.to(), connection));
        return new MapGraph(graph);
    }

    /** Undirected, with one edge for each connection; the edge itself says whether it is one-way. */
    public Graph<String, Connection> graph() {
        return graph;
    }

    /** The spaces one step from a space, in the order of the connections and never against a one-way. */
    public List<String> neighbours(String space) {
        return graph.edgesOf(space).stream()
                .filter(way -> !way.oneWay() || way.from().equals(space))
                .map(way -> way.from().equals(space) ? way.to() : way.from())
                .distinct()
                .toList();
    }

    /** The groups of spaces that no connection joins to each other, largest first. */
    public List<Set<String>> parts() {
        return new ConnectivityInspector<>(graph)
                .connectedSets().stream()
                        .sorted(Comparator.comparingInt(part -> -part.size()))
                        .toList();
    }
}
