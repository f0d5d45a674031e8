package liege.sheet;

import static liege.sheet.SheetKind.CARDS;
import static liege.sheet.SheetKind.CONNECTIONS;
import static liege.sheet.SheetKind.PIECES;
import static liege.sheet.SheetKind.SPACES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.check.ModuleReader;
import liege.model.Connection;
import liege.model.Point;
import liege.model.Space;
import org.junit.jupiter.api.Test;

class SheetImportTest {
    private static final String TOWNS = """
            spaces:
              a: {name: Ávila, at: [1, 1]}
              b: {name: Burgos, at: [2, 2]}
              c: {name: Cádiz, at: [3, 3]}
            """;

    @Test
    void aNewMapDeclaresItsTerrainRegionsAndAttributes() throws IOException {
        Bench bench = new Bench();
        ImportPlan result = bench.take(SPACES, """
                id,name,x,y,terrain,region,vp,Income,code,notes
                007,Ávila,10.5,20,Deep forest,Castilla,yes,3,010,"cold, high"
                12,,30,40,,,no,,020,
                """);
        assertThat(bench.text("maps/t.yaml")).isEqualTo("""
                terrain:
                  clear: {}
                  deep-forest: {name: Deep forest, color: "#93bb78"}

                regions:
                  Castilla: {color: "#a8961a"}

                spaces:
                  "007": {name: Ávila, at: [10.5, 20], terrain: deep-forest, region: Castilla, vp: true, income: 3, code: "010", notes: "cold, high"}
                  "12": {at: [30, 40], code: "020"}
                """);
        assertThat(bench.map().spaces()).extracting(Space::terrain).containsExactly("deep-forest", "clear");
        assertThat(result.notices())
                .containsExactly(
                        "New terrain: clear, deep-forest.",
                        "New regions: Castilla.",
                        "New attributes: vp (boolean), income (integer), code (text), notes (text).");
    }

    @Test
    void repeatedNamesStayRowsAndMeetTheSameThingsNextTime() throws IOException {
        Bench bench = new Bench("pieces/other.yaml", "pieces: {guard: {}}");
        String csv = "name,qty\nLine,1\nLine,2\nLine 2,3\nGuard,4\nLíne,5\n???,6\n";
        bench.take(PIECES, csv);
        assertThat(bench.module().rosters().get(1).kinds())
                .extracting(kind -> kind.id() + "=" + kind.count())
                .containsExactly("line=1", "line-3=2", "line-2=3", "guard-2=4", "line-4=5", "item=6");
        assertThat(bench.take(PIECES, csv).texts()).isEmpty();
    }

    @Test
    void anUpdateTouchesOnlyTheValuesThatDiffer() throws IOException {
        String map = """
                terrain: {open: {}, wood: {name: Forest}}\r
                spaces:\r
                  # The north\r
                  a: {name: 'A', at: [1, 1], terrain: wood}  # wet\r
                  b:\r
                    at: [2, 2]\r
                  c: {at: [3, 3], terrain: wood}\r
                """;
        Bench bench = new Bench("maps/t.yaml", map);
        bench.take(SPACES, "id,x,terrain\na,7,\nb,,FOREST\n");
        assertThat(bench.text("maps/t.yaml"))
                .isEqualTo(map.replace("[1, 1], terrain: wood", "[7, 1]")
                        .replace("[2, 2]", "[2, 2]\r\n    terrain: wood"));
        assertThat(bench.take(SPACES, "id,name\nc,c\n").texts()).isEmpty();
    }

    @Test
    void changingAnAnchorOrOneOfItsUsersLeavesTheOthersAlone() throws IOException {
        Bench bench = new Bench(
                "module.yaml",
                "format: 1\nid: m\nseats: [red]\nattributes: {pieces: {power: 1..9}}",
                "pieces/t.yaml",
                """
                pieces:
                  one: &line {count: 4, power: 3}
                  two: {<<: *line, name: Two}
                  three: *line
                  four: {<<: *line}
                """);
        assertThat(bench.take(PIECES, "id,count,power\none,4,5\ntwo,1,\nthree,4,7\n")
                        .faults())
                .isEmpty();
        assertThat(bench.module().kinds())
                .extracting(kind -> kind.count() + " " + kind.attributes())
                .containsExactly("4 {power=5}", "1 {}", "4 {power=7}", "4 {power=3}");
    }

    @Test
    void aReservedOrIllFittingNameIsRenamedTheSameWayEachTime() throws IOException {
        Bench bench = new Bench("module.yaml", "format: 1\nid: m\nseats: [red]\nattributes: {cards: {ops: 1..3}}");
        String csv = "name,Event,ops,ops 2\nMarch,Move twice,9,a\n";
        assertThat(bench.take(CARDS, csv).notices())
                .contains(
                        "Column B (Event) was renamed \"event-2\", because \"event\" is reserved.",
                        "Column C (ops) was renamed \"ops-3\", because \"ops\" is a whole number from 1 to 3 and row 2 has \"9\".");
        assertThat(bench.module().kinds().get(0).attributes())
                .isEqualTo(Map.of("event-2", "Move twice", "ops-3", 9, "ops-2", "a"));
        assertThat(bench.take(CARDS, csv).texts()).isEmpty();
    }

    @Test
    void aSlipInADeclaredColumnIsABadRowAndANewWordJoinsItsList() throws IOException {
        Bench bench = new Bench(
                "module.yaml", "format: 1\nid: m\nseats: [red]\nattributes: {pieces: {ops: 1..3, type: [foot]}}");
        assertThat(Bench.faults(bench.take(PIECES, "id,ops\na,1\nb,2?\nc,–\n")))
                .containsExactly("row 3, column B (ops): \"2?\" is not a whole number from 1 to 3");
        assertThat(bench.take(PIECES, "id,Type\na,Foot\nb,Light horse\n").notices())
                .containsExactly("New words for type: light-horse.");
        assertThat(bench.text("module.yaml")).contains("type: [foot, light-horse]");
    }

    @Test
    void artLayoutsEventsAndFacesHaveColumns() throws IOException {
        Bench bench = new Bench(
                "module.yaml",
                "format: 1\nid: m\nseats: [red]\nattributes: {cards: {ops: integer}}",
                "art/Wolf.png",
                "",
                "layouts/big.yaml",
                "size: [9, 9]",
                "decks/t.yaml",
                "cards:\n  wolf: {ops: 1, faces: {front: {}, back: {ops: 2}}} # mine\n");
        bench.take(CARDS, "id,Image,layout,event,back ops\nwolf,wolf.PNG,Big,\"draw: 2\nmove: {to: a}\",3\n");
        assertThat(bench.text("decks/t.yaml"))
                .contains(
                        "back: {ops: 3}",
                        "art: art/Wolf.png",
                        "layout: big",
                        "event: [{draw: 2}, {move: {to: a}}]",
                        "# mine");
        bench.take(CARDS, "id,art,layout,event,back ops\nwolf,,,,\n");
        assertThat(bench.text("decks/t.yaml"))
                .isEqualTo("cards:\n  wolf: {ops: 1, faces: {front: {}, back: {}}} # mine\n");
    }

    @Test
    void aSetUpsRowsMovePiecesAndLeaveTheOthers() throws IOException {
        Bench bench = new Bench(
                "maps/t.yaml", "grid: {columns: 3, rows: 2}",
                "pieces/t.yaml",
                        "owners: [red]\npieces: {foot: {count: 3}, king: {name: The king, faces: {well: {}, ill: {}}}}",
                "scenarios/t.yaml", "setup:\n  a1..b1: foot\n  c1: king\n");
        assertThat(bench.take(SheetKind.SETUPS, "Hex,Unit,Face\nA2,the king,Ill\n")
                        .faults())
                .isEmpty();
        assertThat(bench.module().scenarios().get(0).setup())
                .extracting(each -> each.place() + " " + each.kind() + " " + each.face())
                .containsExactlyInAnyOrder("a1 foot null", "b1 foot null", "a2 king ill");
        assertThat(Bench.faults(bench.take(SheetKind.SETUPS, "place,piece,count\nb2,foot,2\n,foot,2\n")))
                .singleElement()
                .asString()
                .startsWith("row 2: the setup places 4");
    }

    @Test
    void errorsElsewhereDoNotStopAnImportThoughItChangesThem() throws IOException {
        Bench bench = new Bench();
        bench.files = bench.files.with(
                Map.of("scenarios/main.yaml", Bench.utf8("setup: {red.hand: [{piece: foot, count: 5}, hors]}")));
        ImportPlan result = bench.take(PIECES, "name\nFoot\nHorse\n");
        assertThat(result.texts()).containsOnlyKeys("pieces/t.yaml");
        assertThat(result.notices()).singleElement().asString().startsWith("The check has 2 new errors");
    }

    @Test
    void everyBadRowIsNamedAndNothingIsImported() throws IOException {
        ImportPlan result = new Bench().take(SPACES, """
                Towns

                id,name,x,y
                a,A,1,2
                a,Again,1,2
                b c,B,1,2
                d,D,east,2
                e,E,1,
                ,,1,2
                f,Foo, the bar,1,2
                """);
        assertThat(result.texts()).isEmpty();
        assertThat(Bench.faults(result))
                .extracting(fault -> fault.substring(0, fault.indexOf(':')))
                .containsExactly(
                        "row 5, column A (id)",
                        "row 6, column A (id)",
                        "row 7, column C (x)",
                        "row 8, column D (y)",
                        "row 9, column A (id)",
                        "row 10, column C (x)",
                        "row 10, column E");
    }

    @Test
    void anErrorThatOnlyTheWholeModuleShowsIsTracedToItsRow() throws IOException {
        String rows = IntStream.range(0, 11).mapToObj(i -> "p" + i + ",10000\n").collect(Collectors.joining());
        ImportPlan result = new Bench().take(PIECES, "id,count\n" + rows);
        assertThat(Bench.faults(result))
                .containsExactly("row 12: this takes the module over the limit of 100000 pieces and cards");
        assertThat(result.texts()).isEmpty();
    }

    @Test
    void connectionsGoByIdOrNameAndANewKindLeavesTheDefaultAlone() throws IOException {
        Bench bench = new Bench("maps/t.yaml", TOWNS + "connections:\n  - {between: [a, c]}\n");
        String csv = "From,To,Kind\navila,Burgos,river\nb,CÁDIZ,\nb,a,river\nb,a,road\n";
        assertThat(bench.take(CONNECTIONS, csv).notices()).contains("New kinds of connection: river, road.");
        assertThat(bench.map().connections())
                .extracting(way -> way.from() + way.to() + " " + way.kind())
                .containsExactlyInAnyOrder("ac normal", "ab river", "bc normal", "ba road");
        assertThat(bench.take(CONNECTIONS, csv).texts()).isEmpty();
        bench.take(CONNECTIONS, "from,to,kind,one-way\nc,a,river,yes\n");
        assertThat(bench.text("maps/t.yaml"))
                .contains("{between: [c, a], kind: river, one-way: true}")
                .doesNotContain("[a, c]");
    }

    @Test
    void aConnectionsUnknownOrSharedNameIsAFault() throws IOException {
        Bench bench = new Bench("maps/t.yaml", TOWNS + "  burgos-2: {name: Burgos, at: [4, 4]}\n");
        assertThat(Bench.faults(bench.take(CONNECTIONS, "from,to\na,Burgos\nburgos-3,a\na,Ávila\n")))
                .containsExactly(
                        "row 2, column B (to): several spaces are called \"Burgos\"; use an id: b, burgos-2",
                        "row 3, column A (from): no space \"burgos-3\" on the map t; did you mean \"burgos-2\"?",
                        "row 4, column B (to): a connection joins two different spaces");
    }

    @Test
    void aGridsCellsAndConnectionsGetEntriesOnlyWhereTheyDiffer() throws IOException {
        String grid = "regions: {camp: {spaces: [a1..b1]}}\ngrid: {columns: 2, rows: 2}\n";
        Bench bench = new Bench("maps/t.yaml", grid);
        bench.take(SPACES, "id,region\na1,\nb1,camp\n");
        bench.take(CONNECTIONS, "from,to,kind\na1,b1,wall\na1,a2,\n");
        assertThat(bench.text("maps/t.yaml"))
                .startsWith(grid)
                .contains("spaces:\n  a1: {region: none}\n\n")
                .endsWith("connections:\n  - {between: [a1, b1], kind: wall}\n");
        assertThat(bench.map().connections())
                .extracting(Connection::kind)
                .containsExactlyInAnyOrder("normal", "normal", "normal", "wall");
    }

    @Test
    void fortressesComeAndGoWithTheirColumns() throws IOException {
        Bench bench = new Bench(
                "module.yaml",
                "format: 1\nid: m\nseats: [red]\nattributes: {fortresses: {siege: {type: 0..3, default: 0}}}",
                "maps/t.yaml",
                TOWNS.replace("[1, 1]", "[1, 1], fortress: true").replace("[2, 2]", "[2, 2], fortress: {siege: 1}"));
        assertThat(bench.take(SPACES, "id,fortress,fortress.siege\na,true,2\nb,false,1\nc,,3\n")
                        .faults())
                .isEmpty();
        assertThat(bench.text("maps/t.yaml"))
                .isEqualTo(TOWNS.replace("[1, 1]", "[1, 1], fortress: {siege: 2}")
                        .replace("[3, 3]", "[3, 3], fortress: {siege: 3}"));
    }

    @Test
    void anAddOnGetsOverridesAndItsBaseIsNotWritten() throws IOException {
        Bench bench = new Bench(
                "module.yaml", "format: 1\nid: more\nbase: {id: m}\n",
                "base/module.yaml", "format: 1\nid: m\nseats: [red]\n",
                "base/maps/t.yaml",
                        "terrain: {open: {}, wood: {}}\n" + TOWNS.replace("[1, 1]", "[1, 1], terrain: wood")
                                + "connections: [{between: [a, b], via: [[5, 5]]}]\n");
        assertThat(bench.take(SPACES, "id,terrain,gold\na,,2\n").texts())
                .containsOnlyKeys("maps/t.yaml", "module.yaml");
        bench.take(CONNECTIONS, "from,to,kind\nb,a,ford\n");
        assertThat(bench.text("maps/t.yaml"))
                .contains("a: {terrain: open, gold: 2}", "{between: [a, b], kind: ford, via: [[5, 5]]}");
    }

    @Test
    void spacesWithoutXAndYLieAsOnTheGlobeOrElseInLines() throws IOException {
        Bench bench = new Bench("maps/t.yaml", "size: [100, 100]\n");
        bench.take(SPACES, "name,longitude,latitude\nLisboa,-9.13,38.72\nParis,2.35,48.85\nAtlantis,,\n");
        List<Point> at = bench.map().spaces().stream().map(Space::at).toList();
        assertThat(at.get(0).x()).isLessThan(at.get(1).x());
        assertThat(at.get(0).y())
                .isGreaterThan(at.get(1).y())
                .isLessThan(at.get(2).y());
        assertThat(ModuleReader.read(bench.files).problems()).isEmpty();
    }

    @Test
    void thirtyThousandRowsAreAddedAndThenAllChanged() throws IOException {
        Bench bench = new Bench();
        for (int power : new int[] {1, 2}) {
            String rows = IntStream.range(0, 30_000)
                    .mapToObj(i -> "p" + i + "," + power + "\n")
                    .collect(Collectors.joining());
            assertThat(bench.take(PIECES, "id,power\n" + rows).count(ImportPlan.Effect.SAME))
                    .isZero();
        }
        assertThat(bench.text("pieces/t.yaml").lines().filter(line -> line.endsWith(": {power: 2}")))
                .hasSize(30_000);
    }
}
