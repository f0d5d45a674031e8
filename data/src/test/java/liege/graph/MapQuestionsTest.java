package liege.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.jgrapht.nio.graphml.GraphMLImporter;
import org.junit.jupiter.api.Test;

class MapQuestionsTest {
    /** A ring of a, b, d and c; then d, e and f in a line; and g, which only the sea reaches. */
    private static final GameMap MAP = map("""
            connection-kinds: {road: {}, sea: {}}
            spaces:
              a: {at: [1, 1], name: 'A "<&>" \\', weight: 2}
              b: {at: [2, 1]}
              c: {at: [3, 1]}
              d: {at: [4, 1]}
              e: {at: [5, 1]}
              f: {at: [6, 1]}
              g: {at: [7, 1]}
            connections:
              - {between: [a, b], weight: 3}
              - {between: [a, c]}
              - {between: [b, d]}
              - {between: [c, d]}
              - {between: [d, e]}
              - {between: [e, f], one-way: true}
              - {between: [d, e], kind: sea}
              - {between: [a, g], kind: sea}
            """);

    private static final MapQuestions BY_ROAD = new MapQuestions(MAP, Set.of("road"));
    private static final MapQuestions BY_ALL = new MapQuestions(MAP, Set.of("road", "sea"));

    private static GameMap map(String text) {
        String manifest =
                "format: 1\nid: m\nseats: [red]\nattributes: {spaces: {weight: integer}, connections: {weight: integer}}";
        Reading reading = ModuleReader.read(ModuleFiles.of(Map.of(
                "module.yaml",
                manifest.getBytes(StandardCharsets.UTF_8),
                "maps/m.yaml",
                text.getBytes(StandardCharsets.UTF_8))));
        assertThat(reading.problems()).noneMatch(Problem::isError);
        return reading.module().maps().get(0);
    }

    @Test
    void aRouteKeepsToTheChosenKindsAndToOneWays() {
        assertThat(BY_ROAD.route("a", "f").orElseThrow().spaces()).containsExactly("a", "b", "d", "e", "f");
        assertThat(BY_ROAD.route("f", "a")).isEmpty();
        assertThat(BY_ROAD.route("b", "g")).isEmpty();
        assertThat(BY_ALL.route("b", "g").orElseThrow().connections())
                .extracting(Connection::kind)
                .containsExactly("road", "sea");
        assertThat(BY_ALL.route("b", "b").orElseThrow().connections()).isEmpty();
    }

    @Test
    void aRangeGivesEachSpacesDistance() {
        assertThat(BY_ROAD.range("a", 2)).isEqualTo(Map.of("a", 0, "b", 1, "c", 1, "d", 2));
        assertThat(BY_ALL.range("f", 9)).containsOnlyKeys("f");
    }

    @Test
    void whatIsCutOffDependsOnTheKinds() {
        assertThat(BY_ROAD.cutOff()).containsExactly(Set.of("g"));
        assertThat(BY_ALL.cutOff()).isEmpty();
    }

    @Test
    void aConnectionWithAnotherBesideItIsNoChokepoint() {
        assertThat(BY_ROAD.chokepoints().spaces()).containsExactly("d", "e");
        assertThat(BY_ROAD.chokepoints().connections())
                .extracting(way -> way.from() + way.to())
                .containsExactly("de", "ef");
        assertThat(BY_ALL.chokepoints().connections())
                .extracting(way -> way.from() + way.to())
                .containsExactly("ef", "ag");
    }

    @Test
    void aBarrierLiesBetweenTheGroupsUnlessTheyTouch() {
        assertThat(BY_ROAD.barrier(Set.of("a"), Set.of("d")))
                .isEqualTo(new MapQuestions.Barrier(List.of("b", "c"), false));
        assertThat(BY_ROAD.barrier(Set.of("a"), Set.of("e", "f")).spaces()).containsExactly("d");
        assertThat(BY_ROAD.barrier(Set.of("a", "b", "c"), Set.of("d", "e")))
                .isEqualTo(new MapQuestions.Barrier(List.of("d"), true));
        assertThat(BY_ROAD.barrier(Set.of("a"), Set.of("g")).spaces()).isEmpty();
    }

    @Test
    void aMapOfTenThousandSpacesIsAnswered() {
        MapQuestions large = new MapQuestions(map("grid: {columns: 100, rows: 100}"), Set.of("normal"));
        assertThat(large.chokepoints().spaces()).isEmpty();
        assertThat(large.route("a1", "cv100").orElseThrow().connections()).hasSize(198);
        assertThat(large.barrier(Set.of("j10"), Set.of("z50")).spaces()).hasSize(4);
    }

    @Test
    void graphMlReadsBackWithEveryConnectionAndValue() {
        Graph<String, DefaultEdge> read = new Pseudograph<>(DefaultEdge.class);
        Map<String, String> values = new HashMap<>();
        GraphMLImporter<String, DefaultEdge> importer = new GraphMLImporter<>();
        importer.setVertexFactory(id -> id);
        importer.addVertexAttributeConsumer(
                (of, value) -> values.put(of.getFirst() + " " + of.getSecond(), value.getValue()));
        importer.addEdgeAttributeConsumer((of, value) -> values.put(of.getSecond(), value.getValue()));
        importer.importGraph(read, new StringReader(new GraphExport(MAP).graphMl()));
        assertThat(read.vertexSet()).containsExactly("a", "b", "c", "d", "e", "f", "g");
        assertThat(read.edgeSet()).hasSize(8);
        assertThat(values)
                .containsEntry("a name", "A \"<&>\" \\")
                .containsEntry("a space.weight", "2")
                .containsEntry("connection.weight", "3");
    }

    @Test
    void dotQuotesItsTextsAndPointsItsOneWays() {
        assertThat(new GraphExport(MAP).dot())
                .contains(
                        "label=\"A \\\"<&>\\\" \\\\\"",
                        "\"e\" -- \"f\" [ kind=\"road\" \"one-way\"=\"true\" dir=\"forward\" ]");
    }
}
