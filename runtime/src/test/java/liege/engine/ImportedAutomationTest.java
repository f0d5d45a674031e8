package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import liege.Games;
import liege.load.Loaded;
import liege.vassal.ImportReport;
import liege.vassal.VassalImport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays small VASSAL modules. A key is written as its code and modifiers: "65,130" is Ctrl+A. */
class ImportedAutomationTest {
    @TempDir
    Path folder;

    private final List<ImportReport.Skipped> skipped = new ArrayList<>();

    /** An at-start stack of one piece. Its traits come outermost first, each perhaps with "=>" and its state. */
    private static String piece(String name, int x, String... traits) {
        String type = "piece;;;;" + name;
        String state = "null;0;0;" + name;
        for (int i = traits.length - 1; i >= 0; i--) {
            String[] halves = traits[i].split("=>", 2);
            type = halves[0] + "\t" + type.replace("\t", "\\\t");
            state = (halves.length > 1 ? halves[1] : "") + "\t" + state.replace("\t", "\\\t");
        }
        String text = "+/null/" + type.replace("/", "\\/") + "/" + state.replace("/", "\\/");
        return "<VASSAL.build.module.map.SetupStack x='%d' y='90'><VASSAL.build.widget.PieceSlot entryName='%s' gpid='%2$s'>%s</VASSAL.build.widget.PieceSlot></VASSAL.build.module.map.SetupStack>"
                .formatted(
                        x, name, text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    }

    private Game start(String... pieces) throws IOException, Refusal {
        return start(List.of(pieces), "");
    }

    private Game start(List<String> pieces, String inRedsHand) throws IOException, Refusal {
        Path home = Files.createTempDirectory(folder, "module");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(home.resolve("m.vmod")))) {
            zip.putNextEntry(new ZipEntry("Horn.wav"));
            zip.write(new byte[] {1});
            zip.putNextEntry(new ZipEntry("buildFile.xml"));
            zip.write(
                    ("<VASSAL.build.GameModule name='Trial'><VASSAL.build.module.PlayerRoster><entry>Red</entry><entry>Blue</entry></VASSAL.build.module.PlayerRoster>"
                                    + "<VASSAL.build.module.Map mapName='Field'>" + String.join("", pieces)
                                    + "</VASSAL.build.module.Map><VASSAL.build.module.PrivateMap mapName='Tent' side='Red'>"
                                    + inRedsHand + "</VASSAL.build.module.PrivateMap></VASSAL.build.GameModule>")
                            .getBytes(StandardCharsets.UTF_8));
        }
        skipped.addAll(VassalImport.convert(home.resolve("m.vmod"), home.resolve("out"), share -> {})
                .skipped());
        return Games.rules(Loaded.from(home.resolve("out"))).start(null, Map.of(), Seed.of(1));
    }

    private static View.Piece find(Game game, String kind) {
        return game.view("red").places().stream()
                .filter(place -> place.role() != View.Role.SUPPLY)
                .flatMap(place -> place.pieces().stream())
                .filter(piece -> kind.equals(piece.kind()))
                .findFirst()
                .orElseThrow();
    }

    private static void give(Game game, String kind, String command) throws Refusal {
        game.apply("red", "command " + find(game, kind).handle() + " " + command);
    }

    /** Its cards are listed from the bottom up, each as its name, suit and rank. */
    private Game withADeck(String settings, String commands) throws IOException, Refusal {
        String cards = Stream.of("a x 9", "b y 2", "c x 10", "d y 1")
                .map(card -> card.split(" ", -1))
                .map(card -> piece(
                                card[0],
                                0,
                                "obs;77,130;;Mask;I;?;side:=>null;",
                                "mark;Suit=>" + card[1],
                                "mark;Rank=>" + card[2])
                        .replaceAll("</?VASSAL.build.module.map.SetupStack[^>]*>", "")
                        .replace("PieceSlot", "CardSlot"))
                .collect(Collectors.joining());
        return start(
                "<VASSAL.build.module.map.DrawPile name='Fate' x='300' y='300' %s>%s%s</VASSAL.build.module.map.DrawPile>"
                        .formatted(settings, cards, commands),
                piece("Guard", 90, "globalhotkey;Flip;65,130;70,130"));
    }

    /** The cards that Blue sees in it, from the bottom up. */
    private static String fate(Game game) {
        return game.view("blue").places().stream()
                .filter(place -> place.id().equals("fate.deck"))
                .flatMap(place -> place.pieces().stream())
                .map(card -> String.valueOf(card.kind()))
                .collect(Collectors.joining());
    }

    private static String lastLine(Game game) {
        return game.view("blue").log().get(game.view("blue").log().size() - 1).text();
    }

    @Test
    void aDeckIsReversedSortedAndShuffledWithItsOwnReports() throws IOException, Refusal {
        Game game = withADeck(
                "faceDown='Never' reversible='true' reverseCommand='Upend' reverseFormat='$commandName$: $deckName$'"
                        + " shuffle='Via right-click Menu' shuffleFormat='$deckName$ is mixed'",
                "<VASSAL.build.module.map.deck.DeckSortKeyCommand menuText='Tidy' reportFormat='In order'"
                        + " sortParameters='Suit|true|false,Rank|false|true'/>");
        assertThat(fate(game)).isEqualTo("abcd");
        game.apply("red", "press reverse-fate");
        assertThat(fate(game)).isEqualTo("dcba");
        assertThat(lastLine(game)).isEqualTo("Upend: Fate");
        game.apply("red", "press tidy");
        assertThat(fate(game)).isEqualTo("cabd");
        assertThat(lastLine(game)).isEqualTo("In order");
        game.apply("red", "press shuffle-fate");
        assertThat(game.view("blue").log())
                .extracting(line -> line.text())
                .containsExactly("Upend: Fate", "In order", "Red shuffles Fate", "Fate is mixed");
    }

    @Test
    void aDeckThatIsTurnedUpIsSeenForGoodAndOneTurnedDownIsHidden() throws IOException, Refusal {
        Game game = withADeck(
                "faceDown='Via right-click Menu' faceFlipHotkey='70,130' faceDownFormat='$deckName$: $commandName$'",
                "");
        assertThat(fate(game)).isEmpty();
        assertThatThrownBy(() -> game.apply("red", "press face-down-fate")).isInstanceOf(Refusal.class);
        game.apply("red", "press face-up-fate");
        assertThat(fate(game)).isEqualTo("abcd");
        assertThat(lastLine(game)).isEqualTo("Fate: Face up");
        assertThatThrownBy(() -> game.undo("red")).isInstanceOf(Refusal.class);
        give(game, "guard", "ctrl-a");
        assertThat(fate(game)).isEmpty();

        Game open = withADeck("faceDown='MenuDefaultUp'", "");
        open.apply("red", "press face-down-fate");
        assertThat(fate(open)).isEmpty();
        open.apply("red", "drag fate.deck 90,400 field");
        assertThat(open.view("blue").places().stream().flatMap(place -> place.pieces().stream()))
                .noneMatch(piece -> "d".equals(piece.kind()));
    }

    @Test
    void aTriggerThatNeverEndsIsRefusedByNameAndChangesNothing() throws IOException, Refusal {
        Game game = start(piece(
                "Guard", 90, "macro;Spin;Spin;65,130;;;66\\,130;true;;;while;{true}", "rotate;6;66,130;;Right;=>0"));
        assertThatThrownBy(() -> give(game, "guard", "ctrl-a"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("spin");
        assertThat(find(game, "guard").pose().angle()).isZero();
    }

    @Test
    void aCommandThatLeadsToAnExpressionWithNoFormulaIsDisabledWithTheReason() throws IOException, Refusal {
        Game game = start(piece(
                "Guard",
                90,
                "macro;;Charge;65,130;;;66\\,130,67\\,130",
                "rotate;6;66,130;;Right;=>0",
                "macro;;;67,130;{new Odds() > 1};;66\\,130"));
        assertThat(skipped)
                .anyMatch(each -> each.where().contains("Guard") && each.why().contains("Java object"));
        assertThat(find(game, "guard").pose().workedOut().disabled().get("ctrl-a"))
                .contains("Java object");
        assertThatThrownBy(() -> give(game, "guard", "ctrl-a")).hasMessageContaining("Java object");
        assertThat(find(game, "guard").pose().angle()).isZero();
    }

    @Test
    void aReportNamesAMaskedPieceOnlyToItsOwner() throws IOException, Refusal {
        Game game = start(piece(
                "Spy",
                90,
                "report;65\\,130;$PieceName$ $newPieceName$ $BasicName$ of rank $Rank$ waits",
                "macro;;Wait;65,130",
                "obs;77,130;;Mask;I;?;side:=>null;",
                "mark;Rank=>Major"));
        give(game, "spy", "ctrl-m");
        give(game, "spy", "ctrl-a");
        assertThat(Games.log(game, "red")).last().asString().contains("Spy", "Major");
        assertThat(Games.log(game, "blue")).last().asString().contains("waits").doesNotContain("Spy", "Major");
    }

    @Test
    void attachedPiecesAreReadCountedChangedAndCommanded() throws IOException, Refusal {
        String strength = "PROP;Strength;true,0,9,false;=>3";
        Game game = start(
                piece(
                        "Leader",
                        90,
                        "report;65\\,130,66\\,130,67\\,130,68\\,130;{Army_AttachCount + \" of \" + SumAttachment(\"Army\", \"Strength\") + \", first \" + Army_BasicName}",
                        "attach;Army;;Gather;65,130;Dismiss;68,130;{Strength > 0}",
                        "setpieceprop;Strength;true,0,4,false;Drill:66\\,130:I\\,2;;COUNTER|true|CURATTACH",
                        "globalkey;Disband;67,130;88,130;;false;1;false;true;;;-1;COUNTER|true|CURATTACH|||||0|0||false|||EQUALS|Army|Foot"),
                piece("Foot", 190, strength, "delete;Delete;88,130"),
                piece("Horse", 290, strength, "delete;Delete;88,130"),
                piece("Cart", 390));
        for (String command : List.of("ctrl-a", "ctrl-b", "ctrl-c", "ctrl-d")) {
            give(game, "leader", command);
        }
        assertThat(Games.log(game, "blue"))
                .containsExactly("2 of 6, first Foot", "2 of 8, first Foot", "1 of 4, first Horse", "0 of 0, first");
    }

    @Test
    void alikePiecesAreToldApartByTheirUniqueId() throws IOException, Refusal {
        String twin = piece(
                "Twin",
                90,
                "globalkey;Others;65,130;66,130;{UniqueID != $UniqueID$}",
                "report;66\\,130;Called at $CurrentX$");
        Game game = start(twin, twin.replace("x='90'", "x='190'"));
        long own = Math.round(find(game, "twin").pose().at().x());
        give(game, "twin", "ctrl-a");
        assertThat(Games.log(game, "blue")).containsExactly("Called at " + (280 - own));
    }

    @Test
    void onAPrivateMapOnlyAFixedButtonReportsToAll() throws IOException, Refusal {
        String report = "report;65\\,130;A card is drawn$BasicName$";
        Game game = start(List.of(), piece("Button", 90, report, "immob;n;V") + piece("Card", 190, report));
        give(game, "button", "ctrl-a");
        give(game, "card", "ctrl-a");
        assertThat(Games.log(game, "red")).hasSize(2);
        assertThat(Games.log(game, "blue")).containsExactly("A card is drawn");
    }

    @Test
    void aSoundIsHeardOnceByThoseItIsFor() throws IOException, Refusal {
        Game game = start(
                piece("Herald", 90, "playSound;Horn.wav;Blow;65,130;true", "playSound;Horn.wav;Hum;66,130;false"));
        Tabletop silent = game.view("blue").table();
        give(game, "herald", "ctrl-b");
        assertThat(game.view("red").table().soundsSince(silent)).containsExactly("sounds/horn.wav");
        assertThat(game.view("blue").table()).isEqualTo(silent);
        give(game, "herald", "ctrl-a");
        Tabletop once = game.view("blue").table();
        give(game, "herald", "ctrl-a");
        Tabletop twice = game.view("blue").table();
        assertThat(twice.soundsSince(once)).containsExactly("sounds/horn.wav");
        assertThat(once.soundsSince(twice)).isEmpty();
        try (Stream<Path> written = Files.walk(folder)) {
            assertThat(written).anyMatch(path -> path.endsWith("sounds/horn.wav"));
        }
    }

    /** {@code -Dfuzz=50} tries 50 times as many. */
    @Test
    void anyExpressionIsReportedOrBecomesAFormulaThatPassesTheCheck() throws IOException, Refusal {
        for (int seed = 0; seed < Integer.getInteger("fuzz", 1); seed++) {
            Random random = new Random(seed);
            Game game = start(IntStream.range(0, 40)
                    .mapToObj(i -> piece(
                            "P" + i,
                            10 * i,
                            Stream.generate(() -> damaged(expression(random, 4), random))
                                    .limit(10)
                                    .map(text -> random.nextBoolean()
                                            ? "calcProp;V" + random.nextInt(1000) + ";{" + text + "}"
                                            : "hideCmd;;Hide;" + (random.nextInt(5) == 0 ? text : "{" + text + "}")
                                                    + ";65\\,130")
                                    .toArray(String[]::new)))
                    .toArray(String[]::new));
            assertThat(find(game, "p39")).isNotNull();
        }
        assertThat(skipped.stream()
                        .filter(each -> each.what().startsWith("trait"))
                        .mapToInt(ImportReport.Skipped::count)
                        .sum())
                .as("some are refused, and most are not")
                .isBetween(20 * Integer.getInteger("fuzz", 1), 200 * Integer.getInteger("fuzz", 1));
    }

    private static String expression(Random random, int depth) {
        List<String> forms = depth == 0 || random.nextInt(5) == 0
                ? List.of(
                        "A",
                        "Größe",
                        "0",
                        "7",
                        "2147483647",
                        "true",
                        "null",
                        "\"\"",
                        "\"a b\"",
                        "\"{'\\\\\"",
                        "$A$",
                        "\"$A$ x\"",
                        "'c'",
                        "piece",
                        "red")
                : List.of(
                        "@ + @",
                        "@ - @",
                        "@ * @",
                        "@ / @",
                        "@ % @",
                        "@ == @",
                        "@ != @",
                        "@ < @",
                        "@ =~ @",
                        "@ && @",
                        "@ || @",
                        "!@",
                        "-@",
                        "(@)",
                        "(@ ? @ : @)",
                        "GetProperty(@)",
                        "If(@, @, @)",
                        "(@).length()",
                        "(@).substring(@)",
                        "(@).contains(@)",
                        "(@).replace(@, @)",
                        "Math.max(@, @)",
                        "Random(@)",
                        "SumStack(@)",
                        "Count(\"{A == \" + @ + \"}\")",
                        "SumZone(\"A\", \"{B > 1}\", @)",
                        "GetMapProperty(@, @)",
                        "CountAttachment(@)",
                        "MaxAttachment(@, @)",
                        "GetAttachmentProperty(@, @, @)");
        return forms.get(random.nextInt(forms.size()))
                .chars()
                .mapToObj(sign -> sign == '@' ? expression(random, depth - 1) : Character.toString(sign))
                .collect(Collectors.joining());
    }

    private static String damaged(String text, Random random) {
        int at = random.nextInt(text.length());
        String signs = "()\"'$\\{}?:.,[]# é9";
        return random.nextInt(4) > 0
                ? text
                : text.substring(0, at)
                        + signs.charAt(random.nextInt(signs.length()))
                        + text.substring(at + random.nextInt(2));
    }
}
