package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.graph.MapGraph;
import liege.model.Cell;
import liege.model.Connection;
import liege.model.Module;
import liege.model.Point;
import liege.model.Problem;
import liege.model.Shape;
import liege.model.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    private static Module read(String map) {
        return new Sketch().with("maps/m.yaml", map).module();
    }

    private static List<String> around(Module module, String id) {
        return module.maps().get(0).connections().stream()
                .filter(way -> way.from().equals(id) || way.to().equals(id))
                .map(way -> way.from().equals(id)
                        ? Map.entry(way.direction(), way.to())
                        : Map.entry(way.direction().opposite(), way.from()))
                .sorted(Map.Entry.comparingByKey())
                .map(step -> step.getKey().id() + " " + step.getValue())
                .toList();
    }

    @Test
    void squaresRunByRowFromTheBottomLeftWithAMarginAround() {
        Module module = read("grid: {columns: 3, rows: 2, size: 50}");
        assertThat(module.spaces()).map(Space::id).containsExactly("a1", "b1", "c1", "a2", "b2", "c2");
        assertThat(Sketch.space(module, "a1").at()).isEqualTo(new Point(65, 115));
        assertThat(around(module, "b1")).containsExactly("north b2", "east c1", "west a1");
        assertThat(module.maps())
                .map(map -> new Point(map.width(), map.height()))
                .containsExactly(new Point(230, 180));
    }

    @Test
    void diagonalsAreAKindOfTheirOwnEvenWhenDeclaredFirst() {
        Module module =
                read("connection-kinds: {diagonal: {dashed: true}}\ngrid: {columns: 2, rows: 2, diagonals: true}");
        assertThat(around(module, "b1")).containsExactly("north b2", "west a1", "northwest a2");
        assertThat(module.maps().get(0).connections())
                .map(Connection::kind)
                .containsExactlyInAnyOrder("normal", "normal", "normal", "normal", "diagonal", "diagonal");
    }

    @Test
    void hexagonsAreNumberedFromTheTopLeft() {
        assertThat(around(read("grid: {shape: hex-flat, columns: 4, rows: 4}"), "0202"))
                .containsExactly(
                        "north 0201",
                        "northeast 0302",
                        "southeast 0303",
                        "south 0203",
                        "southwest 0103",
                        "northwest 0102");
        assertThat(around(read("grid: {shape: hex-pointy, columns: 4, rows: 4, stagger: odd}"), "0202"))
                .containsExactly(
                        "northeast 0201",
                        "east 0302",
                        "southeast 0203",
                        "southwest 0103",
                        "west 0102",
                        "northwest 0101");
    }

    @Test
    void cellsAreJoinedExactlyWhereTheyTouch() {
        for (String shape : List.of("square", "hex-flat", "hex-pointy")) {
            for (String rest :
                    List.of("stagger: odd", "naming: a1", "naming: 0101", "origin: bottom-left, stagger: odd")) {
                Module module = read("grid: {columns: 5, rows: 4, size: 10, shape: " + shape + ", " + rest + "}");
                MapGraph graph = MapGraph.of(module.maps().get(0));
                for (Space space : module.spaces()) {
                    Stream<String> touching = module.spaces().stream()
                            .filter(other -> Math.abs(Math.hypot(
                                                    other.at().x() - space.at().x(),
                                                    other.at().y() - space.at().y())
                                            - 10)
                                    < 0.01)
                            .map(Space::id);
                    assertThat(graph.neighbours(space.id())).as(shape + rest).hasSameElementsAs(touching.toList());
                }
            }
        }
    }

    @Test
    void omitAndCutTakeAwayAndEntriesOverride() {
        Module module = read("""
                connection-kinds: {open: , wall: }
                grid: {columns: 3, rows: 3, omit: [c3], cut: [[b2, a2], [c2, c3]]}
                spaces:
                  b2: {name: Keep, at: [1, 2]}
                  port: {at: [300, 100]}
                connections:
                  - {between: [b2, b1], kind: wall}
                  - {between: [c1, port], direction: east}
                """);
        assertThat(module.spaces())
                .map(Space::name)
                .containsExactly("a1", "b1", "c1", "a2", "Keep", "c2", "a3", "b3", "port");
        assertThat(Sketch.space(module, "b2"))
                .extracting(Space::at, Space::cell, Space::shape)
                .containsExactly(new Point(1, 2), new Cell(2, 2), Shape.SQUARE);
        assertThat(around(module, "b2")).containsExactly("north b3", "east c2", "south b1");
        assertThat(module.maps().get(0).connections())
                .filteredOn(way -> !way.fromGrid())
                .map(Connection::kind)
                .containsExactly("wall", "open");
    }

    @Test
    void aSpacesOwnRegionWinsOverARange() {
        Module module = read("""
                regions: {west: {spaces: b2..a1}, east: }
                grid: {columns: 3, rows: 2}
                spaces: {a1: {region: east}, b1: {region: none}}
                """);
        assertThat(module.spaces()).map(Space::region).containsExactly("east", null, null, "west", "west", null);
    }

    @Test
    void wideGridsGetLongerIds() {
        assertThat(read("grid: {columns: 28, rows: 1}").spaces()).map(Space::id).endsWith("z1", "aa1", "ab1");
        assertThat(read("grid: {columns: 100, rows: 1, naming: 0101}").spaces())
                .map(Space::id)
                .startsWith("001001")
                .endsWith("100001");
    }

    @Test
    void aSecondGridNeedsAPrefix() {
        Sketch sketch = new Sketch()
                .with("maps/a.yaml", "grid: {columns: 2, rows: 1}")
                .with("maps/b.yaml", "grid: {columns: 2, rows: 1}");
        assertThat(sketch.problems()).singleElement().asString().contains("give this grid a prefix");
        assertThat(sketch.replace("maps/b.yaml", "rows", "prefix: b-, rows")
                        .module()
                        .spaces())
                .map(Space::id)
                .containsExactly("a1", "b1", "b-a1", "b-b1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spaces: {d1: {name: X}}              | no cell "d1"; the grid runs from a1 to c3, and any other space needs "at": [x, y]
            regions: {r: {spaces: [a1..c4]}}     | no cell "c4"; the grid runs from a1 to c3
            spaces: {a1..b2: {name: X}}          | "a1..b2" cannot be an id, which is up to 80 letters, digits, - and _; ranges are for regions, omit and setup
            """)
    void aSlipAboutCellsSaysWhatTheGridHas(String rest, String message) {
        assertThat(new Sketch()
                        .with("maps/m.yaml", "grid: {columns: 3, rows: 3}\n" + rest)
                        .read()
                        .problems())
                .map(Problem::message)
                .containsExactly(message);
    }

    @ParameterizedTest
    @CsvSource({"colums: 3", "columns: three", "columns: 0", "'columns: 3, shape: hex'"})
    void aSlipInTheGridDoesNotMakeEveryCellUnknown(String slip) {
        Sketch sketch = new Sketch()
                .with(
                        "maps/m.yaml",
                        "grid: {rows: 3, " + slip
                                + "}\nregions: {r: {spaces: [a1..c3, 0101]}}\nspaces: {b2: , 0202: }");
        assertThat(sketch.problems()).singleElement().asString().startsWith("maps/m.yaml:1:");
    }

    @Test
    void hexagonsMayStartAtZeroRowFirstAndFromTheRight() {
        Module module = read(
                "grid: {shape: hex-pointy, columns: 3, rows: 3, first-column: 0, first-row: 10, row-first: true, origin: top-right}");
        assertThat(module.spaces()).map(Space::id).startsWith("1000", "1001", "1002", "1100");
        assertThat(Sketch.space(module, "1000").at().x())
                .isGreaterThan(Sketch.space(module, "1001").at().x());
        assertThat(around(module, "1101"))
                .containsExactly(
                        "northeast 1000",
                        "east 1100",
                        "southeast 1200",
                        "southwest 1201",
                        "west 1102",
                        "northwest 1001");
    }

    @Test
    void rowsMayBearTheLetters() {
        assertThat(read("grid: {columns: 2, rows: 2, row-first: true, first-row: 26, first-column: 0}")
                        .spaces())
                .map(Space::id)
                .containsExactly("z0", "z1", "aa0", "aa1");
    }
}
