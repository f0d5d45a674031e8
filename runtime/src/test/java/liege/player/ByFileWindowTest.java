package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JLabel;
import liege.engine.Game;
import liege.engine.Seed;
import liege.engine.View;
import liege.library.ByFileStatus;
import liege.library.TurnDice;
import liege.library.TurnFile;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.Templates;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;

class ByFileWindowTest extends HomesWindowTest {
    private Path send(String name) {
        Path file = folder.resolve(name);
        press("send-turn");
        choose(file);
        assertThat(reply("OK")).startsWith("Send this file to");
        return file;
    }

    private void bid(int amount) {
        int made = view().at();
        press("action:bid " + amount);
        until("the bid", () -> view().at() > made);
    }

    @Test
    void twoPeopleExchangeTurnsWithCommentsAndAStrayFileIsRefusedWithThePlace() throws Exception {
        Player.open(Loaded.from(bids("1.0", 3)));
        seat("blue: Somebody by file");
        FrameFixture red = next("player");
        turnTo(red);
        bid(1);
        say("<html><b>Beat this");
        bid(2);
        untilText("post-status", "Your turn is ready to send.");
        Path first = send("1.game");
        untilText("post-status", "Waiting for a file from Blue.");
        window.button("undo").requireDisabled();
        pick("close");

        goHome("second");
        Player.resume(first);
        seat();
        turnTo(next("player"));
        untilPrompt("Replay: decision 0 of 2");
        assertThat(view().seat()).isEqualTo("blue");
        window.textBox("conversation").requireEmpty();
        assertThat(robot.finder()
                        .findAll(
                                window.target(),
                                part -> part instanceof JLabel label
                                        && String.valueOf(label.getText()).contains("(bot)")))
                .isEmpty();
        press("replay-next");
        untilText("conversation", "Red: <html><b>Beat this");
        until("the first bid", () -> view().log().size() == 1);
        press("replay-leave");
        bid(0);
        Path second = send("2.game");

        Game astray = Resumed.from(first).game();
        astray.rewind(1);
        astray.apply("red", "bid 0");
        Path stray = folder.resolve("stray.game");
        TurnFile.send(astray, List.of("red"), ByFileStatus.NONE, new TurnDice(stray.resolveSibling("key")), stray);
        press("open-turn");
        choose(stray);
        assertThat(reply("OK"))
                .startsWith("stray.game does not continue your copy of the game. They part at decision 2.")
                .endsWith("Their logs agree as far as: Red bids 1")
                .doesNotContain("bid 0");
        assertThat(view().log()).hasSize(3);

        goHome("first");
        Player.resume(second);
        turnTo(next("player"));
        untilPrompt("Replay: decision 2 of 3");
        press("replay-leave");
        untilPrompt("Red: Bid");
        until("the turn is kept", () -> kept().get(0).card().length() == 3);
        assertThat(kept()).hasSize(1);
    }

    @Test
    void onAFreeTableTheRecipientSeesTheTurnFromTheirOwnSeat() throws Exception {
        Templates.create(Templates.FREE, folder.resolve("free"));
        Game game = Loaded.from(folder.resolve("free")).rules().orElseThrow().start(null, Map.of(), Seed.of(1));
        List<String> seats = game.toAct();
        game.apply(seats.get(0), "own-notes my plan");
        game.apply(seats.get(0), "draw " + game.module().decks().get(0).id());
        Path file = folder.resolve("turn.game");
        TurnFile.send(game, seats.subList(0, 1), ByFileStatus.NONE, new TurnDice(file.resolveSibling("key")), file);

        Player.resume(file);
        seat();
        turnTo(next("player"));
        untilPrompt("Replay: decision 0 of 2");
        press("replay-last");
        untilPrompt("Replay: decision 2 of 2");
        View seen = view();
        assertThat(seen).isEqualTo(game.view(seats.get(1))).isNotEqualTo(game.view(seats.get(0)));
    }
}
