package liege.player;

import static liege.testing.PatientRobot.PATIENCE;

import java.awt.Point;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import liege.engine.Action;
import liege.engine.Game;
import liege.engine.View;
import liege.lab.Bot;
import liege.player.board.PieceSurface;
import liege.player.match.Match;
import liege.player.screen.TablePane;
import liege.testing.NeedsScreen;
import liege.testing.PatientRobot;
import liege.ui.Theme;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Works a table with the mouse, as a person would. */
@ExtendWith(NeedsScreen.class)
public abstract class WindowTest {
    public Robot robot;
    public FrameFixture window;
    TablePane table;

    @BeforeEach
    void takeTheMouse() {
        robot = PatientRobot.create();
        GuiActionRunner.execute(() -> Theme.install(false));
    }

    @AfterEach
    void closeTheWindows() {
        robot.cleanUp();
    }

    /** Makes a gesture once the window has caught up with what came before. */
    void deliver(Runnable gesture) {
        robot.waitForIdle();
        gesture.run();
    }

    public void pick(String menuItem) {
        deliver(() -> window.menuItem(menuItem).click());
    }

    public static <T> T read(Callable<T> question) {
        return GuiActionRunner.execute(question);
    }

    public static void until(String what, Callable<Boolean> holds) {
        Pause.pause(
                new Condition(what) {
                    @Override
                    public boolean test() {
                        return read(holds);
                    }
                },
                PATIENCE);
    }

    void sit(Game game, String... people) {
        GameWindow.Ready ready = new GameWindow.Ready(game);
        Match.Seating seating = new Match.Seating(List.of(people), Bot.simple(new Random(1)), Duration.ZERO);
        attach(new FrameFixture(robot, read(() -> {
            GameWindow opened = new GameWindow(ready, seating, null);
            opened.begin();
            return opened;
        })));
    }

    void attach(FrameFixture opened) {
        window = opened;
        table = opened.targetCastedTo(GameWindow.class).table();
        until("the first view", () -> table.view().isPresent() && table.isShowing());
    }

    public View view() {
        return read(() -> table.view().orElseThrow());
    }

    List<String> kindsOn(String place) {
        return view().places().stream()
                .filter(each -> each.id().equals(place))
                .flatMap(each -> each.pieces().stream())
                .map(View.Piece::kind)
                .toList();
    }

    /** The middle of a place, or with {@code place/kind} of a piece there. */
    Point at(String where) {
        robot.waitForIdle();
        String[] parts = where.split("/");
        Rectangle area = read(
                () -> table.find(parts[0], parts.length > 1 ? parts[1] : null).orElseThrow());
        return new Point((int) area.getCenterX(), (int) area.getCenterY());
    }

    void click(String where) {
        deliver(() -> robot.click(table, at(where)));
    }

    void rightClick(String where) {
        deliver(() -> robot.click(table, at(where), MouseButton.RIGHT_BUTTON, 1));
    }

    void drag(String from, String to) {
        Point start = at(from);
        Point end = at(to);
        robot.pressMouse(table, start);
        robot.moveMouse(table, (start.x + end.x) / 2, (start.y + end.y) / 2);
        robot.moveMouse(table, end);
        deliver(() -> robot.releaseMouse(MouseButton.LEFT_BUTTON));
    }

    PieceSurface surface(String name) {
        return window.panel(name).targetCastedTo(PieceSurface.class);
    }

    /** Clicks, in a part of the window, on the card or counter that an action names first. */
    void clickFor(Action action, String part) {
        PieceSurface surface = surface(part);
        robot.waitForIdle();
        Point point = read(() -> surface.targets().stream()
                .filter(target -> target.hit().pieces().stream()
                        .anyMatch(piece -> Arrays.asList(piece.id(), piece.kind())
                                .contains(action.arguments().get(0).id())))
                .findFirst()
                .orElseThrow()
                .centre());
        deliver(() -> robot.click(surface, point));
    }

    public boolean shows(String name) {
        return read(() -> !robot.finder()
                .findAll(window.target(), part -> name.equals(part.getName()) && part.isShowing())
                .isEmpty());
    }

    /** Presses a button as soon as it is there. */
    public void press(String name) {
        until(name, () -> shows(name));
        deliver(() -> window.button(name).click());
    }

    void choose(Path file) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(PATIENCE).using(robot);
        GuiActionRunner.execute(() -> {
            chooser.target().setSelectedFile(file.toFile());
            chooser.target().approveSelection();
        });
    }

    void answer(String button) {
        JOptionPaneFinder.findOptionPane()
                .withTimeout(PATIENCE)
                .using(robot)
                .buttonWithText(button)
                .click();
    }
}
