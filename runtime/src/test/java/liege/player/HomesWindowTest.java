package liege.player;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.swing.JTextField;
import liege.library.KeptGames;
import liege.load.UserFolders;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Several people, each with a home folder and windows of their own, on one virtual screen. */
public abstract class HomesWindowTest extends WindowTest {
    private final String usualHome = System.getProperty("liege.home");
    private final List<Window> met = new ArrayList<>();
    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
    private final Thread.UncaughtExceptionHandler usualHandler = Thread.getDefaultUncaughtExceptionHandler();

    @TempDir
    public Path folder;

    @BeforeEach
    void anEmptyHome() {
        goHome("first");
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> thrown.add(failure));
    }

    /** Games go on saving themselves for a moment, which must be over before their folder is deleted. */
    @AfterEach
    void backHome() throws InterruptedException {
        GuiActionRunner.execute(() -> met.forEach(Window::dispose));
        robot.waitForIdle();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (List.of("keeper", "game", "hosting").contains(thread.getName())) {
                thread.join(PATIENCE);
            }
        }
        System.setProperty("liege.home", usualHome);
        Thread.setDefaultUncaughtExceptionHandler(usualHandler);
        assertThat(thrown).as("thrown behind the test").isEmpty();
    }

    void goHome(String whose) {
        System.setProperty("liege.home", folder.resolve(whose).toString());
    }

    public List<KeptGames.Kept> kept() throws IOException {
        return KeptGames.in(UserFolders.usual()).list();
    }

    /** Red bids twice and then Blue once, for ever, each below a limit. */
    public Path bids(String version, int limit) throws IOException {
        Path module = folder.resolve("bids-" + version);
        Files.createDirectories(module.resolve("rules"));
        Files.writeString(
                module.resolve("module.yaml"),
                "format: 1\nid: bids\ntitle: Bids\nseats: {red: {name: Red}, blue: {name: Blue}}\nversion: " + version);
        Files.writeString(module.resolve("rules/game.rules"), """
                def game():
                    while True:
                        for seat in [seats[0], seats[0], seats[1]]:
                            choose seat "Bid":
                                for n in range(%d):
                                    option bid(n):
                                        log("{seat} bids {n}")
                """.formatted(limit));
        return module;
    }

    /** The next window of this name to show. */
    public FrameFixture next(String name) {
        int before = met.size();
        until(
                "a new window " + name,
                () -> met.size() > before
                        || Stream.of(Window.getWindows())
                                .filter(each -> name.equals(each.getName()) && each.isShowing() && !met.contains(each))
                                .findFirst()
                                .map(met::add)
                                .orElse(false));
        return new FrameFixture(robot, (Frame) met.get(before));
    }

    /** Fills in the seats, in the module's order, and starts. */
    public void seat(String... holders) {
        FrameFixture form = next("new-game");
        for (String each : holders) {
            String[] seatAndHolder = each.split(": ");
            GuiActionRunner.execute(
                    () -> form.comboBox("seat:" + seatAndHolder[0]).target().setSelectedItem(seatAndHolder[1]));
        }
        turnTo(form);
        press("start");
    }

    public void turnTo(FrameFixture other) {
        window = other;
        robot.waitForIdle();
        GuiActionRunner.execute(() -> other.target().toFront());
        robot.waitForIdle();
        if (other.target() instanceof GameWindow) {
            attach(other);
        }
    }

    public void untilPrompt(String start) {
        until(start, () -> window.label("prompt").text().startsWith(start));
    }

    void untilText(String box, String text) {
        until(box + " reads " + text, () -> window.textBox(box).text().equals(text));
    }

    void say(String text) {
        GuiActionRunner.execute(() -> {
            JTextField field = window.textBox("say").targetCastedTo(JTextField.class);
            field.setText(text);
            field.postActionEvent();
        });
    }

    void choose(Path file) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(PATIENCE).using(robot);
        GuiActionRunner.execute(() -> {
            chooser.target().setSelectedFile(file.toFile());
            chooser.target().approveSelection();
        });
    }

    /** Answers the next dialog, and gives what it said, on one line. */
    public String reply(String button) {
        JOptionPaneFixture dialog =
                JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE).using(robot);
        String said = read(() -> dialog.target().getMessage().toString().replace('\n', ' '));
        dialog.buttonWithText(button).click();
        until("the dialog goes", () -> !dialog.target().isShowing());
        return said;
    }
}
