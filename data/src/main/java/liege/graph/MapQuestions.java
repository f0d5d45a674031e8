package liege.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.BiconnectivityInspector;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.flow.EdmondsKarpMFImpl;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultDirectedWeightedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/**
 * Answers a designer's questions about a map, using only connections of the chosen kinds. Routes and ranges count
 * connections and never go against a one-way; the other questions ask what is joined at all.
 */
public final class MapQuestions {
    /** JGraphT's search for chokepoints goes one call deeper for each space of a chain. */
    private static final long DEEP_STACK = 256L << 20;

    /** The spaces along a route, ends included, and the connections between them. */
    public record Route(List<String> spaces, List<Connection> connections) {}

    /** The spaces and the connections without any one of which the map falls apart. */
    public record Chokepoints(List<String> spaces, List<Connection> connections) {}

    /**
     * Spaces that every way between two groups passes through.
     *
     * @param touching whether the groups border each other, so that their own spaces had to be considered
     */
    public record Barrier(List<String> spaces, boolean touching) {}

    /** Flow enters a space on one side and leaves on the other, so that cutting between them blocks the space. */
    private record Side(String space, boolean leaving) {}

    private final Graph<String, DefaultEdge> steps = new DefaultDirectedGraph<>(DefaultEdge.class);
    private final Graph<String, DefaultEdge> joins = new SimpleGraph<>(DefaultEdge.class);
    private final Map<DefaultEdge, List<Connection>> ways = new LinkedHashMap<>();

    public MapQuestions(GameMap map, Set<String> kinds) {
        for (Space space : map.spaces()) {
            steps.addVertex(space.id());
            joins.addVertex(space.id());
        }
        for (Connection way : map.connections()) {
            if (kinds.contains(way.kind())) {
                steps.addEdge(way.from(), way.to());
                if (!way.oneWay()) {
                    steps.addEdge(way.to(), way.from());
                }
                joins.addEdge(way.from(), way.to());
                ways.computeIfAbsent(joins.getEdge(way.from(), way.to()), unused -> new ArrayList<>())
                        .add(way);
            }
        }
    }

    /** One of the routes with the fewest connections, if there is any. */
    public Optional<Route> route(String from, String to) {
        return Optional.ofNullable(BFSShortestPath.findPathBetween(steps, from, to))
                .map(path -> new Route(
                        path.getVertexList(),
                        path.getEdgeList().stream().map(this::taken).toList()));
    }

    private Connection taken(DefaultEdge step) {
        String from = steps.getEdgeSource(step);
        return ways.getOrDefault(joins.getEdge(from, steps.getEdgeTarget(step)), List.of()).stream()
                .filter(way -> !way.oneWay() || way.from().equals(from))
                .findFirst()
                .orElseThrow();
    }

    /** The spaces within so many connections, nearest first, each with its distance. */
    public Map<String, Integer> range(String from, int most) {
        Map<String, Integer> reached = new LinkedHashMap<>();
        BreadthFirstIterator<String, DefaultEdge> search = new BreadthFirstIterator<>(steps, from);
        while (search.hasNext()) {
            String space = search.next();
            if (search.getDepth(space) > most) {
                break;
            }
            reached.put(space, search.getDepth(space));
        }
        return reached;
    }

    /** The parts that nothing joins to the largest, themselves largest first. */
    public List<Set<String>> cutOff() {
        return new ConnectivityInspector<>(joins)
                .connectedSets().stream()
                        .sorted(Comparator.comparingInt(part -> -part.size()))
                        .skip(1)
                        .toList();
    }

    /** In the map's order. Throws {@link CancellationException} if the thread is interrupted. */
    public Chokepoints chokepoints() {
        FutureTask<Chokepoints> search = new FutureTask<>(() -> {
            BiconnectivityInspector<String, DefaultEdge> inspector = new BiconnectivityInspector<>(joins);
            Set<String> spaces = inspector.getCutpoints();
            Set<DefaultEdge> bridges = inspector.getBridges();
            return new Chokepoints(
                    joins.vertexSet().stream().filter(spaces::contains).toList(),
                    ways.entrySet().stream()
                            .filter(join -> bridges.contains(join.getKey())
                                    && join.getValue().size() == 1)
                            .map(join -> join.getValue().get(0))
                            .toList());
        });
        Thread thread = new Thread(null, search, "chokepoints", DEEP_STACK);
        thread.setDaemon(true);
        thread.start();
        try {
            return search.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the question was withdrawn");
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The fewest spaces that separate two groups. They are outside both, unless the groups touch. */
    public Barrier barrier(Set<String> one, Set<String> other) {
        boolean touching = one.stream()
                .anyMatch(space -> other.contains(space)
                        || Graphs.neighborListOf(joins, space).stream().anyMatch(other::contains));
        double uncuttable = joins.vertexSet().size() + 1.0;
        Graph<Side, DefaultWeightedEdge> flow = new DefaultDirectedWeightedGraph<>(DefaultWeightedEdge.class);
        Side source = new Side("", true);
        Side sink = new Side("", false);
        Graphs.addAllVertices(flow, List.of(source, sink));
        for (String space : joins.vertexSet()) {
            boolean spared = !touching && (one.contains(space) || other.contains(space));
            Graphs.addEdgeWithVertices(flow, new Side(space, false), new Side(space, true), spared ? uncuttable : 1);
            for (String next : Graphs.neighborListOf(joins, space)) {
                Graphs.addEdgeWithVertices(flow, new Side(space, true), new Side(next, false), uncuttable);
            }
            if (one.contains(space)) {
                Graphs.addEdge(flow, source, new Side(space, false), uncuttable);
            }
            if (other.contains(space)) {
                Graphs.addEdge(flow, new Side(space, true), sink, uncuttable);
            }
        }
        EdmondsKarpMFImpl<Side, DefaultWeightedEdge> cut = new EdmondsKarpMFImpl<>(flow);
        cut.calculateMinCut(source, sink);
        Set<Side> near = cut.getSourcePartition();
        return new Barrier(
                joins.vertexSet().stream()
                        .filter(space -> near.contains(new Side(space, false)) && !near.contains(new Side(space, true)))
                        .toList(),
                touching);
    }
}
