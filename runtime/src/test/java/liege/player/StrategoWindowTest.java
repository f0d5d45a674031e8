package liege.player;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.table.Tables;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StrategoWindowTest extends WindowTest {
    private static final String RED = "marshal a4, scout b4, miner c4, general e4, scout f4, spy h1, bomb i1, flag j1";
    private static final String BLUE =
            "scout a7, flag a8, bomb b7, marshal i7, general j7, scout j8, spy j9, miner j10";

    private static Game quickGame() throws Exception {
        return Loaded.from(Tables.stratego()).rules().orElseThrow().start("quick-8", Map.of(), Seed.of(1));
    }

    static Game deployed() throws Exception {
        Game game = quickGame();
        for (Map.Entry<String, String> army : List.of(Map.entry("red", RED), Map.entry("blue", BLUE))) {
            for (String piece : army.getValue().split(", ")) {
                game.apply(army.getKey(), "place " + piece);
            }
            game.apply(army.getKey(), "ready");
        }
        return game;
    }

    private void untilOn(String place, String... kinds) {
        until(place + " holds " + List.of(kinds), () -> kindsOn(place).equals(List.of(kinds)));
    }

    private void untilPrompt(String start) {
        until(start, () -> window.label("prompt").text().startsWith(start));
    }

    private Set<String> ownersOfVisibleFaces() {
        return view().places().stream()
                .filter(place -> place.role() != View.Role.OUT)
                .flatMap(place -> place.pieces().stream())
                .filter(piece -> piece.kind() != null && !piece.revealed())
                .map(View.Piece::owner)
                .collect(Collectors.toSet());
    }

    @Test
    void twoPeoplePlayAGameFromDeploymentToTheFlagByMouse() throws Exception {
        sit(quickGame(), "red", "blue");
        for (Map.Entry<String, String> army : List.of(Map.entry("red", RED), Map.entry("blue", BLUE))) {
            press("lift-curtain");
            for (String piece : army.getValue().split(", ")) {
                String[] kindAndSquare = piece.split(" ");
                drag(army.getKey() + ".supply/" + kindAndSquare[0], kindAndSquare[1]);
                untilOn(kindAndSquare[1], kindAndSquare[0]);
            }
            press("action:ready");
        }
        for (String move : List.of("a4 a5", "a7 a6", "a5 a6", "j7 j6", "a6 a7", "j6 j5")) {
            press("lift-curtain");
            click(move.substring(0, 2));
            click(move.substring(3));
        }
        press("lift-curtain");
        drag("a7", "a8");
        until("the banner", () -> shows("game-over"));
        window.label("game-over-title").requireText("Red wins");
        assertThat(kindsOn("blue.out")).containsExactlyInAnyOrder("scout", "flag");
    }

    @Test
    void anArmyIsDeployedByDraggingSwappingTakingBackAndFilling() throws Exception {
        Player.open(Loaded.from(Tables.stratego()));
        FrameFixture choices =
                WindowFinder.findFrame("new-game").withTimeout(PATIENCE).using(robot);
        choices.comboBox("option:numbering").selectItem(1);
        choices.button("start").click();
        attach(WindowFinder.findFrame("player").withTimeout(PATIENCE).using(robot));
        until("the bot has deployed", () -> view().toAct().equals(List.of("red")));
        assertThat(view().options()).containsEntry("numbering", "original");

        drag("red.supply/flag", "a1");
        untilOn("a1", "flag");
        click("red.supply/bomb");
        click("b1");
        untilOn("b1", "bomb");
        drag("a1", "b1");
        untilOn("a1", "bomb");
        drag("b1", "c2");
        untilOn("c2", "flag");
        drag("a1", "red.supply");
        untilOn("a1");
        drag("red.supply/spy", "e7");
        until("a refusal", () -> shows("refusal"));
        press("action:fill");
        untilOn("red.supply");
        assertThat(kindsOn("c2")).containsExactly("flag");
        press("action:ready");
        untilPrompt("Red: Make a move");
    }

    @Test
    void aMoveIntoALakeIsRefusedWithItsReason() throws Exception {
        sit(deployed(), "red");
        drag("c4", "c5");
        until("a refusal", () -> shows("refusal"));
        assertThat(window.label("refusal").text()).containsIgnoringCase("lake");
        assertThat(kindsOn("c4")).containsExactly("miner");
    }

    @Test
    void theCurtainShowsAFightToBothAndNoSecretToEither() throws Exception {
        sit(deployed(), "red", "blue");
        assertThat(ownersOfVisibleFaces()).isEmpty();
        press("lift-curtain");
        assertThat(ownersOfVisibleFaces()).containsExactly("red");
        assertThat(at("a1").y).isGreaterThan(at("a10").y);
        drag("b4", "b7");
        until("the fight", () -> shows("curtain") && shows("reveal"));
        assertThat(window.panel("reveal").target().getAccessibleContext().getAccessibleName())
                .containsIgnoringCase("scout")
                .containsIgnoringCase("bomb");
        assertThat(ownersOfVisibleFaces()).isEmpty();
        press("lift-curtain");
        assertThat(ownersOfVisibleFaces()).containsExactly("blue");
        assertThat(at("a1").y).as("the board faces Blue").isLessThan(at("a10").y);
    }

    @Test
    void undoAgainstTheBotGoesBackOverItsReply() throws Exception {
        sit(deployed(), "red");
        View before = view();
        drag("a4", "a5");
        until(
                "the bot's reply",
                () -> view().at() > before.at() && view().toAct().equals(List.of("red")));
        press("undo");
        untilOn("a4", "marshal");
        assertThat(view().places()).isEqualTo(before.places());
    }

    @Test
    void undoingAFightNeedsTheOtherPersonsConsent() throws Exception {
        sit(deployed(), "red", "blue");
        press("lift-curtain");
        drag("b4", "b7");
        untilPrompt("Pass the screen to Blue");
        press("undo");
        answer("Cancel");
        assertThat(kindsOn("red.out")).containsExactly("scout");
        press("undo");
        answer("Agree");
        untilPrompt("Pass the screen to Red");
        assertThat(kindsOn("red.out")).isEmpty();
    }

    @Test
    void resigningEndsTheGame() throws Exception {
        sit(deployed(), "red");
        window.menuItem("resign").click();
        answer("Resign");
        untilPrompt("Blue wins");
    }

    @Test
    void aGameIsSavedOnClosingThenResumedAndReplayed(@TempDir Path folder) throws Exception {
        sit(deployed(), "red", "blue");
        press("lift-curtain");
        drag("a4", "a5");
        untilPrompt("Pass the screen to Blue");
        window.menuItem("close").click();
        answer("Save");
        choose(folder.resolve("evening"));
        until("the window closes", () -> !window.target().isShowing());
        Path save = folder.resolve("evening.game");
        assertThat(Resumed.from(save).game().decisions()).endsWith(new Decision("red", "move a4 a5"));

        Player.resume(save);
        FrameFixture seats =
                WindowFinder.findFrame("new-game").withTimeout(PATIENCE).using(robot);
        seats.comboBox("seat:blue").selectItem(0);
        seats.button("start").click();
        attach(WindowFinder.findFrame("player").withTimeout(PATIENCE).using(robot));
        press("lift-curtain");
        window.menuItem("replay-item").click();
        press("replay-back");
        untilPrompt("Replay: decision 18 of 19");
        assertThat(kindsOn("a4")).hasSize(1);
        assertThat(view().actions()).isEmpty();
        press("replay-leave");
        untilPrompt("Blue: Make a move");
        assertThat(kindsOn("a5")).hasSize(1);
    }

    @Test
    void aDamagedSaveIsExplainedAndTheGameInHandGoesOn(@TempDir Path folder) throws Exception {
        Path save = folder.resolve("cut.game");
        deployed().save(save);
        Files.write(save, Arrays.copyOf(Files.readAllBytes(save), 300));
        sit(deployed(), "red");
        window.menuItem("open").click();
        choose(save);
        JOptionPaneFixture message =
                JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE).using(robot);
        assertThat(read(() -> message.target().getMessage().toString()))
                .startsWith("cut.game cannot be opened.\n")
                .doesNotContain("Exception");
        message.okButton().click();
        drag("a4", "a5");
        until("the move", () -> kindsOn("a4").isEmpty());
    }
}
