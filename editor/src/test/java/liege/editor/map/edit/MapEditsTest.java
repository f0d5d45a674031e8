package liege.editor.map.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.LargeModule;
import liege.editor.ModuleCopies;
import liege.editor.WindowOpener;
import liege.editor.document.Document;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.PointLists;
import liege.editor.map.MapPatch;
import liege.editor.map.MapPicture;
import liege.editor.map.MapSearch;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Area;
import liege.model.Cell;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Problem;
import liege.model.Space;
import liege.table.Art;
import liege.table.MapPainter;
import liege.table.MapShapes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapEditsTest {
    @TempDir
    Path folder;

    private Document document;

    private GameMap open(Path module) throws IOException {
        document = WindowOpener.read(module);
        return map();
    }

    private GameMap open(String map) throws IOException {
        Files.createDirectories(folder.resolve("maps"));
        Files.writeString(
                folder.resolve("module.yaml"), "format: 1\nid: m\nseats: [a, b]\nattributes: {spaces: {vp: 1..3}}\n");
        Files.writeString(folder.resolve(ModuleCopies.LAND), map);
        return open(folder);
    }

    private GameMap map() {
        return document.module().maps().get(0);
    }

    private GameMap make(Edit edit) {
        document.perform(edit, null);
        ModuleCopies.reread(document);
        assertThat(document.problems()).noneMatch(Problem::isError);
        return map();
    }

    private void undoesToTheSameBytes() {
        while (document.history().undoName().isPresent()) {
            document.undo();
        }
        assertThat(document.isChanged()).isFalse();
    }

    @Test
    void editsToAFurtherGridAreWrittenInThatGrid() throws IOException {
        GameMap map = open("""
                hide: [cells]
                grid: {columns: 2, rows: 2}
                grids:
                  turns: {columns: 4, rows: 1, at: [0, 300], spacing: [90, 50], naming: "t{column}"}
                """);
        map = make(new DeleteSpaces(
                map,
                map.spaces().stream().filter(space -> space.id().equals("t4")).toList()));
        map = make(new DeleteConnections(
                map,
                map.connections().stream()
                        .filter(way -> way.from().equals("t1"))
                        .toList()));
        assertThat(map.spaces()).extracting(Space::id).containsExactly("a1", "b1", "a2", "b2", "t1", "t2", "t3");
        assertThat(map.connections())
                .filteredOn(way -> way.from().startsWith("t"))
                .extracting(Connection::to)
                .containsExactly("t3");
        assertThat(map.style().hidden()).hasSize(1);
        undoesToTheSameBytes();
    }

    @ParameterizedTest
    @CsvSource({
        "square,even,top-left",
        "hex-flat,even,top-left",
        "hex-flat,odd,bottom-right",
        "hex-pointy,even,bottom-left",
        "hex-pointy,odd,top-right"
    })
    void shakyClicksFindAPrintedGridAgain(String shape, String stagger, String origin) throws IOException {
        GameMap printed = open("grid: {columns: 30, rows: 20, size: 57.3, at: [31, 44], naming: '0101', shape: " + shape
                + ", stagger: " + stagger + ", origin: " + origin + "}\n");
        Grid grid = printed.grid();
        boolean pointy = shape.equals("hex-pointy");
        Random hand = new Random(3);
        List<Point> clicks = Stream.of(
                        new Cell(1, 1),
                        pointy ? new Cell(1, 2) : new Cell(2, 1),
                        new Cell(5, 4),
                        new Cell(14, 10),
                        new Cell(30, 20))
                .map(cell -> new Cell(
                        origin.endsWith("right") ? 31 - cell.column() : cell.column(),
                        origin.startsWith("bottom") ? 21 - cell.row() : cell.row()))
                .map(cell -> PointLists.plus(
                        grid.centre(cell), new Point(hand.nextDouble(-1.5, 1.5), hand.nextDouble(-1.5, 1.5))))
                .toList();
        GameMap fitted = make(new FitGrid(
                open("size: [2000, 1400]\n"),
                GridFit.through(grid.shape(), clicks).orElseThrow(),
                grid.numbering()));
        assertThat(fitted.spaces()).zipSatisfy(printed.spaces(), (found, wanted) -> {
            assertThat(found.id()).isEqualTo(wanted.id());
            assertThat(Math.hypot(
                            found.at().x() - wanted.at().x(),
                            found.at().y() - wanted.at().y()))
                    .isLessThan(4);
        });
    }

    @Test
    void aWholeGridIsPaintedCutAndDeletedInShortLines() throws IOException {
        GameMap map = open(
                "terrain: {land: {}, sea: {}}\nconnection-kinds: {road: {}, river: {}}\ngrid: {columns: 30, rows: 30}\n");
        map = make(ChangeSpaces.terrain(map, map.spaces(), map.terrain().get(1)));
        assertThat(map.spaces()).allMatch(space -> space.terrain().equals("sea"));
        map = make(new ChangeConnections(
                "", map, map.connections().subList(0, 300), KeyChange.of("kind", "river", "road")));
        assertThat(map.connections())
                .hasSize(1740)
                .filteredOn(way -> way.kind().equals("river"))
                .hasSize(300);
        map = make(new DeleteConnections(map, map.connections().subList(1000, 1640)));
        assertThat(map.connections()).hasSize(1100);
        map = make(new DeleteSpaces(map, map.spaces().subList(0, 600)));
        assertThat(map.spaces()).hasSize(300);
        assertThat(document.draft().text(ModuleCopies.LAND).lines()).allMatch(line -> line.length() < 200);
        undoesToTheSameBytes();
    }

    @Test
    void deletingOrReorderingKindsAndRegionsLeavesTheRestAsItWas() throws IOException {
        GameMap map = open(ModuleCopies.TOWNS);
        map = make(new MakeFirst("", map, "connection-kinds", "river"));
        map = make(new MakeFirst("", map, "terrain", "forest"));
        assertThat(map.connections()).map(Connection::kind).containsExactly("river", "road", "road");
        assertThat(map.spaces()).map(Space::terrain).containsExactly("clear", "forest", "forest", "clear");
        map = make(new DeletePart(
                map, new Selection.OnMap(MapPart.KIND, "road").partOn(map).orElseThrow()));
        map = make(new DeletePart(map, MapPart.REGION.on(map).findFirst().orElseThrow()));
        assertThat(map.connections()).allMatch(way -> way.kind().equals("river"));
        assertThat(map.spaces()).allMatch(space -> space.region() == null);
        undoesToTheSameBytes();
    }

    @Test
    void everySortOfPartCanBeAddedAndDeletedAndAFirstKindIsNotTheDefault() throws IOException {
        GameMap map = open("spaces: {a: {at: [50, 50]}, b: {at: [150, 50]}}\nconnections: [{between: [a, b]}]\n");
        for (MapPart sort : MapPart.values()) {
            String id = sort == MapPart.INSCRIPTION ? "0" : sort == MapPart.LEGEND ? "" : "new";
            map = make(new AddPart(map, sort, id, "New", new Area(10, 90, 200, 80)));
            assertThat(map.connections().get(0).kind()).isEqualTo("normal");
            map = make(new DeletePart(
                    map, new Selection.OnMap(sort, id).partOn(map).orElseThrow()));
            assertThat(new Selection.OnMap(sort, id).partOn(map)).isEmpty();
        }
    }

    @Test
    void aPasteKeepsIdsApartAndLeavesOutValuesThatDoNotFit() throws IOException {
        GameMap towns = open(ModuleCopies.TOWNS);
        String text = MapClipping.text(document.module(), towns, Selection.spaces(List.of("badajoz", "elvas")));
        GameMap map = open("spaces: {elvas: {at: [50, 50]}}\n");
        PasteClipping paste = new PasteClipping(
                document.module(),
                map,
                MapClipping.read(text.replace("\n", "\r\n")).orElseThrow(),
                new Point(10, 0));
        map = make(paste);
        assertThat(map.spaces()).map(Space::id).containsExactly("elvas", "badajoz", "elvas-2");
        assertThat(map.connections()).map(Connection::to).containsExactly("elvas-2");
        assertThat(paste.notice()).contains("river", "siege").endsWith("do not fit here: vp.");
        assertThat(MapClipping.read("Dear John: [")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "EVO,evora",
        "merida,merida",
        "vp,badajoz",
        "siege: 1,badajoz",
        "forest west,elvas evora",
        "fortress terrain=clear,badajoz"
    })
    void searchKnowsNamesFlagsAndValues(String query, String found) throws IOException {
        assertThat(MapSearch.matching(open(ModuleCopies.TOWNS), query)).containsExactly(found.split(" "));
    }

    @Test
    void aPatchedPictureOfACrowdedMapIsThePictureOfTheEditedMap() throws IOException {
        GameMap map = open(LargeModule.write(folder, 2025));
        Space moved = map.spaces().get(47);
        Art art = new Art(document.draft().disk());
        AffineTransform sight = AffineTransform.getScaleInstance(0.7, 0.7);
        Function<MapPainter, BufferedImage> drawn = painter -> {
            BufferedImage image = new BufferedImage(600, 500, BufferedImage.TYPE_INT_RGB);
            MapPicture.drawInto(image, new Rectangle(600, 500), sight, painter, Color.GRAY);
            return image;
        };
        MapPainter before = new MapPainter(map, art);
        BufferedImage patched = drawn.apply(before);
        document.perform(new MoveSpaces(map, List.of(moved), 55, 40), null);
        MapPicture.Scene scene = new MapPicture.Scene(new MapShapes(map(), false), art, 0, Set.of(), Color.GRAY);
        BufferedImage wanted = drawn.apply(scene.painter());
        assertThat(unlike(patched, wanted)).isGreaterThan(1000);
        MapPatch.apply(patched, sight, before, scene).orElseThrow();
        assertThat(unlike(patched, wanted)).isLessThan(20);
    }

    private static long unlike(BufferedImage one, BufferedImage other) {
        return IntStream.range(0, 600 * 500)
                .filter(i ->
                        Math.abs((one.getRGB(i % 600, i / 600) & 255) - (other.getRGB(i % 600, i / 600) & 255)) > 24)
                .count();
    }
}
