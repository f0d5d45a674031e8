package liege.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Frame;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.util.List;
import java.util.Map;
import javax.swing.JMenuItem;
import javax.swing.plaf.basic.BasicHTML;
import liege.engine.Game;
import liege.engine.Seed;
import liege.engine.View;
import liege.host.GamePages;
import liege.host.Host;
import liege.host.HostSettings;
import liege.host.Invitation;
import liege.library.KnownServer;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.Templates;
import liege.load.UserFolders;
import liege.player.library.ListedGame;
import liege.web.club.ClubClient;
import liege.web.club.ClubServer;
import liege.web.club.ClubSettings;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;

/** Real windows and a real host, on loopback. */
class OnlineWindowTest extends HomesWindowTest {
    private static final String NAME = "<html><b>Bold";

    private FrameFixture join(String whose, String invitation) throws Exception {
        goHome(whose);
        Player.join(Invitation.parse(invitation));
        FrameFixture joined = next("player");
        turnTo(joined);
        return joined;
    }

    private void paste(String invitation) {
        GuiActionRunner.execute(() -> {
            window.textBox("invitation").target().setText(invitation);
            window.textBox("name").target().setText(NAME);
        });
        press("join");
    }

    private void untilLabel(String name, String text) {
        until(name + " reads " + text, () -> window.label(name).text().equals(text));
    }

    private void move(FrameFixture who, String from, String to) {
        turnTo(who);
        until("the turn", () -> !view().actions().isEmpty());
        drag(from, to);
        until("the move", () -> kindsOn(from).isEmpty());
    }

    @Test
    void twoWindowsPlayStrategoToTheFlagWithChatAndADeepUndo() throws Exception {
        Player.resume(new Resumed(StrategoWindowTest.deployed(), null), folder.resolve("evening.game"));
        seat("blue: Somebody online");
        turnTo(next("host-form"));
        press("host");
        FrameFixture hosting = next("hosting");
        FrameFixture red = next("player");
        GuiActionRunner.execute(() -> {
            hosting.target().setState(Frame.ICONIFIED);
        });
        JMenuItem invitations = red.menuItem("invitations").target();
        GuiActionRunner.execute(() -> invitations.doClick());
        until("the invitations", () -> hosting.target().getState() == Frame.NORMAL);
        turnTo(hosting);
        press("copy:blue");
        Object copied = Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        assertThat(copied).asString().startsWith("http://127.0.0.1:");

        goHome("second");
        Player.join(null);
        turnTo(next("joining"));
        paste(copied.toString().substring(0, 30));
        until("the complaint", () -> window.textBox("trouble").text().startsWith("This invitation is cut short"));
        paste("Come and play: " + copied + ".\n");
        FrameFixture blue = next("player");
        turnTo(blue);
        untilPrompt("Waiting for Red");
        assertThat(kindsOn("a4")).containsExactly((String) null);
        assertThat(kindsOn("a8")).containsExactly("flag");
        untilLabel("presence:red", "Connected · to play");
        assertThat(blue.target().getTitle()).doesNotContain("Your turn");
        say("<html><i>Good luck");

        move(red, "a4", "a5");
        untilText("conversation", "Blue (" + NAME + "): <html><i>Good luck");
        untilLabel("holder:blue", "Blue (" + NAME + ")");
        assertThat(read(() -> red.label("holder:blue").target().getClientProperty(BasicHTML.propertyKey)))
                .isNull();
        until("Blue is called", () -> blue.target().getTitle().startsWith("● Your turn"));
        move(blue, "j7", "j6");

        turnTo(red);
        untilPrompt("Red: Make a move");
        press("undo");
        answer("Ask the others");
        turnTo(blue);
        press("agree");
        until(
                "the game goes back",
                () -> kindsOn("j7").size() == 1 && kindsOn("a4").size() == 1);

        move(red, "a4", "a5");
        move(blue, "a7", "a6");
        move(red, "a5", "a6");
        move(blue, "j7", "j6");
        move(red, "a6", "a7");
        move(blue, "j6", "j5");
        move(red, "a7", "a8");
        turnTo(blue);
        until("the banner", () -> shows("game-over"));
        blue.label("game-over-title").requireText("Red wins");
        press("see-replay");
        press("replay-first");
        until(
                "the start of the game",
                () -> view().log().size() <= 1 && kindsOn("a4").isEmpty());
    }

    @Test
    void aGameIsStartedOnAServerWhichIsRememberedAndItsStarterTakesASeat() throws Exception {
        try (ClubServer server =
                ClubServer.start(folder.resolve("server"), ClubSettings.LOCAL, GamePages.NONE, notice -> {})) {
            Player.tryOutOnline(Loaded.from(bids("1.0", 3)), "main");
            seat("red: Person");
            turnTo(next("host-form"));
            GuiActionRunner.execute(() -> window.comboBox("where").target().setSelectedItem("On a server"));
            GuiActionRunner.execute(() -> window.textBox("server").target().setText(server.keeperLink()));
            GuiActionRunner.execute(() -> window.checkBox("hints").target().setSelected(true));
            press("host");
            turnTo(next("server-game"));
            String link = window.textBox("link").text();
            press("close");
            turnTo(next("player"));
            untilPrompt("Red: Bid");
            until("the button", () -> shows("ask-hint") && shows("hints-allowed"));
            press("ask-hint");
            until(
                    "the hint",
                    () -> shows("advice") && window.textBox("advice").text().startsWith("The bot suggests: Bid"));
            ClubClient other = ClubClient.of(server.clubLink());
            assertThatThrownBy(() -> other.claim(link, "red", "")).hasMessage("that seat is not free");
            assertThat(other.claim(link, "blue", "").toString()).startsWith("ws://127.0.0.1:");
            assertThat(KnownServer.in(UserFolders.usual()).link()).isEqualTo(server.keeperLink());
        }
    }

    @Test
    void aGuestReconnectsWhenTheLibraryResumesTheGameUntilTheInvitationIsRevoked() throws Exception {
        Player.open(Loaded.from(bids("1.0", 3)));
        seat("red: Bot", "blue: Somebody online");
        turnTo(next("host-form"));
        press("host");
        FrameFixture hosting = next("hosting");
        String invitation = hosting.textBox("invitation:blue").text();
        FrameFixture blue = join("second", invitation);
        untilPrompt("Blue: Bid");
        untilLabel("presence:red", "Bot");
        assertThat(read(() -> shows("ask-hint") || shows("hints-allowed"))).isFalse();
        until(
                "the invitation is kept",
                () -> ListedGame.all(UserFolders.usual()).size() == 1);
        assertThat(ListedGame.all(UserFolders.usual()).get(0).invitation())
                .isEqualTo(Invitation.parse(invitation).toString());

        turnTo(hosting);
        press("stop");
        reply("Stop hosting");
        turnTo(blue);
        untilText("link", "The connection is lost. Trying again…");
        press("action:bid 1");
        untilLabel("refusal", "There is no connection to the host.");

        goHome("first");
        ListedGame hosted = ListedGame.all(UserFolders.usual()).get(0);
        assertThat(hosted.standing()).isEqualTo("Version 1.0 · hosted here");
        GuiActionRunner.execute(() -> hosted.open(blue.target()));
        turnTo(next("host-form"));
        press("host");
        FrameFixture resumed = next("hosting");
        resumed.textBox("invitation:blue").requireText(invitation);
        turnTo(blue);
        until("the connection", () -> window.textBox("link").text().startsWith("Connected"));
        press("action:bid 1");
        until("the bid", () -> view().at() == 1);

        turnTo(resumed);
        press("revoke:blue");
        reply("Revoke");
        until(
                "a new invitation",
                () -> !window.textBox("invitation:blue").text().equals(invitation));
        until("the end", () -> blue.textBox("link").text().endsWith("Ask for a new one."));
    }

    @Test
    void onAFreeTableASpectatorSeesACardDrawnButNotItsFace() throws Exception {
        Templates.create(Templates.FREE, folder.resolve("free"));
        Game game = Loaded.from(folder.resolve("free")).rules().orElseThrow().start(null, Map.of(), Seed.of(1));
        String seat = game.toAct().get(0);
        String deck = game.module().decks().get(0).id();
        try (Host host = Host.start(game, folder.resolve("host"), HostSettings.LOCAL, notice -> {})) {
            FrameFixture watching = join("first", host.spectators());
            untilPrompt("Watching");
            join("second", host.invitations().get(seat));
            untilLabel("spectators", "Watching: 1");
            drag(deck + ".deck", seat + ".hand");
            until("the card", () -> kindsOn(seat + ".hand").size() == 1);
            assertThat(kindsOn(seat + ".hand")).doesNotContainNull();
            turnTo(watching);
            until("its back", () -> hand(seat).equals(List.of(1)));
            assertThat(kindsOn(seat + ".hand")).isEmpty();
        }
    }

    private List<Integer> hand(String seat) {
        return view().places().stream()
                .filter(place -> place.id().equals(seat + ".hand"))
                .map(View.Place::unseen)
                .toList();
    }
}
