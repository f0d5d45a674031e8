package liege.player;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import liege.Games;
import liege.engine.Game;
import liege.load.Loaded;
import liege.table.Tables;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;

class BotWindowTest extends WindowTest {
    @Test
    void aHintNamesALegalMoveAndMakesNone() throws Exception {
        Game game = StrategoWindowTest.deployed();
        int length = game.length();
        sit(game, "red");
        deliver(() -> window.button("ask-hint").click());
        until(
                "the hint",
                () -> shows("advice") && window.textBox("advice").text().startsWith("The bot suggests"));

        String[] words =
                window.textBox("advice").text().replaceFirst("\\. .*", "").split(" ");
        String from = words[words.length - 3];
        String to = words[words.length - 1];
        assertThat(game.choices("red")).contains("move " + from + " " + to);
        assertThat(game.length()).isEqualTo(length);
        drag(from, to);
        until("the hint is gone", () -> !shows("advice"));
    }

    @Test
    void aTurningPointOfAFinishedGameOpensInTheReplay() throws Exception {
        Game game = Games.start("""
                var lucky: seat
                def game():
                    for round in range(12):
                        choose "red" "Go":
                            option go: lucky = pick(seats) if round == 5 else lucky
                    win(lucky, "luck")
                """);
        while (game.result() == null) {
            game.apply("red", "go");
        }
        sit(game, "red");
        until("the banner", () -> shows("game-over"));
        press("see-chances");
        DialogFixture chances = WindowFinder.findDialog("chances").using(robot);
        until("the last round", () -> chances.label("chances-progress").text().endsWith("100 of 100"));
        assertThat(chances.button("turning-point-0").text())
                .startsWith("Decisions 6 to 6: ")
                .endsWith("to 100%");
        chances.button("turning-point-0").click();
        until("the replay", () -> shows("replay"));
        window.slider("replay-position").requireVisible();
        assertThat(window.slider("replay-position").target().getValue()).isEqualTo(5);
        chances.button("chances-close").click();
    }

    @Test
    void theBotsStrengthIsOfferedWhileABotIsSeatedAndIsRemembered() throws Exception {
        Loaded loaded = Loaded.from(Tables.stratego());
        GuiActionRunner.execute(() -> NewGameWindow.offer(null, loaded, () -> {}));
        FrameFixture form = WindowFinder.findFrame("new-game").using(robot);
        GuiActionRunner.execute(() -> form.comboBox("seat:blue").target().setSelectedItem("Person"));
        form.comboBox("strength").requireDisabled();
        GuiActionRunner.execute(() -> {
            form.comboBox("seat:blue").target().setSelectedItem("Bot");
            form.comboBox("strength").target().setSelectedItem("Easy");
        });
        deliver(() -> form.button("start").click());
        attach(WindowFinder.findFrame(GameWindow.class).withTimeout(PATIENCE).using(robot));
        until("the bot has deployed", () -> !view().toAct().contains("blue"));

        GuiActionRunner.execute(() -> NewGameWindow.offer(null, loaded, () -> {}));
        WindowFinder.findFrame("new-game").using(robot).comboBox("strength").requireSelection("Easy");
    }
}
