package liege.player;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JEditorPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.text.Highlighter;
import liege.Games;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.player.board.PieceSurface;
import liege.table.Tables;
import liege.ui.UserSettings;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the window does for a game with a large map, many pieces, a rulebook and two languages. */
class LargeGameWindowTest extends WindowTest {
    private static final String RULES = """
            def game():
                for n in range(14):
                    deal("orders", seat("red").hand)
                choose "red" "Choose" under "1.1":
                    for card in seat("red").hand.cards:
                        option keep(card):
                            log "Kept" under "2.1"
                        option spend(card) as "2":
                            log "Spent"
                    option hold(piece("horse")):
                        log "Held"
                    explain hold(piece: piece):
                        refuse "Only horse can hold" under "2.1"
                choose "red" "Raise":
                    option raise(piece("u7")):
                        pass

            on displayed(viewer):
                status("Spring")
                mark(space("alba"), seat("red"))
                mark(link("alba", "brea"), "x", "The bridge is down")
            """;

    private final Locale usual = Locale.getDefault();
    private final String chosen = UserSettings.usual().get("player.language", "");

    @AfterEach
    void speakAsBefore() {
        Locale.setDefault(usual);
        UserSettings.usual().put(Map.of("player.language", chosen));
    }

    private static String numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(n -> prefix + n + ": {}").collect(Collectors.joining(", "));
    }

    private static Loaded module() {
        return Loaded.from(Tables.files(
                "module.yaml", "format: 1\nid: t\ntitle: The War\nlanguages: [en, es]\nseats: [red, blue]",
                "maps/land.yaml", """
                size: [4000, 3000]
                spaces:
                  alba: {name: Alba, at: [2000, 1500]}
                  brea: {name: Brea, at: [2300, 1500]}
                  coria: {name: Coria, at: [3700, 2700]}
                connections: [{between: [alba, brea]}, {between: [brea, coria]}]
                """,
                "pieces/army.yaml",
                        "owners: [red]\npieces: {foot: {}, horse: {name: Horse}, " + numbered("u", 100) + "}",
                "decks/orders.yaml", "cards: {" + numbered("c", 14) + "}",
                "scenarios/main.yaml", "setup: {alba: [horse, foot]}",
                "rules/game.rules", RULES,
                "text/es.yaml", "The War: La guerra\nChoose: Elige\nSpring: Primavera\nHorse: Caballería",
                "text/rulebook.md", "# Rules\n\n**1.1** Choose.\n\n" + "Words.\n\n".repeat(80) + "**2.1** Horse holds.",
                "text/rulebook.es.md", "**1.1** Elige, según §2.1.\n\n**2.1** La caballería aguanta."));
    }

    private void sit() throws Refusal {
        sit(Games.rules(module()).start(null, Map.of(), Seed.of(1)), "red");
    }

    private List<PieceSurface.Target> targets(String part) {
        return read(() -> window.panel(part).targetCastedTo(PieceSurface.class).targets());
    }

    private String markedRule() {
        DialogFixture book =
                WindowFinder.findDialog("rulebook").withTimeout(PATIENCE).using(robot);
        JEditorPane page = book.textBox("rules").targetCastedTo(JEditorPane.class);
        until("a marked rule", () -> page.getHighlighter().getHighlights().length > 0);
        String rule = read(() -> {
            Highlighter.Highlight mark = page.getHighlighter().getHighlights()[0];
            assertThat(page.getVisibleRect()
                            .intersectsLine(
                                    0,
                                    page.modelToView2D(mark.getStartOffset()).getY(),
                                    100,
                                    page.modelToView2D(mark.getStartOffset()).getY()))
                    .isTrue();
            return page.getText(mark.getStartOffset(), mark.getEndOffset() - mark.getStartOffset());
        });
        GuiActionRunner.execute(() -> {
            page.getHighlighter().removeAllHighlights();
            book.target().setVisible(false);
        });
        return rule;
    }

    @Test
    void aLongHandKeepsToOneRowAndACardOffersItsUses() throws Refusal {
        sit();
        List<PieceSurface.Target> cards = targets("hand");
        assertThat(cards)
                .hasSize(14)
                .allMatch(card -> card.frame().getY() == cards.get(0).frame().getY());
        assertThat(cards.get(13).frame().getMaxX())
                .isLessThan(window.panel("hand").target().getWidth());
        deliver(() -> robot.click(window.panel("hand").target(), cards.get(5).centre()));
        String card = cards.get(5).hit().pieces().get(0).id();
        assertThat(window.menuItem("choice:spend " + card).target().getText()).isEqualTo("Spend (2)");
        pick("choice:spend " + card);
        until("the card is spent", () -> view().log().size() == 1);
    }

    @Test
    void aStackIsPreviewedAndFannedLargeEnoughToReadOnTheWholeMap() throws Refusal {
        sit();
        Point stack = at("alba");
        robot.moveMouse(table, stack.x - 1, stack.y);
        robot.moveMouse(table, stack);
        until("the preview", () -> shows("preview"));
        click("alba");
        assertThat(shows("preview")).isFalse();
        assertThat(read(() -> table.find("alba", "horse").orElseThrow()).width).isGreaterThan(50);
        click("alba/horse");
        until("the action", () -> view().log().size() == 1);
    }

    @Test
    void aHundredWaitingPiecesAreOneLineUntilTheyAreAskedForOrWanted() throws Refusal {
        sit();
        Callable<Long> laidOut = () -> targets("trays").stream()
                .filter(target -> "red.supply".equals(target.hit().place())
                        && !target.hit().pieces().isEmpty())
                .count();
        until("the line", () -> laidOut.call() == 0);
        click("red.supply");
        until("the pieces", () -> laidOut.call() == 100);
        PieceSurface.Target line = targets("trays").get(targets("trays").size() - 1);
        deliver(() -> robot.click(window.panel("trays").target(), line.centre()));
        until("the line again", () -> laidOut.call() == 0);
        press("action:hold horse");
        until("the pieces to raise", () -> laidOut.call() == 100);
    }

    @Test
    void aClickOnTheMinimapGoesThere() throws Refusal {
        sit();
        assertThat(shows("minimap")).isFalse();
        GuiActionRunner.execute(() -> table.zoom(6));
        Component minimap = robot.finder().findByName("minimap");
        JPanel board = window.panel("map:land").target();
        deliver(() -> robot.click(minimap, new Point(minimap.getWidth() * 37 / 40, minimap.getHeight() * 27 / 30)));
        Point coria = SwingUtilities.convertPoint(table, at("coria"), board);
        assertThat(coria.distance(board.getWidth() / 2.0, board.getHeight() / 2.0))
                .isLessThan(50);
    }

    @Test
    void promptsRefusalsAndLogLinesLinkToTheirRules() throws Refusal {
        sit();
        window.label("prompt").requireText("red: Choose");
        press("rule:1.1");
        assertThat(markedRule()).isEqualTo("1.1 Choose.");
        click("alba");
        click("alba/foot");
        press("rule:2.1");
        window.label("refusal").requireText("Only horse can hold");
        assertThat(markedRule()).isEqualTo("2.1 Horse holds.");
        String card = kindsOn("red.hand").get(0);
        click("red.hand/" + card);
        pick("choice:keep " + card);
        until("the line", () -> view().log().size() == 1);
        deliver(() -> robot.click(window.list("log").target(), new Point(30, 10)));
        assertThat(markedRule()).isEqualTo("2.1 Horse holds.");
    }

    @Test
    void theLanguageIsChosenBeforeAGameAndChangedInTheMiddleOfIt() {
        Loaded loaded = module();
        GuiActionRunner.execute(() -> NewGameWindow.offer(null, loaded, () -> {}));
        FrameFixture english = WindowFinder.findFrame("new-game").using(robot);
        GuiActionRunner.execute(() -> english.comboBox("language").target().setSelectedItem("Español"));
        until("the Spanish choices", () -> !english.target().isShowing());
        FrameFixture spanish = WindowFinder.findFrame("new-game").using(robot).requireTitle("Nueva partida");
        deliver(() -> spanish.button("start").requireText("Empezar").click());
        attach(WindowFinder.findFrame("player").withTimeout(PATIENCE).using(robot));
        window.requireTitle("La guerra – Liege");
        window.label("status").requireText("Primavera");
        window.button("action:hold horse").requireText("Hold: Caballería");
        press("rule:1.1");
        assertThat(markedRule()).isEqualTo("1.1 Elige, según §2.1.");
        press("action:hold horse");
        until("the action", () -> view().log().size() == 1);

        pick("language:en");
        until("the English window", () -> !window.target().isShowing());
        attach(WindowFinder.findFrame("player").using(robot));
        window.label("status").requireText("Spring");
        assertThat(view().log()).hasSize(1);
    }
}
