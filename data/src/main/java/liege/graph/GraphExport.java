package liege.graph;

import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import org.jgrapht.Graph;
import org.jgrapht.graph.Pseudograph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.dot.DOTExporter;
import org.jgrapht.nio.graphml.GraphMLExporter;

/** Writes a map's graph for other programs: a node for each space, by its id, and an edge for each connection. */
public final class GraphExport {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cntrl}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]");

    private final GameMap map;
    private final Map<String, Space> spaces = new LinkedHashMap<>();

    public GraphExport(GameMap map) {
        this.map = map;
        map.spaces().forEach(space -> spaces.put(space.id(), space));
    }

    /** Undirected. A one-way connection is an edge with {@code one-way} set, that leads from its source. */
    public String graphMl() {
        GraphMLExporter<String, Integer> exporter = new GraphMLExporter<>(id -> id);
        Map<String, Attribute> ofNodes = new LinkedHashMap<>();
        Map<String, Attribute> ofEdges = new LinkedHashMap<>();
        map.spaces().forEach(space -> ofNodes.putAll(typed(facts(space))));
        map.connections().forEach(way -> ofEdges.putAll(typed(facts(way))));
        // JGraphT keeps one register of names for nodes and edges.
        UnaryOperator<String> edgeKey =
                key -> ofNodes.containsKey(key) || key.equals("weight") ? "connection." + key : key;
        ofNodes.forEach((key, value) ->
                exporter.registerAttribute(key, GraphMLExporter.AttributeCategory.NODE, value.getType()));
        ofEdges.forEach((key, value) -> exporter.registerAttribute(
                edgeKey.apply(key), GraphMLExporter.AttributeCategory.EDGE, value.getType()));
        exporter.setVertexAttributeProvider(id -> typed(facts(space(id))));
        exporter.setEdgeAttributeProvider(index -> {
            Map<String, Attribute> values = new LinkedHashMap<>();
            typed(facts(map.connections().get(index))).forEach((key, value) -> values.put(edgeKey.apply(key), value));
            return values;
        });
        StringWriter text = new StringWriter();
        exporter.exportGraph(fill(new Pseudograph<>(null, null, false)), text);
        return text.toString();
    }

    /** For Graphviz, where {@code neato -n} draws the spaces at their places on the map. */
    public String dot() {
        DOTExporter<String, Integer> exporter = new DOTExporter<>(id -> '"' + id + '"');
        exporter.setGraphIdProvider(() -> '"' + map.id() + '"');
        exporter.setVertexAttributeProvider(id -> {
            Space space = space(id);
            Map<String, Object> values = facts(space);
            values.put("label", space.name());
            values.put("pos", space.at().x() + "," + (map.height() - space.at().y()));
            return forDot(values);
        });
        exporter.setEdgeAttributeProvider(index -> {
            Connection way = map.connections().get(index);
            Map<String, Object> values = facts(way);
            if (way.oneWay()) {
                values.put("dir", "forward");
            }
            return forDot(values);
        });
        StringWriter text = new StringWriter();
        exporter.exportGraph(fill(new Pseudograph<>(null, null, false)), text);
        return text.toString();
    }

    private Graph<String, Integer> fill(Graph<String, Integer> graph) {
        spaces.keySet().forEach(graph::addVertex);
        for (int i = 0; i < map.connections().size(); i++) {
            graph.addEdge(
                    map.connections().get(i).from(), map.connections().get(i).to(), i);
        }
        return graph;
    }

    private Space space(String id) {
        return Objects.requireNonNull(spaces.get(id));
    }

    private static Map<String, Object> facts(Space space) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", space.name());
        facts.put("x", space.at().x());
        facts.put("y", space.at().y());
        Optional.ofNullable(space.terrain()).ifPresent(id -> facts.put("terrain", id));
        Optional.ofNullable(space.region()).ifPresent(id -> facts.put("region", id));
        facts.put("fortress", space.fortress() != null);
        if (space.fortress() != null) {
            space.fortress().attributes().forEach((key, value) -> facts.put("fortress." + key, value));
        }
        space.attributes()
                .forEach((key, value) ->
                        facts.put(List.of("x", "y", "weight").contains(key) ? "space." + key : key, value));
        return facts;
    }

    private static Map<String, Object> facts(Connection way) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("kind", way.kind());
        facts.put("one-way", way.oneWay());
        Optional.ofNullable(way.direction()).ifPresent(direction -> facts.put("direction", direction.id()));
        facts.putAll(way.attributes());
        return facts;
    }

    private static Map<String, Attribute> typed(Map<String, Object> values) {
        Map<String, Attribute> typed = new LinkedHashMap<>();
        values.forEach((key, value) -> typed.put(key, new DefaultAttribute<>(text(value), type(value))));
        return typed;
    }

    /** JGraphT escapes the quotation marks of a value, but not its backslashes, and leaves a key as it is. */
    private static Map<String, Attribute> forDot(Map<String, Object> values) {
        Map<String, Attribute> quoted = new LinkedHashMap<>();
        values.forEach((key, value) -> quoted.put(
                key.matches("(?i)(?!(node|edge|graph|digraph|subgraph|strict)$)[a-z_]+") ? key : '"' + key + '"',
                DefaultAttribute.createAttribute(
                        text(value).replace("\\", "\\\\").replace("\n", "\\n"))));
        return quoted;
    }

    private static AttributeType type(Object value) {
        if (value instanceof Number) {
            return value instanceof Integer ? AttributeType.INT : AttributeType.DOUBLE;
        }
        return value instanceof Boolean ? AttributeType.BOOLEAN : AttributeType.STRING;
    }

    private static String text(Object value) {
        String text = value instanceof List<?> items
                ? items.stream().map(String::valueOf).collect(Collectors.joining(", "))
                : value.toString();
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }
}
