package liege.web.club;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import liege.Games;
import liege.host.HostSettings;
import liege.host.Plain;
import liege.testing.TestBrowser;
import liege.testing.TestBrowser.Device;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Pictures of the pages that are not a game, in {@code runtime/target/club-screens}: on a laptop in English and light,
 * and on a phone in Spanish and dark.
 */
class ClubScreenshots extends TestClubs {
    private static final Path SCREENS = Games.ROOT.resolve("runtime/target/club-screens");

    @RegisterExtension
    final TestBrowser browser = new TestBrowser();

    private Page page;
    private Device device;

    private void go(String address) {
        page.navigate(address);
        page.locator("main[aria-busy=false] :is(h1, #trouble:not([hidden]))")
                .first()
                .waitFor();
    }

    private void shoot(String name) {
        page.locator("main[aria-busy=false]").waitFor();
        page.screenshot(new Page.ScreenshotOptions()
                .setFullPage(true)
                .setPath(SCREENS.resolve(name + "-" + device.name().toLowerCase(Locale.ROOT) + ".png")));
    }

    private JsonNode underWay() throws Exception {
        JsonNode game = call("POST", "api/games", server.key(), "{'module': 'ulcera', 'hints': true}")
                .json();
        List<Plain> seats = new ArrayList<>();
        for (JsonNode invitation : game.get("invitations")) {
            seats.add(closing(new Plain(invitation.asText())));
        }
        Random random = new Random(1);
        for (int turn = 0; turn < 150; turn++) {
            Plain seat = seats.get(turn % seats.size());
            JsonNode legal = seat.ask("{'op': 'legal'}").get("actions");
            if (!legal.isEmpty()) {
                seat.act(legal.get(random.nextInt(legal.size())).asText());
            }
        }
        seats.get(1).ask("{'op': 'propose', 'to': 'end'}");
        return game;
    }

    @Test
    void everyPage() throws Exception {
        serve(ClubSettings.of(HostSettings.LOCAL, smtp(postbox()), Games.ROOT.resolve("samples")));
        JsonNode game = underWay();
        Iterator<String> seats = game.get("pages").fieldNames();
        String first = seats.next();
        call(
                "POST",
                api(game) + "/seats",
                keyOf(game.get("join").asText()),
                "{'seat': '" + first + "', 'name': 'Ana'}");
        JsonNode ended = call("POST", "api/games", server.key(), "{'module': 'stratego'}")
                .json();
        seat(ended, "red").ask("{'op': 'resign'}");
        JsonNode fresh = call("POST", "api/games", server.key(), "{'module': 'stratego'}")
                .json();
        for (Device each : Device.values()) {
            device = each;
            page = browser.blank(each, each == Device.PHONE ? "es" : "en", each == Device.PHONE);
            go(server.keeperLink());
            page.locator("summary").last().click();
            shoot("keeper");
            go(server.clubLink());
            page.selectOption(
                    "#module",
                    "ulcera "
                            + get("api/modules/ulcera", server.key())
                                    .json()
                                    .get("version")
                                    .asText());
            shoot("club");
            go(game.get("join").asText());
            shoot("join");
            go(page(game, first) + "seat");
            page.locator("summary").first().click();
            page.click("#carry button");
            shoot("seat");
            go(page(fresh, "red") + "seat");
            shoot("agree");
            go(game.get("spectators").asText().replaceFirst("^ws", "http") + "/seat");
            shoot("watching");
            go(page(ended, "blue") + "seat");
            shoot("ended");
            for (String path : List.of(
                    page(game, first),
                    page(ended, "blue"),
                    page(ended, "red").replace("/" + ended.get("id").asText(), ""))) {
                page.evaluate(
                        "async (path) => (await import('/static/club/remembered.js')).remember(path)",
                        URI.create(path).getPath());
            }
            go(server.url());
            shoot("mine");
            go(server.url() + "mail#" + game.get("id").asText() + ".wrong.confirm");
            page.click("main button");
            shoot("mail");
            go(server.url() + "nowhere");
            shoot("missing");
            go(page(game, seats.next()) + "seat");
            page.onDialog(Dialog::accept);
            page.fill("#mail input", "ana@example.org");
            page.click("#mail button");
            page.locator("#mail span.grow").waitFor();
            page.click("#standing summary");
            page.click("#standing details[open] button");
            page.locator("#standing li.row").waitFor();
            shoot("orders");
            page.click("#hand-over button:last-of-type");
            page.locator(".share").waitFor();
            shoot("handed");
        }
    }
}
