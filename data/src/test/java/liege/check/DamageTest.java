package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import liege.graph.MapGraph;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Space;
import liege.model.Terrain;
import liege.yaml.Node;
import liege.yaml.YamlFile;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamageTest {
    private static final List<String> JUNK = List.of(
            "",
            "[]",
            "{}",
            "[[]]",
            "[{}]",
            "{a: b}",
            "[a, b]",
            "[1, 2]",
            "[1, 2, 3, 4]",
            "[~]",
            "~",
            "none",
            "true",
            "false",
            "-1",
            "0",
            "1.5",
            "1e99",
            "99999999999",
            "''",
            "a.b",
            "..",
            "a1..",
            "a1..b2",
            "red",
            "madrid",
            "war",
            "\"{\"",
            "\"{x}\"",
            "*x",
            "&x y",
            "\"red\\n\"",
            "\"1.0\\n\"",
            "list of",
            "list of list of text",
            "5..1",
            "😀",
            "{type: []}",
            "{<<: 1}",
            "name",
            "type",
            "at",
            "base");

    private static void collect(Node node, List<Node> into) {
        into.add(node);
        if (node instanceof Node.Sequence list) {
            list.items().forEach(item -> collect(item, into));
        } else if (node instanceof Node.Mapping mapping) {
            mapping.entries()
                    .forEach(entry -> List.of(entry.key(), entry.value()).forEach(part -> collect(part, into)));
        }
    }

    @Property(tries = 1500, seed = "1808")
    void whateverIsTypedAnywhereTheModuleStillHangsTogether(@ForAll Random random) {
        Sketch sketch = Sketch.whole()
                .replace("module.yaml", "id: test", "id: test\nversion: 1.0")
                .with(
                        "maps/grid.yaml",
                        "regions: {r: {spaces: [a1..b1]}}\ngrid: {shape: square, naming: a1, columns: 3, rows: 2, diagonals: true, omit: [c1], cut: [[a1, a2]]}");
        if (random.nextBoolean()) {
            List.copyOf(sketch.texts().keySet())
                    .forEach(path -> sketch.with("base/" + path, sketch.texts().get(path)));
            sketch.replace("module.yaml", "id: test", "base: {id: test, version: 1..2}\nid: more");
        }
        List<String> paths = List.copyOf(sketch.texts().keySet());
        for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
            String path = paths.get(random.nextInt(paths.size()));
            String text = sketch.texts().get(path);
            List<Node> nodes = new ArrayList<>();
            collect(YamlFile.parse(path, text).root(), nodes);
            Node node = nodes.get(random.nextInt(nodes.size()));
            sketch.with(
                    path,
                    text.substring(0, node.start())
                            + JUNK.get(random.nextInt(JUNK.size()))
                            + text.substring(node.end()));
        }
        Reading reading = sketch.read();
        Module module = reading.module();
        assertThat(reading.problems()).noneMatch(problem -> problem.message().contains("\n"));
        assertThat(module.spaces()).map(Space::id).doesNotHaveDuplicates();
        for (Scenario scenario : module.scenarios()) {
            for (GameMap map : module.under(scenario).maps()) {
                assertThat(MapGraph.of(map).graph().edgeSet()).hasSameSizeAs(Set.copyOf(map.connections()));
                List<String> terrain = map.terrain().stream().map(Terrain::id).toList();
                assertThat(map.spaces())
                        .allMatch(space -> space.terrain() == null || terrain.contains(space.terrain()));
            }
        }
    }
}
