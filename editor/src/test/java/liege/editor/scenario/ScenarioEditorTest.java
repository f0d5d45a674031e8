package liege.editor.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.swing.JList;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.player.Player;
import liege.yaml.ModuleFiles;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ScenarioEditorTest {
    private static final Path ULCERA = ModuleCopies.ROOT.resolve("samples/ulcera");

    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    private final SetupDriver setup = new SetupDriver(editor);

    @TempDir
    Path folder;

    private static void assertUntouched(Path copy, Path original) throws IOException {
        assertThat(ModuleFiles.open(copy).paths())
                .isEqualTo(ModuleFiles.open(original).paths())
                .allSatisfy(path -> assertThat(copy.resolve(path)).hasSameBinaryContentAs(original.resolve(path)));
    }

    /** Plays the first seat, and gives the window once the table shows. */
    private FrameFixture play(String scenario, String seenPlace) {
        editor.key(KeyEvent.VK_F5);
        FrameFixture choices = editor.frame("new-game");
        choices.comboBox("scenario").requireSelection(Pattern.compile(scenario));
        choices.button("start").click();
        FrameFixture player = editor.frame("player");
        editor.await(() -> Player.locate(player.target(), seenPlace).isPresent());
        return player;
    }

    @Test
    void anAddOnScenarioIsMadeAndPlayedAndItsPositionSavedWithTheBaseUntouched() throws IOException {
        Path base = ModuleCopies.copy(ULCERA, folder);
        editor.open(base);
        editor.window.comboBox("shown-language").selectItem("Spanish");
        editor.window.menuItem("new-add-on").click();
        editor.dialog("New add-on").textBox("title").setText("Soult en Madrid");
        editor.dialog("New add-on").button("create").click();
        editor.follow("Soult en Madrid");
        editor.window.comboBox("shown-language").selectItem("Spanish");

        editor.window.menuItem("new-scenario").click();
        editor.name("Golpe de mano");
        editor.settle();
        editor.window.comboBox("field-extends").selectItem("Campaña, 1808-1814");
        editor.settle();
        editor.enter("tracks.turn", "2");
        setup.place("soult", "ronda");
        setup.deal("cuerpo-de-victor", "Francia: hand");
        setup.click("teruel");
        editor.window.comboBox("field-variables.control").selectItem("Francia");
        editor.window.button("scenario-packs").click();
        editor.enter("packs.calendar.last.value", "5");
        editor.save();

        Path addOn = folder.resolve("soult-en-madrid");
        assertThat(addOn.resolve("scenarios/golpe-de-mano.yaml"))
                .content(StandardCharsets.UTF_8)
                .startsWith("name: Golpe de mano\nextends: campaign\ntracks: {turn: 2}\n")
                .contains(
                        "setup:\n  ronda: [soult]\n  france.hand: [cuerpo-de-victor]\n",
                        "\n    segovia: france\n",
                        "\n    teruel: france\n")
                .endsWith("packs:\n  calendar: {last: 5}\n");

        FrameFixture player = play("Golpe de mano", "ronda");
        player.menuItem("save-position").click();
        editor.question().textBox().setText("Copia");
        editor.question().optionPane().okButton().click();
        Path copy = addOn.resolve("scenarios/copia.yaml");
        editor.await(() -> Files.exists(copy));
        assertThat(copy)
                .content(StandardCharsets.UTF_8)
                .contains("extends: golpe-de-mano", "turn: 2", "teruel: france")
                .containsPattern("ronda: +\\[soult]")
                .containsPattern("france.hand: +\\[cuerpo-de-victor, ");
        assertUntouched(base, ULCERA);
    }

    @Test
    void aChangedCardAndANewRoadOfLaUlceraAreBothSeenInPlay() throws IOException {
        Path ulcera = ModuleCopies.copy(ULCERA, folder);
        // France goes twice first, so that no bot can start a battle before both changes are seen.
        ModuleCopies.replace(ulcera.resolve("module.yaml"), "order: [spain, france,", "order: [france, france, spain,");
        editor.open(ulcera);
        editor.window.comboBox("shown-language").selectItem("Spanish");
        editor.window.tree("tree").clickPath("La Úlcera Española/Decks/Cartas de Francia");
        editor.window.textBox("filter").setText("cuerpo-de-victor");
        editor.window.table("kinds").cell(TableCell.row(0).column(2)).click();
        editor.robot.enterText("Golpe");
        editor.key(KeyEvent.VK_ENTER);
        editor.window.comboBox("field-event.value.0.at").selectItem("Toledo");
        assertThat(editor.diff())
                .hasSize(4)
                .contains("+    name: Golpe")
                .last()
                .asString()
                .contains("at: toledo");
        editor.window.tree("tree").clickPath("La Úlcera Española/Maps/La península ibérica");
        editor.window.toggleButton("tool-connect").click();
        editor.drag(editor.space("palencia").at(), editor.space("malaga").at());
        assertThat(editor.diff()).contains("+  - {between: [palencia, malaga]}");
        editor.window.tree("tree").clickPath("La Úlcera Española/Scenarios/Campaña, 1808-1814");
        setup.deal("golpe cuerpo-de-victor", "Francia: hand");

        FrameFixture player = play("Campa.*", "toledo");
        editor.await(() -> Player.locate(player.target(), "france.hand").isPresent()
                && player.menuItem("search").target().isEnabled());
        act(player, "event golpe", "Victor.*Toledo");
        act(player, "operate without", "without a card");
        act(player, "activate lasalle", "activates Lasalle");
        act(player, "march Málaga", "Palencia to Málaga");
    }

    /** Takes the action that these words find, and waits for its line in the log. */
    private void act(FrameFixture player, String words, String logged) {
        editor.await(() -> player.menuItem("search").target().isEnabled());
        player.menuItem("search").click();
        editor.question().textBox("action-search").setText(words);
        editor.question().optionPane().okButton().click();
        JList<?> log = player.list("log").target();
        editor.await(() -> IntStream.range(0, log.getModel().getSize())
                .anyMatch(line -> log.getModel().getElementAt(line).toString().matches("(?s).*" + logged + ".*")));
    }

    @Test
    void whatIsInheritedIsToldFromWhatIsChangedAndARangeIsSpeltOutWhenACellDiffers() throws IOException {
        Path stratego = ModuleCopies.copy(ModuleCopies.STRATEGO, folder);
        Files.writeString(
                stratego.resolve("scenarios/classic.yaml"),
                "name: Classic\nsetup:\n  a1..c1: {piece: scout, owner: red}\n");
        Files.writeString(stratego.resolve("scenarios/later.yaml"), "name: Later\nextends: classic\n");
        editor.open(stratego);
        editor.window.tree("tree").clickPath("Stratego/Scenarios/Later");

        setup.click("a1");
        assertThat(editor.diff()).isEmpty();
        setup.move("a1", "a3");
        assertThat(editor.diff()).containsExactly("+", "+setup:", "+  a1: []", "+  a3: [{piece: scout, owner: red}]");
        editor.window.tabbedPane("scenario-tabs").selectTab("Changes (2)");
        setup.move("a3", "a1");
        assertThat(editor.diff()).isEmpty();
        setup.click("a1");
        editor.key(KeyEvent.VK_BACK_SPACE);
        assertThat(editor.diff()).containsExactly("+", "+setup:", "+  a1: []");
        editor.shortcut(KeyEvent.VK_Z);

        editor.window.tabbedPane("scenario-tabs").selectTab(0);
        editor.window.list("palette").clickItem(0);
        editor.enter("pieces.marshal.count", "0");
        editor.window.comboBox("field-put-on").selectItem("e5");
        assertThat(editor.status()).startsWith("No Marshal is left");
        editor.window.tabbedPane("scenario-tabs").selectTab(1);
        editor.window
                .table("scenario-changes")
                .requireContents(new String[][] {{"Piece: Marshal, count", "1", "0"}})
                .selectRows(0);
        editor.window.button("inherit").click();
        assertThat(editor.diff()).isEmpty();

        editor.window.tree("tree").clickPath("Stratego/Scenarios/Classic");
        editor.robot.pressMouse(setup.canvas(), setup.pixel("b1"));
        setup.dropAt(new java.awt.Point(-20, 20));
        assertThat(editor.diff())
                .containsExactly(
                        "-  a1..c1: {piece: scout, owner: red}",
                        "+  a1: [{piece: scout, owner: red}]",
                        "+  c1: [{piece: scout, owner: red}]");
    }
}
