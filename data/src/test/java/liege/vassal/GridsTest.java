package liege.vassal;

import static liege.vassal.Vmod.field;
import static liege.vassal.Vmod.stack;
import static liege.vassal.Vmod.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.graph.Landings;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Scenario;
import liege.model.Shape;
import liege.model.Space;
import liege.vassal.Vmod.Imported;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cells lie where VASSAL has them, under its labels, and pieces stand where it puts them. */
class GridsTest {
    private static final String NEW = "new-game";
    private static final String PLAIN =
            "first='H' sep='' hType='N' vType='N' hLeading='1' vLeading='1' hOff='1' vOff='1'";

    @TempDir
    Path folder;

    private static String square(String attributes, String numbering) {
        return tag("SquareGrid", attributes, tag("SquareGridNumbering", numbering));
    }

    private static String hexes(String attributes, String numbering) {
        return tag("HexGrid", "x0='40' y0='30' dx='52' dy='60' " + attributes, tag("HexGridNumbering", numbering));
    }

    private static String at(String location) {
        return "owningBoard='Field' x='1' y='1' useGridLocation='true' location='" + location + "'";
    }

    private static void assertAt(Point found, double x, double y) {
        assertThat(Math.hypot(found.x() - x, found.y() - y))
                .as("%s from %s,%s", found, x, y)
                .isLessThan(0.1);
    }

    private static String landing(Imported game, double x, double y) {
        String id = new Landings(game.module())
                .drop(game.module().maps().get(0).id(), new Point(x, y), true)
                .place();
        return game.module().spaces().stream()
                .filter(space -> space.id().equals(id))
                .map(Space::name)
                .findFirst()
                .orElse(id);
    }

    @Test
    void squaresCountFromTheCellAtTheOrigin() throws IOException {
        Imported game = new Vmod(field(
                        square(
                                "x0='25' y0='20' dx='50' dy='40'",
                                "first='H' sep='-' hType='A' hOff='0' vType='N' vLeading='0' vOff='1'"),
                        stack(at("C-4"), "Scout"),
                        stack("owningBoard='Field' x='131' y='66'", "Stray")))
                .into(folder);
        assertThat(game.module().spaces()).hasSize(12 * 10);
        assertAt(game.space("A-1").at(), 25, 20);
        assertAt(game.space("L-10").at(), 575, 380);
        assertAt(game.position(NEW, "scout"), 125, 140);
        assertThat(game.placement(NEW, "stray").place())
                .isEqualTo(game.space("C-2").id());
        assertAt(game.position(NEW, "stray"), 131, 66);
    }

    @Test
    void descendingNumbersCountBackFromTheBoardsSize() throws IOException {
        Imported game = new Vmod(
                        field(
                                square(
                                        "x0='25' y0='25' dx='50' dy='50'",
                                        "first='V' sep='.' hOff='0' vOff='0' hLeading='0' vLeading='2' hDescend='true' vDescend='true'")))
                .into(folder);
        assertAt(game.space("008.12").at(), 25, 25);
        assertAt(game.space("001.1").at(), 575, 375);
    }

    @Test
    void oddColumnsOfHexagonsLieHalfACellLower() throws IOException {
        Imported game = new Vmod(
                        field(hexes("sideways='false'", PLAIN + " stagger='false'"), stack(at("0403"), "Scout")))
                .into(folder);
        assertThat(game.space("0101").shape()).isEqualTo(Shape.FLAT_HEX);
        assertAt(game.space("0101").at(), 40, 30);
        assertAt(game.space("0201").at(), 92, 60);
        assertAt(game.position(NEW, "scout"), 196, 180);
        assertThat(game.placement(NEW, "scout").place()).isEqualTo("0403");
    }

    @Test
    void staggeredNumbersMakeTheOddColumnsTheHigherOnes() throws IOException {
        Imported game = new Vmod(field(hexes("sideways='false'", PLAIN + " stagger='true'"))).into(folder);
        assertAt(game.space("0102").at(), 40, 90);
        assertAt(game.space("0202").at(), 92, 60);
    }

    @Test
    void aSidewaysGridHasItsColumnsAcrossTheBoard() throws IOException {
        Imported game = new Vmod(
                        field(hexes("sideways='true'", PLAIN + " stagger='false'"), stack(at("0403"), "Scout")))
                .into(folder);
        assertThat(game.space("0101").shape()).isEqualTo(Shape.POINTY_HEX);
        assertAt(game.space("0101").at(), 30, 40);
        assertAt(game.space("0102").at(), 90, 40);
        assertAt(game.space("0201").at(), 60, 92);
        assertAt(game.position(NEW, "scout"), 180, 196);
    }

    @Test
    void anObliqueNumberingGainsARowEverySecondColumn() throws IOException {
        Imported game = new Vmod(field(
                        tag(
                                "HexGrid",
                                "x0='40' y0='30' dx='52' dy='60'",
                                tag("ObliqueHexGridNumbering", PLAIN + " stagger='false' direction='true'")),
                        stack(at("0503"), "Scout")))
                .into(folder);
        assertAt(game.space("0201").at(), 92, 60);
        assertAt(game.space("0302").at(), 144, 30);
        assertAt(game.position(NEW, "scout"), 248, 30);
    }

    @Test
    void aZoneHasItsOwnGridAndWordsAndTheFirstZoneWins() throws IOException {
        String zones = tag(
                "ZonedGrid",
                "",
                tag(
                        "Zone",
                        "name='Turn' path='400,0;600,0;600,100;400,100' locationFormat='$name$ $gridLocation$'",
                        square("x0='425' y0='50' dx='50' dy='100'", "hOff='1' hLeading='0' locationFormat='$column$'")),
                tag("Zone", "name='Pool' path='400,200;500,200;500,300;400,300' locationFormat='$name$'"),
                tag("Zone", "name='Margin' path='400,0;600,0;600,400;400,400' locationFormat='$name$'"),
                tag(
                        "Zone",
                        "name='Woods' path='0,0;70,0;70,60;0,60' useParentGrid='true' locationFormat='$gridLocation$ ($name$)'"),
                hexes("", PLAIN + " stagger='false'"));
        Imported game = new Vmod(field(
                        zones, stack(at("Turn 3"), "Marker"), stack(at("Pool"), "Spare"), stack(at("0202"), "Scout")))
                .into(folder);
        assertAt(game.position(NEW, "marker"), 525, 50);
        assertAt(game.position(NEW, "spare"), 450, 250);
        assertAt(game.position(NEW, "scout"), 92, 120);
        assertThat(List.of(
                        landing(game, 430, 10),
                        landing(game, 456, 270),
                        landing(game, 550, 250),
                        landing(game, 45, 35),
                        landing(game, 350, 90)))
                .containsExactly("Turn 1", "Pool", "Margin", "0101 (Woods)", "0702");
    }

    @Test
    void theRegionsOfAnIrregularGridAreSpaces() throws IOException {
        String towns = tag(
                "RegionGrid",
                "snapto='true'",
                tag("Region", "name='Río Seco' originx='100' originy='120'"),
                tag("Region", "name='Toro' originx='300' originy='200'"),
                tag("Region", "name='Toro' originx='500' originy='200'"));
        Imported game =
                new Vmod(field(towns, stack(at("Río Seco"), "Scout"), stack(at("Nowhere"), "Lost"))).into(folder);
        assertThat(game.module().spaces()).extracting(Space::id).containsExactly("rio-seco", "toro", "toro-2");
        assertThat(game.placement(NEW, "scout").place()).isEqualTo("rio-seco");
        assertAt(game.position(NEW, "scout"), 100, 120);
        assertThat(landing(game, 320, 215)).isEqualTo("Toro");
        assertAt(game.position(NEW, "lost"), 1, 1);
        assertThat(game.skipped("grid location").where()).contains("Nowhere");
    }

    @Test
    void marginsAndNeighbouringBoardsShiftWhatIsOnABoard() throws IOException {
        String grid = square("x0='25' y0='25' dx='50' dy='50'", PLAIN + " locationFormat='E$gridLocation$'");
        Imported game = new Vmod(tag(
                        "Map",
                        "mapName='Main' edgeWidth='70' edgeHeight='30'",
                        tag(
                                "BoardPicker",
                                "",
                                "<setup>MainBoardPicker\tWest\t0\t0\tEast/rev\t1\t0</setup>",
                                tag("Board", "name='West' image='west.png'"),
                                tag("Board", "name='East' image='east.png'", grid)),
                        stack("x='10' y='20'", "Unowned"),
                        stack("owningBoard='East' x='10' y='20'", "Eastern")))
                .image("west.png", 300, 200)
                .image("east.png", 100, 200)
                .into(folder);
        GameMap map = game.module().maps().get(0);
        assertAt(new Point(map.width(), map.height()), 540, 260);
        assertAt(game.position(NEW, "unowned"), 80, 50);
        assertAt(game.position(NEW, "eastern"), 380, 50);
        assertAt(game.space("E0101").at(), 445, 205);
    }

    @Test
    void aSetUpOnOtherBoardsOpensOnThem() throws IOException {
        String boards = tag("Board", "name='West' width='300' height='200'")
                + tag("Board", "name='East' width='100' height='200'");
        String saved = Vmod.commands(Vmod.piece("1", "Line", "Main;50;50"), "MainBoardPicker\tEast\t0\t0");
        Imported game = new Vmod(tag("Map", "mapName='Main'", tag("BoardPicker", "", boards)), Vmod.setup("Raid"))
                .with("Raid.vsav", Vmod.save(Vmod.hidden(saved)))
                .into(folder);
        assertThat(game.module().mainMap(NEW).map(GameMap::id)).contains("main");
        assertThat(game.module().mainMap("raid").map(GameMap::id)).contains("main-east");
        assertThat(game.placement("raid", "line").place()).isEqualTo("main-east.map");
    }

    private static Point dropped(Imported game, double x, double y) {
        Landings landings = new Landings(game.module());
        Landings.Landing landing = landings.drop("main", new Point(x, y), true);
        return landing.at() != null
                ? landing.at()
                : landings.centre(landing.place()).orElseThrow();
    }

    @Test
    void aPieceSnapsToEdgesAndCornersWhereTheyAreLegal() throws IOException {
        Imported squares =
                new Vmod(field(square("x0='25' y0='25' dx='50' dy='50' cornersLegal='true'", PLAIN))).into(folder);
        assertAt(dropped(squares, 60, 45), 50, 50);
        assertAt(dropped(squares, 52, 27), 75, 25);
        Imported edges = new Vmod(field(hexes("edgesLegal='true'", PLAIN))).into(folder);
        assertAt(dropped(edges, 64, 47), 66, 45);
        assertAt(dropped(edges, 42, 57), 40, 60);
        Imported corners = new Vmod(field(hexes("cornersLegal='true'", PLAIN))).into(folder);
        assertAt(dropped(corners, 70, 33), 40 + 52 * 2 / 3.0, 30);
        assertAt(dropped(corners, 45, 33), 40, 30);
    }

    @Test
    void positionsAreNamedByZoneAndARegionDrawsPiecesFromAllOfItsZone() throws IOException {
        String towns = tag("RegionGrid", "snapto='true'", tag("Region", "name='Toro' originx='20' originy='20'"));
        Imported game = new Vmod(field(tag(
                        "ZonedGrid",
                        "",
                        tag(
                                "Zone",
                                "name='León' path='0,0;500,0;500,300;0,300' locationFormat='$gridLocation$ in $name$'",
                                towns),
                        tag("Zone", "name='Sea' path='0,300;500,300;500,400;0,400' locationFormat='$name$'"))))
                .into(folder);
        Landings landings = new Landings(game.module());

        assertAt(dropped(game, 490, 290), 20, 20);
        assertAt(dropped(game, 490, 300), 490, 300);
        assertThat(landings.locationName("main", new Point(20, 20))).contains("Toro in León");
        assertThat(landings.locationName("main", new Point(490, 300))).contains("Sea");
        assertThat(landings.locationName("main", new Point(550, 300))).isEmpty();
        assertThat(landings.zones("main").locate("Toro in León")).contains(new Point(20, 20));
        assertThat(landings.zones("main").locate("Sea")).contains(new Point(250, 350));
    }

    @Test
    void theCellsOfAGridWithoutNumbersGoByTheirMapsName() throws IOException {
        Imported game = new Vmod(field(tag("SquareGrid", "x0='25' y0='25' dx='50' dy='50'"))).into(folder);

        assertThat(game.module().spaces()).extracting(Space::name).containsOnly("Main");
    }

    @Test
    void theChoiceOfBoardsIsAScenarioAndDecksAndDestinationsFollowIt() throws IOException {
        String boards = Stream.of("Old", "New")
                .map(name -> tag(
                        "Board",
                        "name='" + name + "' width='300' height='200'",
                        tag(
                                "RegionGrid",
                                "",
                                tag(
                                        "Region",
                                        "name='Berlin' originx='" + (name.equals("Old") ? 50 : 150)
                                                + "' originy='60'"))))
                .collect(Collectors.joining());
        Imported game = new Vmod(tag(
                        "Map",
                        "mapName='Main'",
                        tag("BoardPicker", "", boards),
                        stack("useGridLocation='true' location='Berlin'", "Army"),
                        stack("owningBoard='New' x='9' y='9'", "Extra"),
                        tag("DrawPile", "name='Cards' x='250' y='150'"),
                        tag("DrawPile", "name='Relics' owningBoard='Old' x='20' y='150'")))
                .into(folder);
        Module chosen =
                game.module().under(game.module().scenario("new-game-new").orElseThrow());
        Landings landings = new Landings(chosen);

        assertThat(game.module().scenarios())
                .extracting(Scenario::name)
                .containsExactly("New game: Old", "New game: New");
        assertThat(game.module().mapsInPlay()).extracting(GameMap::id).containsExactly("main");
        assertThat(chosen.mapsInPlay())
                .extracting(GameMap::id, GameMap::name)
                .containsExactly(tuple("main-new", "Main"));
        assertThat(game.module().scenario(NEW).orElseThrow().setup()).hasSize(1);
        assertAt(game.position("new-game-new", "army"), 150, 60);
        assertThat(landings.into("berlin").place())
                .isEqualTo(game.placement("new-game-new", "army").place());
        assertThat(landings.map("cards.deck")).contains("main-new");
        assertThat(landings.map("relics.deck")).contains("main");
    }

    @ParameterizedTest
    @CsvSource({"3.2.17, 100", "3.4.5, 100", "3.4.6, 170", "3.7.9, 170"})
    void aDeckOnNoBoardHeedsTheMarginsAsTheVassalThatSavedItDid(String version, int x) throws IOException {
        String map =
                field("", tag("DrawPile", "name='Cards' x='100' y='100'")).replace("'Main'", "'Main' edgeWidth='70'");
        Imported game = new Vmod()
                .with("buildFile.xml", Vmod.build(map).replace("3.7.9", version))
                .into(folder);

        assertThat(new Landings(game.module()).centre("cards.deck")).contains(new Point(x, 100));
    }

    /** A grid and its numbering, worked forwards from raw columns and rows. The importer works the other way. */
    private record Numbered(
            boolean hex,
            boolean sideways,
            int x0,
            int y0,
            double dx,
            double dy,
            boolean stagger,
            boolean columnFirst,
            Axis h,
            Axis v) {
        record Axis(boolean letters, int leading, int offset, boolean descends) {
            static Axis any(Random random) {
                return new Axis(
                        random.nextInt(3) == 0, random.nextInt(3), random.nextInt(36) - 6, random.nextBoolean());
            }

            String attributes(String axis) {
                return " %1$sType='%2$s' %1$sLeading='%3$s' %1$sOff='%4$s' %1$sDescend='%5$s'"
                        .formatted(axis, letters ? "A" : "N", leading, offset, descends);
            }

            String word(int counted) {
                int size = Math.abs(counted + offset);
                String digits = "0"
                                .repeat(Math.max(
                                        0, leading + 1 - String.valueOf(size).length()))
                        + size;
                return (counted + offset < 0 ? "-" : "")
                        + (letters ? Character.toString('A' + size % 26).repeat(size / 26 + 1) : digits);
            }
        }

        static Numbered any(Random random) {
            boolean hex = random.nextInt(4) > 0;
            double dy = 50 + random.nextInt(400) / 10.0;
            return new Numbered(
                    hex,
                    hex && random.nextBoolean(),
                    random.nextInt(300) - 100,
                    random.nextInt(300) - 100,
                    dy * (0.8 + random.nextInt(15) / 100.0),
                    dy,
                    hex && random.nextBoolean(),
                    random.nextBoolean(),
                    Axis.any(random),
                    Axis.any(random));
        }

        String xml() {
            String kind = hex ? "HexGrid" : "SquareGrid";
            return tag(
                    kind,
                    "x0='%s' y0='%s' dx='%s' dy='%s' sideways='%s'".formatted(x0, y0, dx, dy, sideways),
                    tag(
                            kind + "Numbering",
                            "sep=':' first='%s' stagger='%s'".formatted(columnFirst ? "H" : "V", stagger)
                                    + h.attributes("h")
                                    + v.attributes("v")));
        }

        Point centre(int column, int row) {
            double x = x0 + column * dx;
            double y = y0 + row * dy + (hex && column % 2 != 0 ? dy / 2 : 0);
            return sideways ? new Point(y, x) : new Point(x, y);
        }

        String label(int column, int row) {
            int wide = (int) Math.round(600 / (hex ? dy : dx));
            int high = (int) Math.round(400 / (hex ? dx : dy));
            boolean rowsBack = (sideways ? h : v).descends();
            int c = (sideways ? v : h).descends() ? (sideways ? high : wide) - column : column;
            int r = (rowsBack ? (sideways ? wide : high) - row : row)
                    + (stagger && column % 2 != 0 ? (rowsBack ? -1 : 1) : 0);
            return columnFirst ? h.word(c) + ":" + v.word(r) : v.word(r) + ":" + h.word(c);
        }
    }

    @Test
    void everyCellOfAnyGridHasVassalsCentreAndLabel() throws IOException {
        Random random = new Random(5);
        List<Numbered> grids = new ArrayList<>();
        StringBuilder maps = new StringBuilder();
        for (int i = 0; i < 120; i++) {
            grids.add(Numbered.any(random));
            maps.append(field(grids.get(i).xml()).replace("'Main'", "'m" + i + "'"));
        }
        Imported game = new Vmod(maps.toString()).into(folder);
        assertThat(game.module().maps()).hasSameSizeAs(grids);
        for (GameMap map : game.module().maps()) {
            Numbered grid = grids.get(Integer.parseInt(map.id().substring(1)));
            int cells = 0;
            for (int i = 0; i < 40 * 40; i++) {
                Point centre = grid.centre(i % 40 - 15, i / 40 - 15);
                if (centre.x() >= 0 && centre.x() <= 600 && centre.y() >= 0 && centre.y() <= 400) {
                    cells++;
                    assertThat(map.spaces().stream()
                                    .filter(space -> Math.hypot(
                                                    space.at().x() - centre.x(),
                                                    space.at().y() - centre.y())
                                            < 0.1)
                                    .map(Space::name))
                            .as("%s at %s", grid, centre)
                            .containsExactly(grid.label(i % 40 - 15, i / 40 - 15));
                }
            }
            assertThat(map.spaces()).hasSize(cells);
        }
    }
}
