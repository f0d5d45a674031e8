package liege.editor;

import java.awt.Container;
import java.awt.Frame;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javax.swing.JDialog;
import liege.library.Folders;
import liege.library.KeptGames;
import liege.load.Home;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;
import liege.player.Theme;
import liege.testing.PatientRobot;
import org.assertj.swing.core.GenericTypeMatcher;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;
import org.assertj.swing.core.matcher.DialogMatcher;
import org.assertj.swing.core.matcher.FrameMatcher;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Works an editor window with the mouse and the keyboard, and fails a test if anything throws on the event thread. */
final class EditorDriver implements BeforeEachCallback, AfterEachCallback {
    private static final long PATIENCE = 30_000;

    private final List<Throwable> thrown = Collections.synchronizedList(new ArrayList<>());
    private Thread.UncaughtExceptionHandler handler;
    private Locale locale;
    private Session session;
    Robot robot;
    FrameFixture window;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        robot = PatientRobot.create();
        Folders.delete(Home.usual().data().resolve("settings.properties"));
        Folders.delete(KeptGames.in(Home.usual()).folder());
        locale = Locale.getDefault();
        Locale.setDefault(Locale.ENGLISH);
        handler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> thrown.add(failure));
        GuiActionRunner.execute(() -> Theme.install());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (robot == null) {
            return;
        }
        robot.cleanUp();
        Locale.setDefault(locale);
        Thread.setDefaultUncaughtExceptionHandler(handler);
        if (!thrown.isEmpty()) {
            throw new AssertionError("something threw behind the test", thrown.get(0));
        }
    }

    void open(Path module) throws IOException {
        Document document = Launcher.read(module);
        EditorWindow editor = ask(() -> new Launcher(module.getParent()).show(document));
        session = editor.session();
        window = new FrameFixture(robot, editor.frame());
        window.focus();
        settle();
    }

    /** Goes over to the editor that has just opened another module. */
    void follow(String title) {
        window = WindowFinder.findFrame(FrameMatcher.withTitle(java.util.regex.Pattern.compile(title + " – .*"))
                        .andShowing())
                .withTimeout(PATIENCE)
                .using(robot);
        session = robot.finder().findByType(window.target(), Pages.class).session();
        window.focus();
        settle();
    }

    /** Waits for the check to catch up with the edits. */
    void settle() {
        robot.waitForIdle();
        await(() -> session.document().isChecked());
    }

    void await(Callable<Boolean> fact) {
        Pause.pause(
                new Condition("the editor to get there") {
                    @Override
                    public boolean test() {
                        return !thrown.isEmpty() || ask(fact);
                    }
                },
                PATIENCE);
        robot.waitForIdle();
    }

    static <T> T ask(Callable<T> question) {
        return GuiActionRunner.execute(question);
    }

    /** For use on the event thread. */
    Session session() {
        return session;
    }

    Module module() {
        return ask(session::module);
    }

    Space space(String id) {
        return Modules.space(module(), id);
    }

    /** The unsaved changes, line by line. */
    List<String> diff() {
        robot.waitForIdle();
        return ask(() -> session.document().draft().unsaved().stream()
                .flatMap(file -> Modules.diff(Objects.toString(file.savedText(), ""), file.text()).stream())
                .toList());
    }

    /** Whether a window has a part of that name that can be used now. */
    boolean shows(Container in, String name) {
        return !robot.finder()
                .findAll(in, part -> name.equals(part.getName()) && part.isShowing() && part.isEnabled())
                .isEmpty();
    }

    String status() {
        return window.label("status").text();
    }

    void key(int code, int... modifiers) {
        robot.pressAndReleaseKey(code, modifiers);
    }

    void shortcut(int code, int... more) {
        int menu = (Theme.menuKey() & InputEvent.META_DOWN_MASK) != 0 ? InputEvent.META_MASK : InputEvent.CTRL_MASK;
        key(code, menu | IntStream.of(more).sum());
    }

    void save() {
        shortcut(KeyEvent.VK_S);
        await(() -> !session.document().isChanged());
    }

    MapCanvas canvas() {
        return robot.finder().findByType(window.target(), MapCanvas.class);
    }

    java.awt.Point pixel(Point onMap) {
        MapCanvas canvas = canvas();
        Point2D at = ask(() -> canvas.viewport().toScreen(new Point2D.Double(onMap.x(), onMap.y())));
        return new java.awt.Point((int) Math.round(at.getX()), (int) Math.round(at.getY()));
    }

    void click(Point onMap) {
        robot.click(canvas(), pixel(onMap));
    }

    void click(String space) {
        click(space(space).at());
    }

    /** Drags, and keeps the button down. */
    void pull(Point from, Point to) {
        robot.pressMouse(canvas(), pixel(from), MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
        robot.moveMouse(canvas(), pixel(to));
        robot.waitForIdle();
    }

    void drag(Point from, Point to) {
        pull(from, to);
        release();
    }

    void release() {
        robot.releaseMouseButtons();
        robot.waitForIdle();
    }

    /** Replaces an inspector field's text, and presses Enter. */
    void enter(String field, String text) {
        window.textBox("field-" + field).selectAll().enterText(text);
        key(KeyEvent.VK_ENTER);
    }

    DialogFixture dialog(String title) {
        return WindowFinder.findDialog(DialogMatcher.withTitle(title).andShowing())
                .withTimeout(PATIENCE)
                .using(robot);
    }

    /** The dialog that asks or tells something, as opposed to one that shows progress. */
    DialogFixture question() {
        return WindowFinder.findDialog(new GenericTypeMatcher<JDialog>(JDialog.class, true) {
                    @Override
                    protected boolean isMatching(JDialog dialog) {
                        return dialog.isModal();
                    }
                })
                .withTimeout(PATIENCE)
                .using(robot);
    }

    FrameFixture frame(String name) {
        return WindowFinder.findFrame(new GenericTypeMatcher<Frame>(Frame.class, true) {
                    @Override
                    protected boolean isMatching(Frame frame) {
                        return name.equals(frame.getName());
                    }
                })
                .withTimeout(PATIENCE)
                .using(robot);
    }

    /** Presses a button of the open question, and returns what was asked. */
    String answer(String button) {
        DialogFixture question = question();
        String text = question.textBox("question").text();
        question.button(JButtonMatcher.withText(button)).click();
        return text;
    }

    void name(String name) {
        question().textBox("new-name").setText(name);
        question().button(JButtonMatcher.withText("Add")).click();
    }
}
