package liege.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Seed;
import liege.host.Host;
import liege.host.HostSettings;
import liege.load.Loaded;
import liege.load.Templates;
import liege.testing.TestBrowser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Real browsers and a real host, on loopback. */
class PagePlayTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @RegisterExtension
    final TestBrowser browser = new TestBrowser();

    @TempDir
    Path folder;

    private Host host;

    @AfterEach
    void stop() throws IOException {
        if (host != null) {
            host.close();
        }
    }

    private PagePlayer join(TestBrowser.Device device, String seat) throws IOException {
        return PagePlayer.join(browser, device, host.invitations().get(seat));
    }

    private void restart(PagePlayer... players) throws IOException {
        host.close();
        Stream.of(players).forEach(player -> player.reads("#link", "The connection is lost"));
        host = Host.resume(folder.resolve("host"), HostSettings.LOCAL, notice -> {}, new TablePages());
        Stream.of(players).forEach(player -> player.misses("#link"));
    }

    private static void deploy(PagePlayer player, String kindAndSquare) {
        String[] words = kindAndSquare.split(" ");
        player.decides(() -> {
            player.press("#dock .piece:has(img[src*='kind=" + words[0] + "&'])");
            player.point(words[1]);
        });
    }

    private static void move(PagePlayer player, String from, String to) {
        player.sees("#question.mine");
        player.decides(() -> {
            player.point(from);
            player.point(to);
        });
    }

    @Test
    void aPhoneAndALaptopPlayStrategoFromDeploymentToTheFlagThroughARestart() throws Exception {
        host = PageGames.host(PageGames.stratego("quick-8"), folder);
        PagePlayer red = join(TestBrowser.Device.PHONE, "red");
        PagePlayer blue = join(TestBrowser.Device.LAPTOP, "blue");
        Stream.of("marshal a4", "scout b4", "flag j1").forEach(piece -> deploy(red, piece));
        blue.decides(() -> blue.drag(blue.middleOf("#dock img[src*='kind=scout&']"), blue.where("a7")));
        Stream.of("flag a8", "marshal j7").forEach(piece -> deploy(blue, piece));
        for (PagePlayer each : List.of(red, blue)) {
            each.takes("fill");
            each.takes("ready");
        }
        red.reads("#prompt", "Make a move");
        assertThat(red.find("#ask-hint, #hints-allowed").count()).isZero();
        assertThat(red.page().title()).startsWith("● Your turn");
        assertThat(red.page().locator("#map image[href*='owner=blue']").count()).isEqualTo(8);
        assertThat(red.page()
                        .locator("#map image[href*='owner=blue'][href*='kind=']")
                        .count())
                .isZero();

        red.point("a4");
        red.point("a6");
        red.reads("#refusal", "one");
        red.decides(() -> red.drag(red.where("a4"), red.where("a5")));
        move(blue, "a7", "a6");
        red.sees("#question.mine");
        red.press("#undo");
        red.pressButton("Ask the others");
        blue.pressButton("Agree");
        red.sees("#map .spot[data-place=a4]");
        move(red, "a4", "a5");

        restart(red, blue);
        move(blue, "a7", "a6");
        move(red, "a5", "a6");
        blue.reads("#results", "Marshal");
        move(blue, "j7", "j6");
        red.page().reload();
        move(red, "a6", "a7");
        blue.sees("#question.mine");
        blue.find("#map").focus();
        Point2D marshal = blue.where("j6");
        blue.point(marshal);
        blue.decides(() -> blue.keys("ArrowUp", "ArrowUp", "Enter"));
        move(red, "a7", "a8");
        blue.reads("#prompt", "Red wins");

        red.press("#replay");
        red.reads("#prompt", "Replay: step 0");
        red.misses("#map .spot");
        red.press("#leave-replay");
        red.sees("#map .spot[data-place=a8]");
    }

    @Test
    void aPageComesBackToAHostThatDidNotKnowItsAddressWhileItRestarted() throws Exception {
        host = PageGames.host(PageGames.stratego("quick-8"), folder);
        PagePlayer red = join(TestBrowser.Device.LAPTOP, "red");
        red.page().route(red.page().url(), starting -> starting.fulfill(new Route.FulfillOptions().setStatus(404)));
        host.close();
        red.reads("#link", "does not know this invitation");
        host = Host.resume(folder.resolve("host"), HostSettings.LOCAL, notice -> {}, new TablePages());
        red.misses("#link");
        red.takes("fill");
    }

    @Test
    void aHintLightsUpItsActionUntilTheGameMovesOn() throws Exception {
        host = PageGames.hostWithHints(PageGames.hexes(folder), folder);
        PagePlayer west = join(TestBrowser.Device.LAPTOP, "west");
        west.sees("#hints-allowed");
        west.press("#ask-hint");
        west.reads("#hint", "The bot suggests");
        west.sees(".advised");
        west.decides(() -> west.press("[data-action=end-phase]"));
        west.misses(".advised");
        west.misses("#ask-hint");
        assertThat(west.find("#hint").textContent()).doesNotContain("The bot suggests");
    }

    @Test
    void aHandOnTheFreeTableStaysHiddenFromTheOthersUntilACardIsPlayed() throws Exception {
        Game game = PageGames.template(Templates.FREE, folder);
        List<String> cards = game.module().decks().get(0).cards().stream()
                .map(card -> "kind=" + card.id() + "&")
                .toList();
        host = PageGames.host(game, folder);
        List<String> heard = new ArrayList<>();
        Page watching = browser.blank(TestBrowser.Device.LAPTOP, "es", true);
        watching.onRequest(request -> heard.add(request.url()));
        watching.onWebSocket(socket -> socket.onFrameReceived(frame -> heard.add(frame.text())));
        PagePlayer spectator = PagePlayer.join(watching, TestBrowser.Device.LAPTOP, host.spectators());
        PagePlayer red = join(TestBrowser.Device.PHONE, "red");

        red.point(red.middleOf("#map .spot[data-place='orders.deck']"));
        red.reads("dialog", "Draw a card");
        assertThat(red.find("dialog").textContent()).doesNotContain("Line of sight");
        red.decides(() -> red.pressButton("Draw a card"));
        red.sees("#dock .hand img[src*='kind=']");
        spectator.reads("#seats", "contándote a ti");
        spectator.press("#tab-table");
        spectator.reads("#trays [data-place='red.hand']", "mano");
        spectator.press("#trays [data-place='red.hand']");
        spectator.sees("#opened img");
        host.close();
        red.sees("#link");
        host = Host.resume(folder.resolve("host"), HostSettings.LOCAL, notice -> {}, new TablePages());
        red.misses("#link");
        spectator.misses("#link");
        assertThat(heard)
                .anyMatch(text -> text.contains("face?set=orders"))
                .noneMatch(text -> cards.stream().anyMatch(text::contains));

        red.press("#dock .hand .piece");
        red.press("#move");
        red.decides(() -> red.point("0606"));
        spectator.sees("#map image[href*='set=orders'][href*='kind=']");
        assertThat(heard).anyMatch(text -> cards.stream().anyMatch(text::contains));

        red.askAbout(red.where("0203"));
        red.pressButton("Label…");
        red.find("dialog input").fill(MARKUP);
        red.decides(() -> red.keys("Enter"));
        red.press("#let-go");
        red.decides(() -> red.press("[data-dice=combat]"));
        red.press("#tab-chat");
        red.find("input[name=text]").fill(MARKUP);
        red.keys("Enter");
        spectator.reads("#map .pill", MARKUP);
        spectator.sees("#roll");
        spectator.press("#tab-chat");
        spectator.reads("#chat", MARKUP);
        assertThat(watching.locator("img[src=x]").count()).isZero();

        red.press("#tab-chat");
        red.askAbout(red.where("0707"));
        red.decides(() -> red.pressButton("Point here"));
        spectator.sees("#map .ping");

        host.revoke("red");
        red.reads("#link", "has revoked it");
    }

    @Test
    void aMouseAndKeysWorkTheFreeTable() throws Exception {
        host = PageGames.host(PageGames.template(Templates.FREE, folder), folder);
        PagePlayer red = join(TestBrowser.Device.LAPTOP, "red");
        red.decides(() -> red.drag(red.where("0104"), red.where("0404")));
        red.reads("#map .spot[data-place='0404']", "×2");
        red.point("0203");
        red.decides(() -> red.keys("h"));
        red.sees("#map .spot[data-place='0203'] image[href*='state.hits=1']");
        red.decides(() -> red.drag(red.middleOf("#map .spot[data-place='orders.deck']"), red.middleOf("#dock .hand")));
        red.sees("#dock .hand .piece");
        red.press("#tab-palette");
        red.sees("#palette .piece");
        red.decides(() -> red.drag(red.middleOf("#palette .piece"), red.where("0606")));
        red.sees("#map .spot[data-place='0606']");
        red.keys("Control+z");
        red.misses("#map .spot[data-place='0606']");
        red.page().keyboard().down("Shift");
        red.drag(red.where("0802"), red.where("1006"));
        red.page().keyboard().up("Shift");
        red.reads("#hint", " pieces");
        red.keys("Escape");
        red.askAbout(red.where("0404"));
        red.pressButton("Line of sight");
        red.sees("#map path.noted");
        red.decides(() -> red.point("0704"));
        red.reads("#map .pill", "Red: Range 3");
    }

    @Test
    void aFingerPressesTheTablesButtonsAndThoseOnAPiece() throws Exception {
        host = PageGames.host(PageGames.template(Templates.FREE, folder, "table/buttons.yaml", """
                values: {Sky: Sun}
                buttons:
                  sky:
                    name: Sky
                    asks: [{prompt: What is it like, choices: [Sun, Rain]}]
                    do: [set-table-value: {name: Sky, to: = answer_to(1)}]
                  rest: {name: Rest, when: '= table_value("Sky") != "Rain"', reason: Too wet to rest, log: All rest}
                traits:
                  bell:
                    rosters: [markers]
                    overlays: {sky: {text: '{table_value("Sky")}'}}
                    commands: {ring: {name: Ring, button: [-15, -15, 30, 30], log: The bell rings}}
                """), folder);
        PagePlayer red = join(TestBrowser.Device.PHONE, "red");
        red.sees("#map .spot[data-place='0504'] image[href*='=Sun']");
        red.press("#table-buttons");
        red.press("dialog summary");
        red.decides(() -> red.press("dialog [data-entry='choice:Rain']"));
        red.sees("#map .spot[data-place='0504'] image[href*='=Rain']");
        red.press("#table-buttons");
        red.point(red.middleOf("dialog [data-entry='button:rest'][aria-disabled=true]"));
        red.reads("#refusal", "Too wet to rest");
        red.page().evaluate("async () => { (await import('../static/table/camera.js')).zoom(1); }");
        red.decides(() -> red.point("0504"));
        red.press("#tab-log");
        red.reads("#log", "The bell rings");
    }

    @Test
    void aFingerReadsTheOddsBeforeItAttacksAndTwoFingersZoom() throws Exception {
        host = PageGames.host(PageGames.hexes(folder), folder);
        PagePlayer west = join(TestBrowser.Device.PHONE, "west");
        int before = west.decisions();
        west.point("0505");
        west.reads("dialog .outlook", "%");
        assertThat(west.decisions()).isEqualTo(before);
        west.decides(() -> west.press("dialog [data-action]"));
        west.press("[data-action=roll]");
        west.decides(() -> west.press("dialog [data-action]"));
        west.sees("#results .die");
        west.press("#results .rule:has-text('§')");
        west.sees("dialog article .found");
        west.keys("Escape");
        west.press("#results > button");
        west.misses("#results");

        double whole = scale(west);
        CDPSession fingers = west.page().context().newCDPSession(west.page());
        PagePlayer.touch(fingers, "touchStart", new Point2D.Double(170, 60), new Point2D.Double(220, 60));
        PagePlayer.touch(fingers, "touchMove", new Point2D.Double(120, 60), new Point2D.Double(270, 60));
        PagePlayer.touch(fingers, "touchEnd");
        west.sees("#zoom .fit");
        double closer = scale(west);
        assertThat(closer).isGreaterThan(2 * whole);
        west.page().reload();
        west.sees("#zoom .fit");
        assertThat(scale(west)).isEqualTo(closer);
    }

    private static double scale(PagePlayer player) {
        return ((Number) player.page().evaluate("async () => (await import('../static/table/camera.js')).scale()"))
                .doubleValue();
    }

    @Test
    void aGameWithNoMapAsksForOpenArgumentsAndShowsItsNamesAsText() throws Exception {
        Path module = folder.resolve("bids");
        Files.createDirectories(module.resolve("rules"));
        Files.writeString(module.resolve("module.yaml"), """
                format: 1
                id: bids
                version: 1.0.0
                title: "%1$s"
                seats: {red: {name: "%1$s"}, blue: {name: Blue}}
                """.formatted(MARKUP));
        Files.writeString(module.resolve("rules/game.rules"), """
                def game():
                    while True:
                        choose seats[0] "Bid":
                            option bid(amount: 1..50, word: text):
                                log("{seats[0]} bids {amount} for {word}")
                """);
        host = PageGames.host(Games.rules(Loaded.from(module)).start(null, Map.of(), Seed.of(1)), folder);
        PagePlayer red = join(TestBrowser.Device.LAPTOP, "red");
        red.keys("Control+k");
        red.sees("dialog [data-action]");
        red.keys("Enter");
        red.find("dialog input[max='50']").fill("12");
        red.keys("Enter");
        red.find("dialog input[type=text]").fill("two words");
        red.decides(() -> red.keys("Enter"));
        red.reads("#log", MARKUP + " bids 12 for two words");
        assertThat(red.page().locator("img[src=x]").count()).isZero();
    }
}
