package liege.player;

import static liege.table.Tables.card;
import static liege.table.Tables.piece;
import static liege.table.Tables.place;
import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import liege.engine.Action;
import liege.engine.ActionPreview;
import liege.engine.View;
import liege.model.Module;
import liege.player.board.FloatingLayer;
import liege.player.board.GameDisplay;
import liege.player.board.PieceSurface;
import liege.player.panel.ReplayBar;
import liege.player.screen.TablePane;
import liege.seat.Highlights;
import liege.table.Art;
import liege.table.Tables;
import liege.yaml.ModuleFiles;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;

/** What a person can do follows from the sorts of an action's arguments alone, so these verbs belong to no game. */
class TablePaneTest extends WindowTest {
    private ModuleFiles files = Tables.campaign();
    private final List<String> chosen = new CopyOnWriteArrayList<>();

    /** Actions are written like {@code march PIECE:p1 SPACE:coria}; an argument with no id is open, and {@code ~} starts a convenience. */
    private void offer(String... actions) {

        Module module = Tables.read(files);
        View view = Tables.view(
                "red",
                Stream.of(actions).map(TablePaneTest::action).toList(),
                place("alba", View.Role.SPACE, piece("p1", "red", "foot"), piece("p2", "red", "horse")),
                place("brea", View.Role.SPACE, piece("p3", "red", "foot")),
                place("deva", View.Role.SPACE, piece("p4", "blue", "foot")),
                place("red.supply", View.Role.SUPPLY, piece("p5", "red", "foot"), piece("p6", "red", "foot")),
                place("red.hand", View.Role.HAND, card("c1", "march"), card("c2", "rest")));
        window = new FrameFixture(robot, read(() -> {
            Art art = new Art(files);
            GameDisplay kit = GameDisplay.of(module, files, art, Map.of());
            table = new TablePane(
                    kit, List.of("red"), new JButton("Undo"), new ReplayBar(at -> {}, () -> {}), chosen::add);
            table.show(null, view, false);
            JFrame frame = new JFrame();
            frame.setContentPane(table);
            return frame;
        }));
        window.show(new Dimension(1000, 740));
    }

    private static Action action(String written) {
        String[] words = written.replace("~", "").split(" ");
        List<Action.Argument> arguments = Stream.of(words)
                .skip(1)
                .map(word -> word.split(":"))
                .map(parts -> {
                    String id = parts.length > 1 ? parts[1] : "<" + parts[0].toLowerCase(Locale.ROOT) + ">";
                    return new Action.Argument(Action.Sort.valueOf(parts[0]), id, id, parts.length == 1);
                })
                .toList();
        String text = words[0] + arguments.stream().map(each -> " " + each.id()).collect(Collectors.joining());
        return new Action(text, words[0], arguments, written.startsWith("~"), words[0], "", ActionPreview.NONE);
    }

    private Highlights lights() {
        return read(() -> window.panel("map:land").targetCastedTo(PieceSurface.class).lights);
    }

    @Test
    void onlyWhatIsLegalLightsUpAndAnUnlitTargetIsPutToTheRules() {
        offer("march PIECE:p3 SPACE:alba", "march PIECE:p3 SPACE:deva");
        assertThat(lights().handles()).containsExactly("p3");
        click("brea");
        assertThat(lights().places()).containsExactlyInAnyOrder("alba", "deva");
        click("coria");
        drag("brea", "deva");
        assertThat(chosen).containsExactly("march p3 coria", "march p3 deva");
    }

    @Test
    void aStackFansOutSoThatALowerPieceCanBeChosen() {
        offer("march PIECE:p1 SPACE:coria", "march PIECE:p2 SPACE:coria");
        click("alba");
        assertThat(chosen).isEmpty();
        drag("alba/foot", "coria");
        assertThat(chosen).containsExactly("march p1 coria");
    }

    @Test
    void aClosedStackGivesItsTopUsablePieceToADrag() {
        offer("march PIECE:p1 SPACE:coria");
        drag("alba", "coria");
        assertThat(chosen).containsExactly("march p1 coria");
    }

    @Test
    void aCardIsPlayedByAClickOrByDraggingItOntoTheTable() {
        offer("play CARD:c1", "play CARD:c2");
        click("red.hand/march");
        drag("red.hand/rest", "coria");
        assertThat(chosen).containsExactly("play c1", "play c2");
    }

    @Test
    void aGameWithNoMapIsPlayedBetweenItsTrays() {
        files = Tables.files("decks/orders.yaml", "cards: {march: {}, rest: {}}");
        offer("lay CARD:c1 SPACE:orders.discards", "lay CARD:c1 SPACE:orders.deck");
        drag("red.hand/march", "orders.discards");
        assertThat(chosen).containsExactly("lay c1 orders.discards");
    }

    @Test
    void aCardsPreviewLeavesTheCardFreeToBeClicked() {
        offer("play CARD:c1");
        Point card = at("red.hand/march");
        robot.moveMouse(table, card.x - 2, card.y);
        robot.moveMouse(table, card);
        Callable<Optional<Component>> preview =
                () -> robot.finder().findAll(part -> "preview".equals(part.getName()) && part.isShowing()).stream()
                        .findFirst();
        until("the preview", () -> preview.call().isPresent());
        Rectangle covered = read(() -> SwingUtilities.convertRectangle(
                preview.call().orElseThrow(),
                new Rectangle(preview.call().orElseThrow().getSize()),
                table));
        assertThat(covered.height).isGreaterThan(250);
        assertThat(covered.intersects(read(() -> table.find("red.hand", "march").orElseThrow())))
                .isFalse();
    }

    @Test
    void theListOfLegalActionsNarrowsAsOneTypes() {
        offer("march SPACE:alba SPACE:brea", "march SPACE:brea SPACE:alba");
        SwingUtilities.invokeLater(table::searchActions);
        JOptionPaneFixture list =
                JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE).using(robot);
        list.textBox("action-search").setText("brea alba");
        list.okButton().click();
        until("the action", () -> !chosen.isEmpty());
        assertThat(chosen).containsExactly("march brea alba");
    }

    @Test
    void severalVerbsThatFitOpenAChooser() {
        offer("play CARD:c1 WORD:event", "play CARD:c1 WORD:points", "discard CARD:c1", "discard CARD:c2");
        click("red.hand/march");
        assertThat(new org.assertj.swing.fixture.JPopupMenuFixture(robot, robot.findActivePopupMenu()).menuLabels())
                .containsExactly("Play event", "Play points", "Discard");
        pick("choice:play c1 points");
        assertThat(chosen).containsExactly("play c1 points");
    }

    @Test
    void whatACardIsPlayedAsIsChosenFromItsMenuEvenIfThatKindIsInHand() {
        offer("lead CARD:c1 KIND:rest", "lead CARD:c1 KIND:march");
        click("red.hand/march");
        pick("choice:lead c1 rest");
        assertThat(chosen).containsExactly("lead c1 rest");
    }

    @Test
    void aConvenienceIsNotLitAndDoesNotHoldUpADecision() {
        offer("activate PIECE:p3", "~box PIECE:p3 SPACE:depot", "~box PIECE:p4 SPACE:depot");
        assertThat(lights().handles()).containsExactly("p3");
        click("brea");
        drag("brea", "depot");
        drag("brea", "coria");
        assertThat(chosen).containsExactly("activate p3", "box p3 depot");
    }

    @Test
    void anActionOnOnePieceIsInItsMenuAndMadeByADragToATray() {
        offer("march PIECE:p3 SPACE:alba", "disband PIECE:p3");
        rightClick("brea");
        pick("choice:disband p3");
        drag("brea", "red.supply");
        assertThat(chosen).containsExactly("disband p3", "disband p3");
    }

    @Test
    void theOnlyKindThereIsNeedNotBePointedAt() {
        offer("raise KIND:foot SPACE:coria", "raise KIND:foot SPACE:depot");
        click("coria");
        drag("red.supply/foot", "depot");
        assertThat(chosen).containsExactly("raise foot coria", "raise foot depot");
    }

    @Test
    void wordsAndNumbersAreButtonsAndManyOfThemAMenu() {
        offer(Stream.concat(
                        Stream.of("pass", "promote KIND:horse"),
                        IntStream.range(1, 9).mapToObj(bid -> "bid NUMBER:" + bid))
                .toArray(String[]::new));
        press("action:pass");
        press("action:promote horse");
        press("verb:bid");
        pick("choice:bid 6");
        assertThat(chosen).containsExactly("pass", "promote horse", "bid 6");
    }

    @Test
    void openArgumentsArePointedAtTypedOrTicked() {
        offer("slide PIECE:p3 POINT", "say TEXT", "group PIECES");
        drag("brea", "coria");
        press("action:say <text>");
        JOptionPaneFixture question = JOptionPaneFinder.findOptionPane().using(robot);
        question.textBox().setText("good game");
        question.okButton().click();
        press("action:group <pieces>");
        JOptionPaneFixture list = JOptionPaneFinder.findOptionPane().using(robot);
        list.checkBox("piece:p1").check();
        list.checkBox("piece:p3").check();
        list.okButton().click();
        until("three actions", () -> chosen.size() == 3);
        assertThat(chosen.get(0)).matches("slide p3 (39[89]|40[012]),(9[89]|10[012])");
        assertThat(chosen).endsWith("say good game", "group p1,p3");
    }

    @Test
    void aMoveCanBeMadeWithTheKeyboardAlone() {
        offer("march PIECE:p3 SPACE:deva");
        window.panel("map:land").focus();
        robot.pressAndReleaseKeys(KeyEvent.VK_DOWN, KeyEvent.VK_ENTER, KeyEvent.VK_RIGHT);
        until(
                "the cursor is announced",
                () -> "Deva · Clear · The East · Foot (Blue)"
                        .equals(window.panel("map:land")
                                .target()
                                .getAccessibleContext()
                                .getAccessibleDescription()));
        robot.pressAndReleaseKeys(KeyEvent.VK_ENTER);
        until("the move", () -> !chosen.isEmpty());
        assertThat(chosen).containsExactly("march p3 deva");
    }

    @Test
    void aLogLineUnderThePointerLightsItsSpaces() {
        offer();
        robot.moveMouse(window.list("log").target(), 40, 10);
        robot.moveMouse(window.list("log").target(), 42, 10);
        until("a lit space", () -> !lights().noted().isEmpty());
        assertThat(lights().noted()).containsExactly("alba", "coria");
    }

    @Test
    void tracksAndPlainNumbersAreListed() {
        offer();
        window.label("number:red:Glory").requireText("3");
        window.label("number:red:Score").requireText("7");
        window.label("number:blue:Score").requireText("–");
        window.label("number:Round").requireText("2");
    }

    @Test
    void theWheelZoomsAtThePointerAndADragOnNothingPans() {
        offer();
        Point before = at("coria");
        JPanel board = window.panel("map:land").target();
        Point over = SwingUtilities.convertPoint(table, before, board);
        robot.moveMouse(board, over);
        robot.rotateMouseWheel(-5);
        until("the minimap", () -> shows("minimap"));
        assertThat(at("coria").distance(before)).isLessThan(3);
        robot.pressMouse(table, at("coria"));
        robot.moveMouse(table, before.x - 60, before.y + 40);
        deliver(() -> robot.releaseMouse(MouseButton.LEFT_BUTTON));
        assertThat(at("coria").distance(before.x - 60, before.y + 40)).isLessThan(4);
    }

    @Test
    void onAScaledDisplayADraggedPieceStaysUnderThePointerAtItsSize() {
        GuiActionRunner.execute(() -> UIScale.setZoomFactor(1.25f));
        try {
            offer("raise KIND:foot SPACE:coria");
            Rectangle home = read(() -> table.find("red.supply", "foot").orElseThrow());
            assertThat(home.width).isBetween(80, 81);
            robot.pressMouse(table, new Point(home.x + 10, home.y + 60));
            robot.moveMouse(table, 310, 260);
            FloatingLayer overlay = robot.finder().findByName("overlay", FloatingLayer.class);
            until("the piece is lifted", () -> overlay.carried() != null);
            BufferedImage device = new BufferedImage(2000, 1500, BufferedImage.TYPE_INT_RGB);
            GuiActionRunner.execute(() -> {
                Graphics2D g = device.createGraphics();
                g.scale(2, 2);
                overlay.paint(g);
            });
            deliver(() -> robot.releaseMouse(MouseButton.LEFT_BUTTON));
            Rectangle drawn = Tables.where(device, colour -> colour.getRed() > 60);
            assertThat(drawn.getLocation().distance(600, 400)).isLessThan(4);
            assertThat(drawn.width).isBetween(157, 164);
        } finally {
            GuiActionRunner.execute(() -> UIScale.setZoomFactor(1));
        }
    }
}
