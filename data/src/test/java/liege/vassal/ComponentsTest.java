package liege.vassal;

import static liege.vassal.Vmod.commands;
import static liege.vassal.Vmod.field;
import static liege.vassal.Vmod.hidden;
import static liege.vassal.Vmod.palette;
import static liege.vassal.Vmod.piece;
import static liege.vassal.Vmod.prototypes;
import static liege.vassal.Vmod.save;
import static liege.vassal.Vmod.setup;
import static liege.vassal.Vmod.slot;
import static liege.vassal.Vmod.stack;
import static liege.vassal.Vmod.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.awt.Color;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.graph.Landings;
import liege.model.Card;
import liege.model.Deck;
import liege.model.Face;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.PieceOverlay;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Seat;
import liege.model.Table;
import liege.model.Trait;
import liege.vassal.Vmod.Imported;
import liege.yaml.YamlEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What pieces, decks, set-ups and the rest become, and what the report says of them. */
class ComponentsTest {
    private static final String SIDES = tag("PlayerRoster", "", "<entry>Red</entry><entry>Blue Army</entry>");
    private static final String MASK = "obs;72,130;back.png;Hide;I;?;side:=>null;";

    @TempDir
    Path folder;

    /** A layer that is always on, and goes up a level at Ctrl and a letter. */
    private static String layer(String name, char key, String images, String names, int level) {
        return "emb2;;2;;" + name + ";2;;;2;;;;1;false;0;0;" + images + ";" + names + ";true;" + name
                + ";;;false;;1;1;true;;" + (int) key + ",130;=>" + level;
    }

    @Test
    void aLayerIsAnOverlayThatFollowsAState() throws IOException {
        Imported game = new Vmod(palette(slot(
                        "Guard",
                        layer("Hits", 'H', ",hit.png", "Fresh,Hit", 1),
                        layer("Flip", 'F', ",weak.png", "Full,Reduced", 1))))
                .image("Guard.png", 60, 60)
                .image("weak.png", 60, 60)
                .image("hit.png", 10, 10)
                .into(folder);
        assertThat(game.kind("guard").faces()).extracting(Face::art).containsExactly("art/guard.png");
        assertThat(game.trait("guard").automation().overlays())
                .flatExtracting(PieceOverlay::levels)
                .extracting(PieceOverlay.Picture::name, PieceOverlay.Picture::art)
                .containsExactly(
                        tuple("Fresh", null),
                        tuple("Hit", "art/hit.png"),
                        tuple("Full", null),
                        tuple("Reduced", "art/weak.png"));
        assertThat(game.trait("guard").commands())
                .extracting(Trait.Command::name, Trait.Command::key)
                .containsExactly(tuple("Hits", "ctrl H"), tuple("Flip", "ctrl F"));
    }

    @Test
    void aTurnedLabelSwingsRoundTheCentreOfItsPiece() throws IOException {
        Imported game = new Vmod(palette(slot("Guard", "label;;;10;;0,0,0;c;24;c;5;c;c;$pieceName$;Dialog;0;270=>IV")))
                .into(folder);
        assertThat(game.trait("guard").automation().overlays())
                .extracting(PieceOverlay::offset, overlay -> overlay.lettering().angle())
                .containsExactly(tuple(new Point(24, -5), 270));
    }

    @Test
    void aLayerThatFollowsAPropertyShowsItsState() throws IOException {
        Imported game = new Vmod(palette(slot(
                        "Guard",
                        "emb2;;2;;;2;;;2;;;;1;false;20;0;,one.png,two.png;,,;true;Wounds;;;true;Hits;0;1;true",
                        "PROP;Hits;false,0,100,false;Hit:72\\,130:I\\,1=>0")))
                .image("Guard.png", 60, 60)
                .image("one.png", 9, 9)
                .image("two.png", 9, 9)
                .into(folder);
        assertThat(game.trait("guard").automation().overlays())
                .flatExtracting(PieceOverlay::levels)
                .extracting(PieceOverlay.Picture::art)
                .containsExactly(null, "art/one.png", "art/two.png");
    }

    @Test
    void aLayerThatStartsBlankDoesNotGiveAPieceItsSize() throws IOException {
        Imported game = new Vmod(palette(slot("Guard", layer("Aura", 'A', ",aura.png", "None,Wide", 1))))
                .image("Guard.png", 60, 60)
                .image("aura.png", 400, 400)
                .into(folder);
        assertThat(game.module().layouts()).extracting(Layout::id).containsExactly("picture-60x60");
    }

    @Test
    void commonTraitsBecomeCommandsFlagsAndAttributes() throws IOException {
        Imported game = new Vmod(
                        field(
                                tag("RegionGrid", "", tag("Region", "name='Camp' originx='100' originy='100'")),
                                tag("DrawPile", "name='Cup' x='300' y='300'")),
                        palette(
                                slot(
                                        "Guard",
                                        "macro;;Retire;82,130;;;77\\,130,83\\,130",
                                        "sendto;To camp;83,130;Main;;0;0;;;0;0;0;0;;R;;Camp",
                                        "return;To the cup;67,195;Cup",
                                        "rotate;6;93,130;91,130;Right;Left=>0",
                                        "markmoved;moved.gif;0;0;Moved;77,130=>false",
                                        "translate;Advance;65,520;0;40;false",
                                        "placemark;Dig in;73,130;VASSAL.build.widget.PieceSlot:Trench",
                                        "label;76,130;Name it=>",
                                        "delete;Remove;127,0",
                                        "mark;Strength,Nation=>4,French"),
                                slot("Trench", "immob;n;V;R")))
                .into(folder);
        assertThat(game.text("table/traits.yaml"))
                .contains(
                        "{after: ctrl-r, do: [{command: ctrl-m}, {command: ctrl-s}]}",
                        "{name: To the cup, key: ctrl shift C, do: [{put-on-deck: Cup}]}",
                        "key: \"ctrl [\", do: [rotate -60]}",
                        "{name: Advance, key: alt A, do: [mark, {advance-by: {right: 0, down: -40}}]}",
                        "{name: Dig in, key: ctrl I, do: [{place-new: trench}]}",
                        "asks: [{prompt: Name it, value: Label}]",
                        "{name: Remove, key: delete, do: [delete]}");
        assertThat(game.kind("guard").attributes()).containsEntry("strength", 4).containsEntry("nation", "French");

        assertThat(game.trait("trench")).extracting(Trait::fixed, Trait::stacks).containsExactly(true, false);
        assertThat(game.report().allTraits()).isEqualTo(new ImportReport.Share(13, 13, 0, 0));
    }

    @Test
    void whatAPrototypeGivesIsWrittenOnceAndCanStillBeEdited() throws IOException {
        Imported game = new Vmod(
                        prototypes(Map.of(
                                "French Unit",
                                List.of("prototype;Unit", "mark;Nation,Arm=>French,Foot"),
                                "Unit",
                                List.of("clone;Copy;67,130"))),
                        palette(
                                slot("Guard", "prototype;French Unit"),
                                slot("Line", "prototype;French Unit"),
                                slot("Line", "prototype;French Unit")))
                .into(folder);
        assertThat(game.module().kinds())
                .extracting(Kind::id, Kind::count)
                .containsExactly(tuple("guard", 1), tuple("line", 2));
        assertThat(game.kind("line").attributes()).containsEntry("nation", "French");
        assertThat(game.text("pieces/units.yaml"))
                .containsOnlyOnce("nation: French")
                .contains("<<: *french-unit");
        assertThat(game.text("table/prototypes.yaml")).containsOnlyOnce("name: Copy");
        assertThat(game.trait("line").commands())
                .extracting(Trait.Command::name)
                .containsExactly("Copy");

        YamlEditor editor = new YamlEditor(game.text("pieces/units.yaml"));
        editor.set(List.of("pieces", "guard", "nation"), "Polish");
        assertThat(editor.get(List.of("pieces", "line", "nation"))).isEqualTo("French");
        editor.remove(List.of("pieces", "guard"));
        assertThat(editor.get(List.of("pieces", "line", "arm"))).isEqualTo("Foot");
    }

    @Test
    void decksHandsDiceAndChartsAreCarriedOver() throws IOException {
        Imported game = new Vmod(
                        SIDES,
                        field(
                                "",
                                tag(
                                        "DeckSubFolder",
                                        "name='Cards'",
                                        tag(
                                                "DrawPile",
                                                "name='Events' owningBoard='Field' x='100' y='90' width='50' height='70' faceDown='Always' shuffle='Never'",
                                                slot("Rain", MASK),
                                                slot("Sun", MASK),
                                                slot("Sun", MASK),
                                                slot("Rain", MASK))),
                                tag(
                                        "DrawPile",
                                        "name='Played' x='200' y='90' faceDown='Never' shuffle='Via right-click Menu' reshufflable='true' reshuffleTarget='Events'")),
                        tag("PlayerHand", "mapName='Red hand' side='Red'", stack("", "Orders")),
                        tag("PrivateMap", "mapName='Plans' side='Blue Army'"),
                        tag(
                                "DiceButton",
                                "name='Combat' nDice='2' nSides='10' reportTotal='true' addToTotal='1' hotkey='113,0'"),
                        tag("ChartWindow", "name='Charts'", tag("Chart", "chartName='Results' fileName='crt.bmp'")))
                .with("images/crt.bmp", Vmod.picture("bmp", 20, 20, Color.BLUE))
                .into(folder);
        Table table = game.module().table();
        assertThat(game.module().seats()).extracting(Seat::id).containsExactly("red", "blue-army");
        assertThat(game.module().decks()).extracting(Deck::id).containsExactly("events", "played");
        assertThat(game.module().decks().get(0).cards())
                .extracting(Card::name, Card::count)
                .containsExactly(tuple("Rain", 1), tuple("Sun", 2), tuple("Rain", 1));
        assertThat(game.text("table/decks.yaml"))
                .contains(
                        "at: [100, 90], size: [50, 70], shuffle: never",
                        "face-up: true, shuffle: never, reshuffles-into: events");
        assertThat(game.placement("new-game", "orders").place()).isEqualTo("red-hand.map");
        assertThat(new Landings(game.module()).into("red.hand").place()).isEqualTo("red-hand.map");
        assertThat(table.mat("plans").orElseThrow().owner()).isEqualTo("blue-army");
        assertThat(game.text("table/dice.yaml"))
                .contains("combat: {name: Combat, count: 2, sides: 10, plus: 1, key: F2}");
        assertThat(table.charts())
                .extracting(Table.Chart::name, Table.Chart::art)
                .containsExactly(tuple("Results", "art/crt.png"));
    }

    private static Vmod withOpening(byte[] savedGame) {
        return new Vmod(
                        SIDES,
                        field("").replace("'Main'", "'Main' edgeWidth='50'"),
                        setup("Opening"),
                        setup("Lost"),
                        palette(
                                slot(
                                        "Guard",
                                        MASK,
                                        "rotate;6;93,130;91,130;Right;Left=>0",
                                        layer("Flip", 'F', ",weak.png", "Full,Reduced", 1)),
                                slot("Line")))
                .with("Opening.vsav", save(savedGame));
    }

    private static String opening() {
        return commands(
                piece(
                        "1",
                        "Guard",
                        "Main;0;0",
                        MASK.replace("null;", "secret;"),
                        "rotate;6;93,130;91,130;Right;Left=>2",
                        layer("Flip", 'F', ",weak.png", "Full,Reduced", 2)),
                piece("2", "Line", "Main;0;0"),
                piece("3", "Line", "Main;0;0"),
                "+/4/stack/Main;210;120;2;3;1;@@0",
                piece("5", "Veteran", "Main;720;40"),
                piece("6", "Line", "null;0;0"),
                "PLAYER\tsecret\tAnn\tBlue Army",
                "NOTES\tRed moves first.|Six turns.",
                "CUSTOM\tthing");
    }

    @Test
    void aStoredSetUpIsAScenario() throws IOException {
        Imported game = withOpening(hidden(opening())).into(folder);
        assertThat(game.module().scenarios().get(0).description()).isEqualTo("Red moves first.\nSix turns.");
        assertThat(game.module().scenario("opening").orElseThrow().setup())
                .extracting(each -> each.kind() + " " + each.count())
                .containsExactly("line 2", "guard 1", "veteran 1");
        assertThat(game.placement("opening", "guard").pose().values()).containsEntry("Flip_Level", "2");
        assertThat(game.placement("opening", "guard").pose())
                .extracting(Pose::at, Pose::angle, Pose::faceDown, Pose::keeper)
                .containsExactly(new Point(210, 120), 120, true, "blue-army");
        assertThat(game.module().maps()).extracting(GameMap::width).containsExactly(780.0);
        assertThat(game.skipped("kind added").where()).endsWith("Veteran");
        assertThat(game.skipped("saved piece").where()).isEqualTo("Opening > Line");
        assertThat(game.skipped("saved state").where()).isEqualTo("Opening > CUSTOM");
        assertThat(game.skipped("set-up").where()).isEqualTo("Lost (Lost.vsav)");
    }

    @Test
    void savesOfEveryAgeGiveTheSameScenario() throws IOException {
        byte[] newest = ("VOBS\0" + opening()).getBytes(StandardCharsets.UTF_8);
        for (int i = "VOBS".length(); i < newest.length; i++) {
            newest[i] = (byte) (newest[i] ^ 0x91);
        }
        String usual = withOpening(hidden(opening())).into(folder).text("scenarios/opening.yaml");
        assertThat(withOpening(newest).into(folder).text("scenarios/opening.yaml"))
                .isEqualTo(usual);
        assertThat(withOpening(opening().getBytes(StandardCharsets.UTF_8))
                        .into(folder)
                        .text("scenarios/opening.yaml"))
                .isEqualTo(usual);
    }

    @Test
    void anOldModuleHasAnotherFileNameEncodingAndLayer() throws IOException {
        Vmod old = new Vmod();
        old.entries.clear();
        String build = Vmod.build(palette(slot("Cañón", "emb;;;F;Flip;;;0;0;a.gif,Ready;b.gif,Fired=>1")))
                .replace("build.GameModule", "launch.BasicModule");
        Imported game = old.with("buildFile", build.getBytes(Charset.forName("windows-1252")))
                .into(folder);
        assertThat(game.kind("canon").name()).isEqualTo("Cañón");
        assertThat(game.trait("canon").automation().overlays())
                .flatExtracting(PieceOverlay::levels)
                .extracting(PieceOverlay.Picture::name)
                .containsExactly("Ready", "Fired");
    }

    @Test
    void aModuleThatSomebodyHasUnpackedEditedAndZippedGivesTheSame() throws IOException {
        String build = Vmod.build(palette(slot("Cañón", "mark;Side=>Español")));
        String usual = new Vmod()
                .with("buildFile.xml", build)
                .image("Cañón.png", 9, 9)
                .into(folder)
                .text("pieces/units.yaml");
        String indented = "\ufeff" + build.replace("><", ">\r\n  <");
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Vmod again = new Vmod();
            again.entries.clear();
            again.with("game/buildFile.xml", indented.getBytes(charset))
                    .with("game/images/Cañón.png", Vmod.picture("png", 9, 9, Color.RED))
                    .with("__MACOSX/game/._buildFile.xml", "");
            assertThat(again.into(folder).text("pieces/units.yaml")).isEqualTo(usual);
        }
    }

    @Test
    void artIsFoundHoweverTheZipSpellsItsName() throws IOException {
        String name = "Hé Müller";
        byte[] art = Vmod.picture("png", 40, 40, Color.RED);
        List<byte[]> zips = List.of(
                new Vmod(palette(slot(name))).with("images/Hé Müller.png", art).zipped(),
                new Vmod(palette(slot(name))).with("images/Hé Müller.png", art).zipped(Charset.forName("IBM437")),
                new Vmod(palette(slot(name))).with("images/Hé Müller.png", art).zipped(Charset.forName("windows-1252")),
                new Vmod(palette(slot(name)))
                        .with("images\\he\u0301 mu\u0308ller.PNG", art)
                        .zipped(),
                // UTF-8 that the zip does not declare.
                new Vmod(palette(slot(name)))
                        .with(
                                new String(
                                        "images/Hé Müller.png".getBytes(StandardCharsets.UTF_8),
                                        StandardCharsets.ISO_8859_1),
                                art)
                        .zipped(StandardCharsets.ISO_8859_1));
        for (byte[] zip : zips) {
            Imported game = Vmod.convert(zip, folder);
            assertThat(game.folder()
                            .resolve(String.valueOf(
                                    game.kind("he-muller").faces().get(0).art())))
                    .hasBinaryContent(art);
        }
    }

    @Test
    void theReportCountsAndPlacesAllThatIsLeftAndIsSaved() throws IOException {
        Imported game = new Vmod(
                        prototypes(Map.of(
                                "Unit", List.of("report;68\\,130;$PieceName$ goes"), "Spare", List.of("mark;a=>b"))),
                        field("", tag("MassKeyCommand", "name='Reset *all*'"), "<my.Weather name='*Storms*'/>"),
                        palette(
                                slot(
                                        "Guard",
                                        "prototype;Unit",
                                        "macro;;Rally;82,130;{Morale > 2};;68\\,130",
                                        "delete;Remove;68,130",
                                        "calcProp;Odds;{new Odds(Attack)}"),
                                slot(
                                        "Line",
                                        "prototype;Unit",
                                        "macro;;Rally;82,130;{Morale > 2};;68\\,130",
                                        "Scatter;3")))
                .with("my/Weather.class", "code")
                .into(folder);
        assertThat(game.report().skipped())
                .extracting(ImportReport.Skipped::what, ImportReport.Skipped::count, ImportReport.Skipped::where)
                .containsExactlyInAnyOrder(
                        tuple("trait calcProp", 1, "Pieces > Units > Guard"),
                        tuple("trait Scatter", 1, "Pieces > Units > Line"),
                        tuple("prototype", 1, "prototype Spare"),
                        tuple("custom class my.Weather", 1, "Main > *Storms*"),
                        tuple("file of custom code", 1, "my/Weather.class"),
                        tuple("image", 2, "Guard.png; Line.png"));
        assertThat(game.trait("guard").commands())
                .extracting(Trait.Command::name)
                .containsExactly("Rally", "Remove");
        assertThat(game.text(ImportReport.FILE))
                .contains(
                        "## trait calcProp (Calculated Property): 1", "cannot be translated", "- Main > \\*Storms\\*");
    }
}
