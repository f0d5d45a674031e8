package liege.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.Games;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The module among the test resources, completed with the published game's tables. Those are written as JSON, which is YAML. */
final class PathsOfGloryFiles {
    static final Path SHARED = Games.ROOT.resolve("../shared/paths-of-glory");
    static final Path RESOURCES = Games.ROOT.resolve("runtime/src/test/resources");
    static final ObjectMapper JSON = new ObjectMapper();

    /** The side of each kind of unit, and of each space at the start. */
    final Map<String, String> sides = new HashMap<>();

    final Map<String, byte[]> files = new HashMap<>();

    PathsOfGloryFiles() throws IOException {
        Path module = RESOURCES.resolve("paths-of-glory");
        try (Stream<Path> paths = Files.walk(module)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(module.relativize(path).toString().replace('\\', '/'), Files.readAllBytes(path));
            }
        }
        add("maps/europe.yaml", map());
        for (String side : List.of("cp", "ap")) {
            add("pieces/" + side + ".yaml", roster(side));
        }
        add("rules/tables.yaml", tables());
    }

    void add(String path, JsonNode content) {
        files.put(path, content.toPrettyString().getBytes(StandardCharsets.UTF_8));
    }

    private static List<CSVRecord> rows(String name) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .setSkipHeaderRecord(true)
                .get();
        try (CSVParser parser = CSVParser.parse(SHARED.resolve(name + ".csv"), StandardCharsets.UTF_8, format)) {
            return parser.getRecords();
        }
    }

    /** Copies the cells that are not empty. Each column is named as "column" or "column=key". */
    private static ObjectNode copy(CSVRecord row, ObjectNode into, String columns) {
        for (String column : columns.split(" ")) {
            String[] names = column.split("=");
            String cell = row.get(names[0]);
            String key = names[names.length - 1].replace('_', '-');
            if (cell.matches("\\d+")) {
                into.put(key, Integer.parseInt(cell));
            } else if (!cell.isEmpty()) {
                into.put(key, cell);
            }
        }
        return into;
    }

    private ObjectNode map() throws IOException {
        ObjectNode map = JSON.createObjectNode();
        ObjectNode terrain = map.putObject("terrain");
        ObjectNode spaces = map.putObject("spaces");
        for (CSVRecord row : rows("spaces")) {
            terrain.putObject(row.get("terrain"));
            sides.put(row.get("id"), row.get("side"));
            copy(
                            row,
                            spaces.putObject(row.get("id")),
                            "name nation side=first-holder terrain fort supply_source=feeds port=port-of")
                    .put("neutral", !row.get("neutral").isEmpty())
                    .putArray("at")
                    .add(Integer.parseInt(row.get("x")))
                    .add(Integer.parseInt(row.get("y")));
        }
        ArrayNode connections = map.putArray("connections");
        for (CSVRecord row : rows("connections")) {
            copy(row, connections.addObject(), "only_nation")
                    .putArray("between")
                    .add(row.get("a"))
                    .add(row.get("b"));
        }
        ObjectNode boxes = map.putObject("boxes");
        boxes.putObject("cp-reserve").putArray("area").add(0).add(0).add(300).add(100);
        boxes.putObject("ap-reserve").putArray("area").add(0).add(120).add(300).add(100);
        map.putObject("tracks")
                .putObject("turn")
                .put("min", 2)
                .put("max", 3)
                .putArray("area")
                .add(0)
                .add(240)
                .add(300)
                .add(40);
        return map;
    }

    private ObjectNode roster(String side) throws IOException {
        ObjectNode roster = JSON.createObjectNode();
        roster.putArray("owners").add(side);
        ObjectNode pieces = roster.putObject("pieces");
        for (CSVRecord row : rows("units")) {
            if (row.get("side").equals(side)) {
                sides.put(row.get("id"), side);
                ObjectNode kind = copy(
                        row,
                        pieces.putObject(row.get("id")),
                        "name nation size count combat=strength loss move=movement replaced_by activates_as supply_group"
                                + " always_supplied_in first_loss_rank");
                Stream.of(row.get("moves_only_in").split(" "))
                        .filter(nation -> !nation.isEmpty())
                        .forEach(kind.putArray("moves-only-in")::add);
                ObjectNode faces = kind.putObject("faces");
                faces.putObject("full");
                copy(
                        row,
                        faces.putObject("reduced"),
                        "reduced_combat=strength reduced_loss=loss reduced_move=movement");
            }
        }
        return roster;
    }

    private static ObjectNode tables() throws IOException {
        ObjectNode file = JSON.createObjectNode();
        for (CSVRecord column : rows("fire-tables")) {
            ObjectNode table = file.withObjectProperty("tables").withObjectProperty(column.get("table"));
            table.put("name", column.get("table")).withArrayProperty("columns").add(column.get("column"));
            for (int die = 1; die <= 6; die++) {
                table.withObjectProperty("rows")
                        .withArrayProperty("" + die)
                        .add(Integer.parseInt(column.get("die" + die)));
            }
        }
        return file;
    }

    /** A copy of a corps is named by its kind and a number. */
    static String kindOf(String unit) {
        return unit.replaceAll("#.*", "");
    }

    /** A position, as a scenario or an example writes it. */
    ObjectNode scenario(String name, JsonNode position) {
        ObjectNode scenario = JSON.createObjectNode().put("name", name);
        ObjectNode setup = scenario.putObject("setup");
        List<String> reduced =
                position.path("reduced").valueStream().map(JsonNode::asText).toList();
        position.path("units")
                .forEachEntry((space, units) -> units.forEach(unit -> setup.withArrayProperty(space)
                        .addObject()
                        .put("piece", kindOf(unit.asText()))
                        .put("face", reduced.contains(unit.asText()) ? "reduced" : "full")));
        position.path("reserve").forEachEntry((kind, counts) -> {
            for (int face = 0; face < 2; face++) {
                if (counts.get(face).asInt() > 0) {
                    setup.withArrayProperty(sides.get(kind) + "-reserve")
                            .addObject()
                            .put("piece", kind)
                            .put("face", face == 0 ? "full" : "reduced")
                            .put("count", counts.get(face).asInt());
                }
            }
        });
        ObjectNode variables = scenario.putObject("variables");
        position.path("captured")
                .forEach(space -> variables
                        .withObjectProperty("control")
                        .put(space.asText(), sides.get(space.asText()).equals("cp") ? "ap" : "cp"));
        position.path("destroyed_forts")
                .forEach(space -> variables.withObjectProperty("ruined").put(space.asText(), true));
        position.path("trenches").forEachEntry((space, trench) -> {
            variables.withObjectProperty("dug-by").set(space, trench.get(0));
            variables.withObjectProperty("trench").set(space, trench.get(1));
        });
        return scenario;
    }
}
