package liege.graph;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.util.UnionFind;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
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

    /** Whether every space can be reached from every other with no one-way connection. No graph is built to tell. */
    public static boolean isOpen(GameMap map) {
        UnionFind<String> parts =
                new UnionFind<>(map.spaces().stream().map(Space::id).collect(Collectors.toSet()));
        for (Connection way : map.connections()) {
            if (!way.oneWay()) {
                parts.union(way.from(), way.to());
            }
        }
        return parts.numberOfSets() <= 1;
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

    /**
     * The groups of spaces that can be left but not entered, because every connection across their edge is one-way and
     * leads out. The main body of the map is never one of them.
     */
    public List<Set<String>> closedOff() {
        if (graph.edgeSet().stream().noneMatch(Connection::oneWay)) {
            return List.of();
        }
        Graph<String, DefaultEdge> steps = new DefaultDirectedGraph<>(DefaultEdge.class);
        graph.vertexSet().forEach(steps::addVertex);
        graph.vertexSet().forEach(space -> neighbours(space).forEach(next -> steps.addEdge(space, next)));
        List<Set<String>> groups = new KosarajuStrongConnectivityInspector<>(steps).stronglyConnectedSets();
        int largest = groups.stream().mapToInt(Set::size).max().orElse(0);
        return groups.stream()
                .filter(group -> group.size() == 1 || group.size() < largest)
                .filter(group ->
                        group.stream().allMatch(space -> group.containsAll(Graphs.predecessorListOf(steps, space))))
                .filter(group -> group.stream().anyMatch(space -> !group.containsAll(neighbours(space))))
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
