package liege.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import liege.engine.Display;
import liege.engine.View;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapPainterTest {
    private static MapPainter painter(ModuleFiles files, boolean turned) {
        return new MapPainter(Tables.read(files).maps().get(0), new Art(files), turned);
    }

    @Test
    void anAreaShowsAndIsFoundWithinALargerOneThatIsWrittenAfterIt() {
        MapPainter painter = painter(Tables.files("maps/m.yaml", """
                terrain: {land: {color: "#00ff00"}, sea: {color: "#0000ff"}}
                spaces:
                  lake: {terrain: sea, at: [200, 200], outline: [[-50, -50], [50, -50], [50, 50], [-50, 50]]}
                  country: {at: [250, 250], outline: [[-200, -200], [200, -200], [200, 200], [-200, 200]]}
                """), false);
        assertThat(Tables.where(Tables.paint(500, 500, painter::paint), Color.BLUE::equals).width)
                .isBetween(90, 100);
        assertThat(painter.shapes().placeAt(new Point2D.Double(180, 180))).contains("lake");
    }

    @ParameterizedTest
    @ValueSource(strings = {"square", "hex-flat", "hex-pointy"})
    void everyCellIsFoundWhereItIsPaintedFromEitherSide(String shape) {
        ModuleFiles files = Tables.files(
                "maps/m.yaml",
                "terrain: {land: {}, sea: {color: '#0000ff'}}\nspaces: {b3: {terrain: sea}}\n"
                        + "grid: {columns: 5, rows: 4, naming: a1, shape: " + shape + "}");
        for (boolean turned : List.of(false, true)) {
            MapPainter painter = painter(files, turned);
            MapShapes shapes = painter.shapes();
            assertThat(shapes.map().spaces())
                    .allMatch(space -> shapes.spaceAt(shapes.seen(space.at())).equals(Optional.of(space)));
            Rectangle sea = Tables.where(Tables.paint(500, 500, painter::paint), Color.BLUE::equals);
            assertThat(shapes.placeAt(new Point2D.Double(sea.getCenterX(), sea.getCenterY())))
                    .contains("b3");
        }
    }

    @Test
    void aTurnedMapHasItsFirstSpaceInTheOppositeCorner() throws IOException {
        MapShapes upright = painter(Tables.stratego(), false).shapes();
        MapShapes turned = painter(Tables.stratego(), true).shapes();
        assertThat(turned.outline("a1")).isEqualTo(upright.outline("j10"));
    }

    @Test
    void aFortressIsAStarOfSevenPoints() {
        BufferedImage image = Tables.paint(800, 800, g -> {
            g.scale(4, 4);
            painter(Tables.files("maps/m.yaml", "spaces: {a: {name: ' ', at: [100, 100], fortress: true}}"), false)
                    .paint(g);
        });
        List<Boolean> stone = MapShapes.ring(new Point2D.Double(400, 400), 360, 0, degree -> 120.0).stream()
                .map(at -> new Color(image.getRGB((int) at.getX(), (int) at.getY())).getRed() < 190)
                .toList();
        assertThat(IntStream.range(0, 360).filter(at -> stone.get(at) && !stone.get((at + 1) % 360)))
                .hasSize(7);
    }

    @Test
    void aBorderRunsBetweenRegionsAndNotWithinThem() {
        BufferedImage image = Tables.paint(700, 500, painter(Tables.campaign(), false)::paint);
        Predicate<Color> dark = colour -> colour.getRed() + colour.getGreen() + colour.getBlue() < 480;
        assertThat(Tables.where(image.getSubimage(200, 160, 120, 4), dark).isEmpty())
                .isFalse();
        assertThat(Tables.where(image.getSubimage(170, 160, 4, 80), dark).isEmpty())
                .isTrue();
    }

    @Test
    void paintingACornerOfTenThousandSpacesTouchesOnlyThatCorner() {
        ModuleFiles real = Tables.files(
                "maps/m.yaml",
                "terrain: {land: {}, far: {art: art/far.svg}}\nspaces: {cv100: {terrain: far}}\n"
                        + "grid: {columns: 100, rows: 100, origin: top-left}",
                "art/far.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>");
        Set<String> asked = new HashSet<>();
        ModuleFiles watched = (ModuleFiles) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {ModuleFiles.class}, (proxy, method, arguments) -> {
                    asked.add(String.valueOf(arguments[0]));
                    return method.invoke(real, arguments);
                });
        MapPainter painter = new MapPainter(Tables.read(real).maps().get(0), new Art(watched));
        Tables.paint(600, 600, painter::paint);
        Tables.paint(600, 600, g -> {
            g.scale(0.09, 0.09);
            painter.paint(g);
        });
        assertThat(asked).as("art out of sight, or too small to see").isEmpty();
        Tables.paint(600, 600, g -> {
            g.translate(-6000, -6000);
            painter.paint(g);
        });
        assertThat(asked).containsExactly("art/far.svg");
    }

    @Test
    void aMapKeptAsTilesLooksTheSameAsOneDrawnAfresh() {
        MapPainter painter = painter(Tables.campaign(), false);
        int[] direct = Tables.pixels(Tables.paint(720, 520, painter::paint));
        int[] tiled = Tables.pixels(Tables.paint(720, 520, painter::paint));
        assertThat(IntStream.range(0, direct.length)
                        .filter(at -> Math.abs((direct[at] & 255) - (tiled[at] & 255)) > 24))
                .isEmpty();
    }

    @Test
    void aSnapshotShowsTheMapFromTheSeatsSideAndTheTraysBesideIt() {
        ModuleFiles files = Tables.campaign();
        View.Place[] places = {
            Tables.place("alba", View.Role.SPACE, Tables.piece("p1", "red", "foot")),
            Tables.place("blue.out", View.Role.OUT, Tables.piece("p2", "blue", "foot"))
        };
        Function<String, BufferedImage> from = seat -> {
            View view = Tables.view(seat, List.of(), places);
            View bare = new View(
                    seat,
                    "main",
                    Map.of(),
                    0,
                    List.of(),
                    null,
                    List.of(),
                    view.places(),
                    Map.of(),
                    Map.of(),
                    List.of(),
                    null,
                    Display.NONE,
                    null);
            return TablePicture.of(Tables.read(files), files, bare, null);
        };
        Rectangle asRed = Tables.where(from.apply("red"), Color.RED::equals);
        Rectangle asBlue = Tables.where(from.apply("blue"), Color.RED::equals);
        assertThat(asRed.x).isPositive().isLessThan(asBlue.x);
        assertThat(asRed.y).isLessThan(asBlue.y);
        assertThat(Tables.where(from.apply("red"), Color.BLUE::equals).x).isGreaterThan(asBlue.x);
    }

    @Test
    void aSnapshotOfAMisspeltMapSuggestsTheRightOne() {
        ModuleFiles files = Tables.campaign();
        assertThatThrownBy(() -> TablePicture.of(Tables.read(files), files, Tables.view("red", List.of()), "lnad"))
                .hasMessage("no map \"lnad\"; did you mean \"land\"?");
    }

    @Test
    void anAreaIsPaintedAndFoundWithinItsCornersAndUnderOtherSpaces() {
        ModuleFiles files = Tables.files("maps/m.yaml", """
                size: [400, 400]
                terrain: {land: {}, sea: {color: '#0000ff'}}
                spaces:
                  isle: {at: [250, 80], size: 20}
                  gulf: {at: [100, 100], terrain: sea, outline: [[-50, -50], [250, -50], [-50, 250]]}
                """);
        MapPainter painter = painter(files, false);
        Rectangle sea = Tables.where(Tables.paint(400, 400, painter::paint), Color.BLUE::equals);
        assertThat(sea.width).isBetween(285, 300);
        assertThat(painter.shapes().placeAt(new Point2D.Double(60, 300))).contains("gulf");
        assertThat(painter.shapes().placeAt(new Point2D.Double(250, 80))).contains("isle");
        assertThat(painter.shapes().placeAt(new Point2D.Double(300, 300))).isEmpty();
        assertThat(painter(files, true).shapes().placeAt(new Point2D.Double(340, 100)))
                .contains("gulf");
    }
}
