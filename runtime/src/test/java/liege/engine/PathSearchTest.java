package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import liege.Games;
import liege.graph.MapGraph;
import liege.model.Connection;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.AsWeightedGraph;

class PathSearchTest {
    private static final String RULES = """
            def price(link, toll):
                return -1 if link.kind == "wall" else toll * (3 if link.kind == "hill" else 1)
            def game():
                ways = explore(["s0"], 12, price, 1 + 1)
                for way in ways:
                    log "{way.end} {sum(price(link, 2) for link in path_to(ways, way.end))}"
            """;

    @Property(tries = 15, seed = "1")
    void exploreAgreesWithJGraphTsShortestPaths(@ForAll long seed) throws Refusal {
        Random random = new Random(seed);
        Map<String, Integer> prices = Map.of("road", 2, "hill", 6, "wall", 1_000);
        StringBuilder map = new StringBuilder("connection-kinds: {road: {}, hill: {}, wall: {}}\nspaces:\n");
        IntStream.range(0, 20).forEach(n -> map.append("  s%d: {at: [%d, 50]}\n".formatted(n, 50 + 100 * n)));
        map.append("connections:\n");
        for (int n = 0; n < 45; n++) {
            int from = random.nextInt(20);
            map.append("  - {between: [s%d, s%d], kind: %s}\n"
                    .formatted(
                            from,
                            (from + 1 + random.nextInt(19)) % 20,
                            List.of("road", "road", "hill", "wall").get(random.nextInt(4))));
        }
        Game game = Games.start(RULES, "maps/board.yaml", map.toString(), "scenarios/main.yaml", "name: Empty\n");

        Graph<String, Connection> graph = new AsWeightedGraph<>(
                MapGraph.of(game.module().maps().get(0)).graph(), way -> (double) prices.get(way.kind()), false, false);
        var paths = new DijkstraShortestPath<>(graph).getPaths("s0");
        assertThat(Games.log(game, null))
                .containsExactlyInAnyOrderElementsOf(graph.vertexSet().stream()
                        .filter(space -> !space.equals("s0") && paths.getWeight(space) <= 12)
                        .map(space -> space + " " + (int) paths.getWeight(space))
                        .toList())
                .isSortedAccordingTo(Comparator.comparingInt(line -> Integer.parseInt(line.split(" ")[1])));
    }
}
