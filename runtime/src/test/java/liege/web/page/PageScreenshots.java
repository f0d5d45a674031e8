package liege.web.page;

import com.microsoft.playwright.Page;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.host.Host;
import liege.load.Templates;
import liege.testing.TestBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Pictures of every screen of the page, on a laptop and on a phone, in {@code runtime/target/page-screens}; and the manual's. */
class PageScreenshots {
    private static final Path SCREENS = Games.ROOT.resolve("runtime/target/page-screens");

    @RegisterExtension
    final TestBrowser browser = new TestBrowser();

    @TempDir
    Path folder;

    private interface Tour {
        void take(PagePlayer player, Host host) throws Exception;
    }

    private interface Start {
        Game in(Path folder) throws Exception;
    }

    private boolean hints;

    private void tour(Start start, String seat, boolean dark, String language, Tour tour) throws Exception {
        for (TestBrowser.Device device : TestBrowser.Device.values()) {
            Path own = folder.resolve(device.name());
            try (Host host = hints ? PageGames.hostWithHints(start.in(own), own) : PageGames.host(start.in(own), own)) {
                Page page = browser.blank(device, language, dark);
                try {
                    tour.take(PagePlayer.join(page, device, host.invitations().get(seat)), host);
                } catch (RuntimeException stuck) {
                    page.screenshot(new Page.ScreenshotOptions().setPath(SCREENS.resolve("stuck.png")));
                    throw stuck;
                }
                page.close();
            }
        }
    }

    private static Path shoot(PagePlayer player, String name) {
        player.page().evaluate("""
                async () => {
                  await new Promise(requestAnimationFrame);
                  await new Promise(requestAnimationFrame);
                  const shown = (image) => image.getBoundingClientRect().left < innerWidth && image.getBoundingClientRect().top < innerHeight;
                  await Promise.allSettled([...document.querySelectorAll("img, image")].filter(shown).map((image) => image.decode()));
                }""");
        Path file = SCREENS.resolve(name + "-" + player.device().name().toLowerCase(Locale.ROOT) + ".png");
        player.page().screenshot(new Page.ScreenshotOptions().setPath(file));
        return file;
    }

    /** Looks at what would come of pointing at a place, and then does it. */
    private static void preview(PagePlayer player, String place, String name) {
        if (player.device() == TestBrowser.Device.PHONE) {
            player.point(place);
            shoot(player, name);
            player.press("dialog [data-action]");
        } else {
            player.hover(place);
            shoot(player, name);
            player.point(place);
        }
    }

    @Test
    void stratego() throws Exception {
        tour(own -> PageGames.stratego("classic"), "red", false, "en", (red, host) -> {
            red.press("#dock .piece.lit");
            shoot(red, "stratego-1-deploying");
            red.decides(() -> red.point("a1"));
            PagePlayer blue =
                    PagePlayer.join(browser, red.device(), host.invitations().get("blue"));
            for (PagePlayer each : List.of(red, blue)) {
                each.takes("fill");
                each.takes("ready");
            }
            red.reads("#prompt", "Make a move");
            red.point(red.middleOf("#map .spot.lit"));
            shoot(red, "stratego-2-moving");
            red.decides(() -> red.point(red.middleOf("#map path.lit")));
            blue.press("#tab-chat");
            blue.find("input[name=text]").fill("Good luck! Back after lunch.");
            blue.keys("Enter");
            red.menu("Ask to undo");
            shoot(red, "stratego-3-asking");
            red.pressButton("Ask the others");
            blue.sees("#undo-request");
            shoot(blue, "stratego-4-chat");
            red.press("#main-menu");
            shoot(red, "stratego-5-menu");
            red.pressButton("Resign…");
            red.press("dialog .primary");
            red.press("#replay");
            red.sees("#leave-replay");
            shoot(red, "stratego-6-replay");
            blue.press("#tab-chat");
            host.close();
            blue.sees("#link");
            shoot(blue, "stratego-7-over");
            blue.page().close();
        });
    }

    @Test
    void ulcera() throws Exception {
        tour(own -> midgame(), "france", false, "en", (france, host) -> {
            france.where("madrid");
            shoot(france, "ulcera-1-start");
            france.askAbout(france.middleOf("#dock .piece.lit"));
            shoot(france, "ulcera-2-card");
            france.decides(() -> france.press("dialog [data-action^=operations]"));
            shoot(france, "ulcera-3-activating");
            france.press("#tab-table");
            shoot(france, "ulcera-4-table");
            france.press("#tab-log");
            shoot(france, "ulcera-5-log");
            france.press("#prompt .rule");
            france.sees("article");
            shoot(france, "ulcera-6-rulebook");
        });
    }

    @Test
    void hints() throws Exception {
        hints = true;
        tour(own -> PageGames.ulcera(), "france", false, "es", (france, host) -> {
            france.where("madrid");
            france.press("#ask-hint");
            france.sees("#hint.advice");
            shoot(france, "hint-1-card");
            france.press("#dock .piece.advised");
            shoot(france, "hint-2-use");
            france.decides(() -> france.press("dialog [data-action^=operations]"));
            france.press("#ask-hint");
            france.sees("#hint.advice");
            shoot(france, "hint-3-force");
        });
    }

    @Test
    void battle() throws Exception {
        tour(
                own -> {
                    Game game = PageGames.ulcera();
                    return Games.play(game, "france " + offered(game, "operations"), "france activate napoleon");
                },
                "france",
                true,
                "es",
                (france, host) -> {
                    france.point("burgos");
                    shoot(france, "battle-1-march");
                    france.keys("Escape");
                    france.decides(() -> preview(france, "benavente", "battle-1-route"));
                    france.takes("go-on");
                    PagePlayer spain = PagePlayer.join(
                            browser, france.device(), host.invitations().get("spain"));
                    shoot(spain, "battle-2-defender");
                    while (france.find("#dock .piece.lit").count() == 0) {
                        PagePlayer asked = spain.find("#question [data-action]").count() > 0 ? spain : france;
                        asked.decides(() -> asked.press("#question [data-action]"));
                        france.where("burgos");
                    }
                    france.where("benavente");
                    shoot(france, "battle-3-cards");
                    spain.page().close();
                });
    }

    @Test
    void manual() throws Exception {
        List<BufferedImage> shots = new ArrayList<>();
        tour(
                own -> {
                    Game game = midgame();
                    Games.play(game, "france " + offered(game, "operations"));
                    return game;
                },
                "france",
                false,
                "en",
                (france, host) -> {
                    france.keys("Control+k");
                    france.decides(() -> france.press("dialog [data-action^=activate]:has-text('Murat')"));
                    france.sees("#map .pill.note");
                    if (france.device() == TestBrowser.Device.PHONE) {
                        france.press("#tab-hand");
                    }
                    shots.add(ImageIO.read(shoot(france, "manual").toFile()));
                    if (france.device() == TestBrowser.Device.PHONE) {
                        france.page().setViewportSize(780, 390);
                        shoot(france, "sideways");
                    }
                });
        BufferedImage both = new BufferedImage(1366 + 24 + 384, 768, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = both.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(shots.get(0), 0, 0, null);
        g.drawImage(shots.get(1), 1366 + 24, 0, 384, 768, null);
        g.setColor(Color.GRAY);
        g.drawRect(0, 0, 1365, 767);
        g.drawRect(1366 + 24, 0, 383, 767);
        g.dispose();
        ImageIO.write(both, "png", Games.ROOT.resolve("docs/images/page.png").toFile());
    }

    /** La Úlcera after some cards, with France to play one. */
    private static Game midgame() throws Refusal {
        Game game = Games.sample("ulcera").start(null, Map.of(), Seed.of(3));
        Random random = new Random(3);
        while (game.length() < 15 || offered(game, "operations").isEmpty()) {
            Games.wander(game, 1, random);
        }
        return game;
    }

    private static String offered(Game game, String verb) {
        return Games.actions(game, "france").stream()
                .filter(action -> action.startsWith(verb))
                .findFirst()
                .orElse("");
    }

    @Test
    void charts() throws Exception {
        tour(
                own -> PageGames.template("card-driven", own),
                PageGames.template("card-driven", folder).toAct().get(0),
                true,
                "en",
                (player, host) -> {
                    player.menu("Charts");
                    player.sees("dialog td");
                    shoot(player, "charts");
                });
    }

    @Test
    void odds() throws Exception {
        tour(PageGames::hexes, "west", false, "en", (west, host) -> {
            west.decides(() -> preview(west, "0505", "odds-1-before"));
            west.press("[data-action=roll]");
            if (west.find("dialog[open]").count() > 0) {
                shoot(west, "odds-2-confirm");
                west.press("dialog [data-action]");
            }
            west.sees("#results");
            shoot(west, "odds-3-roll");
        });
    }

    @Test
    void freeTable() throws Exception {
        tour(
                own -> Games.play(PageGames.template(Templates.FREE, own), "red deal orders 3", "blue roll combat"),
                "red",
                false,
                "en",
                (red, host) -> {
                    red.point("0104");
                    shoot(red, "free-1-stack");
                    red.askAbout(red.where("0203"));
                    shoot(red, "free-2-menu");
                    red.keys("Escape", "Escape");
                    red.press("#tab-palette");
                    red.sees("#palette .piece");
                    shoot(red, "free-3-palette");
                    red.press("#tab-table");
                    shoot(red, "free-4-table");
                    if (red.device() == TestBrowser.Device.PHONE) {
                        red.menu("Notes");
                    } else {
                        red.press("#tab-notes");
                    }
                    shoot(red, "free-5-notes");
                });
    }

    @Test
    void decksMapsAndSight() throws Exception {
        String second = """
                name: The rear area
                grid: {shape: square, columns: 4, rows: 3, size: 80}
                """;
        tour(
                own -> PageGames.template(Templates.FREE, own, "maps/rear.yaml", second),
                "red",
                false,
                "en",
                (red, host) -> {
                    red.where("0203");
                    shoot(red, "maps-1-tabs");
                    red.askAbout(red.where("0203"));
                    red.pressButton("Line of sight");
                    shoot(red, "sight-1-asking");
                    red.decides(() -> red.point("0704"));
                    shoot(red, "sight-2-drawn");
                    red.point(red.middleOf("#map .spot[data-place='orders.deck']"));
                    red.sees("dialog[open]");
                    shoot(red, "deck-1-menu");
                    red.keys("Escape");
                    red.press("#maps button:has-text('The rear area')");
                    shoot(red, "maps-2-second");
                });
    }

    @Test
    void spectator() throws Exception {
        tour(own -> midgame(), "france", true, "es", (france, host) -> {
            PagePlayer watching =
                    PagePlayer.join(browser.blank(france.device(), "es", true), france.device(), host.spectators());
            watching.where("madrid");
            shoot(watching, "spectator-1-map");
            watching.press("#tab-table");
            shoot(watching, "spectator-2-table");
            watching.press("#main-menu");
            shoot(watching, "spectator-3-menu");
            watching.page().close();
        });
    }

    @Test
    void freeTableDialogs() throws Exception {
        String buttons = """
                values:
                  Weather: Sun
                buttons:
                  weather:
                    name: Change the weather
                    asks: [{prompt: What is it like, choices: [Sun, Rain]}]
                    do: [set-table-value: {name: Weather, to: = answer_to(1)}]
                  sun: {name: Let the sun shine, do: [set-table-value: {name: Weather, to: Sun}]}
                  rain: {name: Let it rain, do: [set-table-value: {name: Weather, to: Rain}]}
                  dry:
                    name: Dry the roads
                    when: = table_value("Weather") == "Rain"
                    reason: The roads are dry
                    do: [set-table-value: {name: Weather, to: Sun}]
                """;
        tour(
                own -> Games.play(
                        PageGames.template(Templates.FREE, own, "table/buttons.yaml", buttons),
                        "red deal orders 3",
                        "blue roll combat"),
                "red",
                true,
                "es",
                (red, host) -> {
                    red.where("0203");
                    shoot(red, "dialogs-01-table");
                    red.press("#dice");
                    shoot(red, "dialogs-02-dice");
                    red.press("dialog .menu button:last-child");
                    shoot(red, "dialogs-03-other-dice");
                    red.keys("Escape");
                    red.press("#table-buttons");
                    shoot(red, "dialogs-04-buttons");
                    red.press("dialog summary");
                    shoot(red, "dialogs-05-choices");
                    red.keys("Escape");
                    red.press("#main-menu");
                    shoot(red, "dialogs-06-menu");
                    red.pressButton("Terminar la partida");
                    shoot(red, "dialogs-07-ending");
                    red.keys("Escape");
                    red.menu("Tu nombre");
                    shoot(red, "dialogs-07-name");
                    red.keys("Escape");
                    if (red.device() == TestBrowser.Device.PHONE) {
                        red.menu("Notas");
                    } else {
                        red.press("#tab-notes");
                    }
                    red.pressButton("Sellar una nota");
                    red.find("dialog input").fill("Orders for the second turn");
                    red.find("dialog textarea").fill("The cavalry goes round the lake.\nThe guns stay.");
                    shoot(red, "dialogs-08-sealing");
                    red.decides(() -> red.press("dialog .primary"));
                    red.press("#pads summary");
                    shoot(red, "dialogs-09-sealed");
                    red.decides(() -> red.press("#pads details button"));
                    shoot(red, "dialogs-10-opened");
                });
    }

    @Test
    void ruleDialogs() throws Exception {
        tour(own -> midgame(), "france", true, "es", (france, host) -> {
            france.where("madrid");
            shoot(france, "rules-1-start");
            france.press("#switches button");
            shoot(france, "rules-2-overlays");
            france.keys("Escape", "Control+k");
            shoot(france, "rules-3-actions");
            france.keys("Escape");
            france.press("#main-menu");
            france.press("dialog .menu button:last-of-type");
            shoot(france, "rules-4-resigning");
            france.keys("Escape");
            france.press("#tab-table");
            shoot(france, "rules-5-table");
            france.press("#tab-log");
            shoot(france, "rules-6-log");
            france.press("#log button.rule:text-is('Carta')");
            shoot(france, "rules-7-card");
        });
    }

    @Test
    void cards() throws Exception {
        tour(
                own -> PageGames.template("cards", own),
                PageGames.template("cards", folder).toAct().get(0),
                true,
                "en",
                (player, host) -> shoot(player, "cards"));
    }
}
