package liege.vassal;

import static liege.vassal.Vmod.join;
import static liege.vassal.Vmod.slot;
import static liege.vassal.Vmod.tag;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.PieceDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded damage to sequences, pieces, saves and whole modules. {@code -Dfuzz=N} runs N times as long. */
class FuzzTest {
    private static final int TIMES = Integer.getInteger("fuzz", 1);
    private static final Pattern ATTRIBUTE = Pattern.compile("='[^']*'");
    private static final List<String> ODD = List.of(
            "",
            " ",
            "0",
            "1",
            "-1",
            "2",
            "7",
            "360",
            "199999",
            "-199999",
            "99999999999",
            "0.5",
            "1e-9",
            "NaN",
            "true",
            "false",
            "null",
            "none",
            "no",
            "\\",
            "a\\",
            ",",
            ";",
            ":",
            "/",
            "..",
            "{",
            "}",
            "{}",
            "{name}",
            "{a+1}",
            "$a$",
            "$",
            "#",
            "- x",
            "a: b",
            "*a",
            "é",
            "王",
            "😀",
            "\u0301",
            "\u2028",
            "\u0085",
            "\ufeff",
            "\u00a0",
            "A",
            "V",
            "R",
            "Z",
            "G",
            "L",
            "Main",
            "Field",
            "Cup",
            "Camp",
            "Red",
            "Unit",
            "Hits",
            "name",
            "count",
            "table",
            "0101",
            "a.png",
            "b.png,a.png,",
            "70,130",
            "0,0,go",
            "1,2,3",
            "x".repeat(300));
    private static final List<String> TRAITS = List.of(
            "emb2;On;2;;Up;2;;Down;2;;Reset;82,130;1;false;0;0;a.png,b.png,;One,+Two,Three+;true;Side;88,130;Roll;false;;1;1;false;65,130;70,130;71,130;;1.0=>1",
            "emb2;;2;;Flip;2;F;;2;;;;1;false;0;0;,a.png;,;true;Flip=>1",
            "emb2;;2;;;2;;;2;;;;1;false;5;5;a.png,b.png;,;true;Shown;;;true;Hits;0;1;true=>1",
            "emb;A;On;F;Up;G;Down;0;0;a.png,One;b.png,Two=>1",
            "PROP;Hits;true,0,3,true;Hit:72\\,130:I\\,1,Heal:73\\,130:P\\,0=>0",
            "PROP;Mood;false,0,100,false;Cheer:74\\,130:P\\,glad=>sad",
            "label;76,130;Label;10;255,255,255;0,0,0;t;0;c;0;b;c;$pieceName$;Dialog;1;0;Text=>$Hits$ $Mood$",
            "label;;;12;;0,0,0;c;0;l;0;c;l=>3-4",
            "obs;77,130;b.png;Hide;I;?;side:=>Red;",
            "hide;78,130;Vanish=>null",
            "mark;a,Layer=>1,Top",
            "calcProp;Sum;{a+\"x\"}",
            "propertysheet;0Name~1Notes;Sheet;P=>Ann~Brave",
            "rotate;6;93,130;91,130;Right;Left=>1",
            "rotate;1;79,130;Turn=>-12.5",
            "immob;n;V;R",
            "markmoved;m.gif;0;0;Moved;80,130=>true",
            "sendto;Send;83,130;Main;Field;50;60;Back;66,130;0;0;0;0;;L;Pool;Camp;;0101=>;;",
            "return;Return;84,130;Cup;Pick",
            "translate;Go;85,130;10;20;false;0;0;0;0",
            "macro;;Chain;86,130;;;70\\,130,72\\,130,86\\,130",
            "macro;;Chain;87,130;;70\\,130;72\\,130",
            "placemark;Mark;89,130;+/null/piece\\;\\;\\;a.png\\;Token/null\\;0\\;0;;0;0",
            "replace;Swap;90,130;VASSAL.build.widget.PieceSlot:a",
            "delete;Remove;68,130",
            "basicName;Other",
            "prototype;Unit;a=2");

    @TempDir
    Path folder;

    private static <T> T any(Random random, List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private static String word(Random random) {
        return random.ints(random.nextInt(7), 0, 9)
                .mapToObj(i -> "ab\\';,\t/é".substring(i, i + 1))
                .collect(Collectors.joining());
    }

    @Test
    void nestedSequencesGiveBackTheirValues() {
        Random random = new Random(1);
        for (int i = 0; i < 3000 * TIMES; i++) {
            // A value that ends in a backslash cannot be told from an escape, in VASSAL either.
            String[] inner = Stream.generate(() -> word(random).replaceAll("\\\\+$", ""))
                    .limit(1 + random.nextInt(4))
                    .toArray(String[]::new);
            EncodedList outer = EncodedList.of(join('/', "+", join(';', inner), ""), '/');
            assertThat(outer.size()).isEqualTo(3);
            assertThat(EncodedList.of(outer.text(1), ';').values()).containsExactly(inner);
        }
    }

    @Test
    void aChainOfAnyDepthGivesBackItsLinks() {
        Random random = new Random(3);
        for (int i = 0; i < 3000 * TIMES; i++) {
            List<String> links = Stream.generate(() -> word(random).replaceAll("\\\\+$", ""))
                    .limit(random.nextInt(6))
                    .collect(Collectors.toList());
            // The innermost link is written as it is, so it cannot hold a tab.
            links.add("piece" + word(random).replaceAll("[\t\\\\]", ""));
            String text = links.get(links.size() - 1);
            for (int link = links.size() - 2; link >= 0; link--) {
                text = join('\t', links.get(link), text);
            }
            assertThat(PieceDefinition.chain(text)).isEqualTo(links);
        }
    }

    private static String[] traits(Random random) {
        return Stream.generate(() -> {
                    List<String> halves = new ArrayList<>();
                    for (String half : any(random, TRAITS).split("=>", -1)) {
                        List<String> fields =
                                new ArrayList<>(EncodedList.of(half, ';').values());
                        while (random.nextInt(5) < 2) {
                            fields.set(random.nextInt(fields.size()), any(random, ODD));
                        }
                        halves.add(join(
                                ';',
                                fields.subList(
                                                0,
                                                random.nextInt(12) == 0 ? random.nextInt(fields.size()) : fields.size())
                                        .toArray(String[]::new)));
                    }
                    return String.join("=>", halves);
                })
                .limit(random.nextInt(8))
                .toArray(String[]::new);
    }

    private static String saved(Random random) {
        return Vmod.commands(
                Vmod.piece("1", "a", "Main;30;40", traits(random)),
                Vmod.piece("2", "b", "Main;" + any(random, ODD) + ";40", traits(random)),
                Vmod.piece("3", "card", "Main;30;40", traits(random)),
                Vmod.piece(
                        "4",
                        any(random, List.of("card", "a", "new")),
                        any(random, List.of("Hand", "Plans", "Main")) + ";9;9",
                        traits(random)),
                "+/5/stack/Main;70;80;1;" + random.nextInt(7),
                "+/6/deck;" + ";".repeat(12) + "Cup/Main;300;300;true;3," + random.nextInt(7),
                "MainBoardPicker\tField" + any(random, List.of("", "/rev")) + "\t0\t0\tField\t" + any(random, ODD)
                        + "\t0",
                "GlobalProperty\t;Score;" + any(random, ODD),
                "NOTES\t" + any(random, ODD));
    }

    private static byte[] damaged(Random random, byte[] bytes) {
        for (int i = random.nextInt(4); i > 0; i--) {
            bytes[random.nextInt(bytes.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt() : "\\/;\t\u001b'".charAt(random.nextInt(6)));
        }
        return bytes;
    }

    @Test
    void aDamagedSaveIsReadOrRefusedWithAReason() {
        Random random = new Random(2);
        int read = 0;
        for (int i = 0; i < 300 * TIMES; i++) {
            byte[] text = damaged(random, saved(random).getBytes(StandardCharsets.UTF_8));
            byte[] zip = i % 3 == 0
                    ? damaged(random, Vmod.save(text))
                    : Vmod.save(i % 3 == 1 ? text : damaged(random, Vmod.hidden(saved(random))));
            try {
                SavedGame game = SavedGame.parse(new SavedGameText().text(zip), "Trial", new PieceDefinition(), true);
                assertThat(game.pieces()).allMatch(piece -> !new VassalPiece(piece.uses()).uses.isEmpty());
                read++;
            } catch (IOException e) {
                assertThat(e).hasMessageMatching("it (is damaged|holds no saved game)");
            }
        }
        assertThat(read).isBetween(100 * TIMES, 290 * TIMES);
    }

    private static String components(Random random) {
        String numbering =
                "first='H' sep='' hType='N' vType='A' hLeading='1' vLeading='1' hOff='1' vOff='1' hDescend='false' vDescend='true' locationFormat='$gridLocation$'";
        String board = tag(
                "ZonedGrid",
                "",
                tag(
                        "Zone",
                        "name='Pool' path='0,0;90,0;90,90' locationFormat='$name$ $gridLocation$' useParentGrid='false'",
                        tag(
                                "SquareGrid",
                                "x0='9' y0='9' dx='30' dy='30' snapTo='false'",
                                tag("SquareGridNumbering", numbering))),
                tag(
                        "Zone",
                        "name='Town' path='100,0;200,0;200,90' useParentGrid='false'",
                        tag("RegionGrid", "snapto='true'", tag("Region", "name='Camp' originx='180' originy='20'"))),
                tag("HexGrid", "x0='9' y0='9' dx='70' dy='80' sideways='false'", tag("HexGridNumbering", numbering)));
        return tag("PlayerRoster", "", "<entry>Red</entry><entry>" + Vmod.xml(any(random, ODD)) + "</entry>")
                + Vmod.prototypes(Map.of("Unit", List.of(traits(random))))
                + Vmod.field(
                                board,
                                tag(
                                        "SetupStack",
                                        "name='Start' owningBoard='Field' x='50' y='60' useGridLocation='true' location='Camp'",
                                        slot("b", traits(random))),
                                tag(
                                        "DrawPile",
                                        "name='Cup' x='300' y='300' width='50' height='70' shuffle='Always' faceDown='Always' reshufflable='true' reshuffleTarget='Cup'",
                                        slot("card", traits(random)),
                                        slot("card", traits(random))),
                                tag("LayeredPieceCollection", "property='Layer' layerOrder='Low,Top'"))
                        .replace("'Main'", "'Main' edgeWidth='10' backgroundcolor='1,2,3'")
                + tag(
                        "PlayerHand",
                        "mapName='Hand' side='Red'",
                        tag("SetupStack", "x='1' y='1'", slot("a", traits(random))))
                + tag(
                        "PrivateMap",
                        "mapName='Plans' side='Red'",
                        tag("Board", "name='Desk' image='a.png'"),
                        tag("DrawPile", "name='Own' x='5' y='5'", slot("a")))
                + Vmod.palette(slot("a", traits(random)), slot("b", traits(random)), slot("drawn", traits(random)))
                + tag(
                        "GamePieceLayout",
                        "width='50' height='50' layout='Symbol;30;20|s;Center;0;0,Text;Default;x|t;Top;0;0'",
                        tag(
                                "GamePieceImage",
                                "name='drawn.png' bgColor='RED' props='Symbol;s;Center;BLACK;CLEAR;Corps;Infantry;None,Text;t;Top;BLACK;;1-2'"))
                + tag(
                        "DiceButton",
                        "name='Roll' nDice='2' nSides='6' plus='1' addToTotal='1' reportTotal='true' hotkey='70,130'")
                + tag(
                        "SpecialDiceButton",
                        "name='Fate'",
                        tag("SpecialDie", "", tag("SpecialDieFace", "text='Hit' value='1' icon='a.png'")))
                + tag(
                        "GlobalProperty",
                        "name='Score' isNumeric='true' min='0' max='9' initialValue='3'",
                        tag("ChangePropertyButton", ""))
                + tag(
                        "TurnTracker",
                        "name='Turn'",
                        tag("ListTurnLevel", "start='1' list='May,June'", tag("ListTurnLevel", "list='Move,Fight'")))
                + tag("Chart", "chartName='Odds' fileName='b.png'")
                + tag("HelpFile", "title='Help' fileName='help.txt'")
                + Vmod.setup("Opening");
    }

    @Test
    void whateverItsValuesAModuleImportsAndPassesTheCheck() throws IOException {
        Vmod vmod = new Vmod().image("a.png", 40, 40).image("b.png", 12, 12);
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < 20 * TIMES && faults.size() < 20; seed++) {
            Random random = new Random(seed * 7919L);
            String build = ATTRIBUTE
                    .matcher(Vmod.build(components(random)))
                    .replaceAll(found -> Matcher.quoteReplacement(
                            random.nextInt(12) == 0 ? "='" + any(random, ODD) + "'" : found.group()));
            vmod.with("buildFile.xml", build)
                    .with("help.txt", any(random, ODD))
                    .with("Opening.vsav", Vmod.save(Vmod.hidden(saved(random))));
            Path file = Files.write(folder.resolve("trial.vmod"), vmod.zipped());
            Path out = folder.resolve("out" + seed);
            String name = "seed " + seed + ": ";
            try {
                for (Problem problem :
                        VassalImport.convert(file, out, share -> {}).problems()) {
                    if (problem.isError()) {
                        faults.add(name + problem);
                    }
                }
            } catch (IOException | RuntimeException e) {
                faults.add(name + e + " at " + List.of(e.getStackTrace()).subList(0, 3));
            }
        }
        assertThat(faults).isEmpty();
    }
}
