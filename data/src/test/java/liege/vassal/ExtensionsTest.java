package liege.vassal;

import static liege.vassal.Vmod.field;
import static liege.vassal.Vmod.palette;
import static liege.vassal.Vmod.piece;
import static liege.vassal.Vmod.slot;
import static liege.vassal.Vmod.stack;
import static liege.vassal.Vmod.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Point;
import liege.model.Scenario;
import liege.model.Table;
import liege.vassal.encoding.PieceDefinition;
import liege.vassal.encoding.TraitUse;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** What comes with a module: extensions, games in progress, translations and rulebooks. */
class ExtensionsTest {
    private static final String DELETE = "delete;Delete;68,130";

    @TempDir
    Path folder;

    private static Vmod module(String... more) {
        return new Vmod(
                        field(
                                "",
                                stack("x='10' y='10'", "Guard"),
                                tag("DrawPile", "name='Cards' x='500' y='300' faceDown='Always'")),
                        palette(slot("Line", DELETE)),
                        tag("PlayerRoster", "", "<entry>Red</entry><entry>Blue</entry><entry>Solitaire</entry>"),
                        tag(
                                "TurnTracker",
                                "name='Year'",
                                tag(
                                        "CounterTurnLevel",
                                        "start='1805' incr='5'",
                                        tag("ListTurnLevel", "list='Move,Fight'"))),
                        String.join("", more))
                .image("Line.png", 40, 40)
                .image("Guard.png", 40, 40);
    }

    private Path extension(String name, String module, String target, String component) throws IOException {
        Vmod zip = new Vmod()
                .with(
                        "buildFile.xml",
                        tag(
                                "ModuleExtension",
                                "module='" + module + "'",
                                tag("ExtensionElement", "target='" + target + "'", component)))
                .with("extensiondata", "<data/>")
                .image(name + ".png", 30, 30);
        return Files.write(folder.resolve(name + ".vmdx"), zip.zipped());
    }

    private static Module sound(ModuleFiles files) {
        Reading reading = ModuleReader.read(files);
        assertThat(reading.problems()).isEmpty();
        return reading.module();
    }

    private Path extended(List<Path> extensions) throws IOException {
        Path out = folder.resolve("out");
        VassalImport.convert(
                Files.write(folder.resolve("trial.vmod"), module().zipped()), extensions, out, share -> {});
        return out;
    }

    @Test
    void eachExtensionIsAnAddOnThatKeepsTheIdsBeneathIt() throws IOException {
        Path out = extended(List.of(
                extension(
                        "Horse",
                        "Trial",
                        "VASSAL.build.PieceWindow:Pieces/VASSAL.build.ListWidget:Units",
                        slot("Horse", "clone;Clone;67,130") + slot("Guard", DELETE)),
                extension("Fort", "Trial", "VASSAL.build.Map:Main", stack("x='90' y='90'", "Fort"))));
        Module all = sound(ModuleFiles.open(out));

        assertThat(sound(ModuleFiles.open(out.resolve("base/base"))).kinds())
                .extracting(Kind::id)
                .containsExactlyInAnyOrder("line", "guard");
        assertThat(sound(ModuleFiles.open(out.resolve("base"))).kinds()).hasSize(4);
        assertThat(all.title()).isEqualTo("Trial + Horse, Fort");
        assertThat(all.scenarios().get(0).setup()).extracting(Placement::kind).containsExactly("guard", "fort");
        assertThat(all.table().palette())
                .flatExtracting(Table.Page::kinds)
                .hasSize(3)
                .contains("line", "horse");
        assertThat(out.resolve("art").toFile().list()).containsExactly("fort.png");
    }

    @Test
    void moreExtensionsThanAddOnsCanBeShareTheLast() throws IOException {
        List<Path> many = new ArrayList<>();
        for (char name = 'A'; name <= 'J'; name++) {
            many.add(extension("" + name, "", "VASSAL.build.Map:Main", stack("x='90' y='90'", "" + name)));
        }

        assertThat(sound(ModuleFiles.open(extended(many))).kinds()).hasSize(12);
    }

    @Test
    void aNewerVersionsNamesakeLeavesTheOlderPiecesTheirIds() throws IOException {
        String first = slot("Guard", DELETE).replace("gpid='Guard'", "gpid='9'");
        String second = slot("Guard", "clone;Clone;67,130").replace("gpid='Guard'", "gpid='10'");
        String inserted = slot("Guard").replace("gpid='Guard'", "gpid='11'");
        List<List<String>> ids = new ArrayList<>();
        for (String slots : List.of(first + second, inserted + second + first)) {
            Path file = Files.write(
                    folder.resolve(ids.size() + ".vmod"),
                    new Vmod(field(""), palette(slots))
                            .image("Guard.png", 40, 40)
                            .zipped());
            Path out = folder.resolve("version-" + ids.size());
            VassalImport.convert(file, out, share -> {});
            ids.add(sound(ModuleFiles.open(out)).kinds().stream().map(Kind::id).toList());
        }

        assertThat(ids.get(1)).hasSize(3).endsWith(ids.get(0).get(1), ids.get(0).get(0));
    }

    @Test
    void anExtensionOfAnotherModuleIsRefusedAndNothingIsLeft() throws IOException {
        Path stranger = extension("Fort", "Other", "", "");

        assertThatThrownBy(() -> extended(List.of(stranger)))
                .hasMessageContainingAll("Fort.vmdx", "extends \"Other\", and not \"Trial\"");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    private ImportedGame game(Path module, String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (XZOutputStream xz = new XZOutputStream(packed, new LZMA2Options(1))) {
            xz.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return ImportedGame.read(
                Files.write(folder.resolve("turn 3.vlog"), Vmod.save(packed.toByteArray())), ModuleFiles.open(module));
    }

    @Test
    void aLogIsPlayedToItsEnd() throws IOException {
        String save = Vmod.commands(
                piece("1", "Line", "Main;50;50", DELETE),
                piece("2", "Guard", "Main;50;50"),
                piece("3", "Guard", "Main;70;70"),
                piece("4", "Line", "Main;80;80", DELETE),
                "+/5/stack/Main;50;50;1;2",
                "+/6/deck;;;;;;;;;;;;;Cards/Main;500;300;true;",
                "PLAYER\tsecret\tAnn\tBlue",
                "PNOTE\tsecret\tHold|the bridge",
                "SNOTE\tOrders\tsecret\ttrue\tAttack");
        String log = logged(
                "M/1/Main/200/100/null/Main/50/50/null/secret",
                "M/2/Main/200/100/1/Main/50/50/null/secret",
                "-/3",
                "M/4/Main/500/300/null/Main/80/80/null/secret",
                piece("7", "Spy", "Main;5;6", "mark;Loyalty=>Doubtful"),
                "TURNYear\t0|1815;0;false;-1;1\\;0",
                "CHAT* Line moves");

        ImportedGame game = game(module().into(folder).folder(), save + log);
        Scenario scenario = ModuleReader.read(game.files())
                .module()
                .scenario(game.scenario())
                .orElseThrow();

        assertThat(ModuleReader.read(game.files()).problems()).isEmpty();
        assertThat(scenario.setup())
                .extracting(
                        Placement::kind,
                        Placement::place,
                        placed -> placed.pose().at())
                .containsExactlyInAnyOrder(
                        tuple("line", "main.map", new Point(200, 100)),
                        tuple("guard", "main.map", new Point(200, 100)),
                        tuple("spy", "main.map", new Point(5, 6)),
                        tuple("line", "cards.deck", null));
        assertThat(scenario.turnMarker()).isEqualTo(5);
        assertThat(game.notes()).isEqualTo("* Line moves");
        assertThat(game.secrets())
                .containsExactly(
                        new ImportedGame.Note("blue", null, "Hold\nthe bridge", true),
                        new ImportedGame.Note("blue", "Orders", "Attack", true));
    }

    private static String logged(String... commands) {
        return "\u001bLOG\t" + String.join("\u001bLOG\t", commands);
    }

    @Test
    void aGameGoesOnUnderAModdersAddOnToAnExtension() throws IOException {
        extended(List.of(extension("Fort", "Trial", "VASSAL.build.Map:Main", stack("x='90' y='90'", "Fort"))));
        Path mod = Files.createDirectory(folder.resolve("mod"));
        Files.writeString(
                mod.resolve("module.yaml"), "format: 1\nid: mod\nversion: 1\nbase: {id: fort, path: ../out}\n");

        ImportedGame game = game(mod, Vmod.commands(piece("1", "Fort", "Main;50;50")));
        Module module = sound(game.files());

        assertThat(module.id()).isEqualTo("mod");
        assertThat(module.kinds()).hasSize(3);
        assertThat(module.scenario(game.scenario()).orElseThrow().setup())
                .extracting(Placement::kind)
                .containsExactly("fort");
        assertThat(game.skipped()).isEmpty();
    }

    @Test
    void aGameNeedsAnImportedModuleAndMustBeAGame() throws IOException {
        Path out = module().into(folder).folder();

        assertThatThrownBy(() -> game(out, "Dear diary")).hasMessageContainingAll("turn 3.vlog", "holds no saved game");
        Files.delete(out.resolve("import-source.zip"));
        assertThatThrownBy(() -> game(out, Vmod.commands())).hasMessageContaining("import that again");
    }

    @Test
    void translationsRulebooksDiceAndASolitaireSideComeAcross() throws IOException {
        Module module = module(
                        tag("BrowserPDFFile", "title='Rules' pdfFile='The Rules.pdf'"),
                        tag(
                                "DiceButton",
                                "name='Best' nDice='3' reportTotal='true' keepDice='true' keepOption='l' keepCount='2'"))
                .with("The Rules.pdf", "%PDF-1.4")
                .with(
                        "Module_es_ES.properties",
                        "Piece.Line=L\\u00ednea\nMainmapName=Principal\nPieces.Units.entryName=Tropas\nsides1=Azul\n")
                .into(folder)
                .module();

        assertThat(module.languages()).containsExactly("en", "es");
        assertThat(module.translations().get("es"))
                .isEqualTo(Map.of("Line", "Línea", "Main", "Principal", "Units", "Tropas", "Blue", "Azul"));
        assertThat(module.table().charts())
                .extracting(Table.Chart::name, Table.Chart::pdf)
                .containsExactly(tuple("Rules", "docs/the-rules.pdf"));
        assertThat(module.table().dice().get(0).keep()).isEqualTo(2);
        assertThat(module.table().seats())
                .singleElement()
                .returns("solitaire", Table.OptionalSeat::seat)
                .returns(true, Table.OptionalSeat::seesAll);
    }

    @Test
    void aFlatListOfTraitsReadsAsTheChainDoes() {
        PieceDefinition definitions = new PieceDefinition();
        List<TraitUse> flat = definitions.read(
                "clone;Clone\tplacemark;a\\\tb\tmark;Side\tpiece;;;;Unit", "\t\tRed\tnull;0;0", "", "");
        List<TraitUse> chained =
                definitions.read(piece("1", "", "null;0;0", "clone;Clone", "placemark;a\tb", "mark;Side=>Red"), "", "");

        assertThat(flat.subList(0, 3))
                .extracting(TraitUse::type, TraitUse::state)
                .isEqualTo(chained.subList(0, 3).stream()
                        .map(use -> tuple(use.type(), use.state()))
                        .toList());
    }
}
