package liege.editor;

import static liege.testing.PatientRobot.PATIENCE;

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
import liege.editor.document.Document;
import liege.editor.map.MapCanvas;
import liege.editor.session.EditorSession;
import liege.library.KeptGames;
import liege.library.LibraryFolders;
import liege.load.UserFolders;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;
import liege.testing.NeedsScreen;
import liege.testing.PatientRobot;
import liege.ui.Theme;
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
public final class EditorDriver extends NeedsScreen implements BeforeEachCallback, AfterEachCallback {
    private final List<Throwable> thrown = Collections.synchronizedList(new ArrayList<>());
    private Thread.UncaughtExceptionHandler handler;
    private Locale locale;
    private EditorSession session;
    public Robot robot;
    public FrameFixture window;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        robot = PatientRobot.create();
        LibraryFolders.delete(UserFolders.usual().data().resolve("settings.properties"));
        LibraryFolders.delete(KeptGames.in(UserFolders.usual()).folder());
        locale = Locale.getDefault();
        Locale.setDefault(Locale.ENGLISH);
        handler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> thrown.add(failure));
        GuiActionRunner.execute(() -> Theme.install());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        robot.cleanUp();
        Locale.setDefault(locale);
        Thread.setDefaultUncaughtExceptionHandler(handler);
        if (!thrown.isEmpty()) {
            throw new AssertionError("something threw behind the test", thrown.get(0));
        }
    }

    public void open(Path module) throws IOException {
        Document document = WindowOpener.read(module);
        EditorWindow editor = ask(() -> new WindowOpener(module.getParent()).show(document));
        session = editor.session();
        window = new FrameFixture(robot, editor.frame());
        window.focus();
        settle();
    }

    /** Goes over to the editor that has just opened another module. */
    public void follow(String title) {
        window = WindowFinder.findFrame(FrameMatcher.withTitle(java.util.regex.Pattern.compile(title + " – .*"))
                        .andShowing())
                .withTimeout(PATIENCE)
                .using(robot);
        session = robot.finder().findByType(window.target(), PageHost.class).session();
        window.focus();
        settle();
    }

    /** Waits for the check to catch up with the edits. */
    public void settle() {
        robot.waitForIdle();
        await(() -> session.document().isChecked());
    }

    public void await(Callable<Boolean> fact) {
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

    public static <T> T ask(Callable<T> question) {
        return GuiActionRunner.execute(question);
    }

    /** For use on the event thread. */
    public EditorSession session() {
        return session;
    }

    public Module module() {
        return ask(session::module);
    }

    public Space space(String id) {
        return ModuleCopies.space(module(), id);
    }

    /** The unsaved changes, line by line. */
    public List<String> diff() {
        robot.waitForIdle();
        return ask(() -> session.document().draft().unsaved().stream()
                .flatMap(file -> ModuleCopies.diff(Objects.toString(file.savedText(), ""), file.text()).stream())
                .toList());
    }

    /** Whether a window has a part of that name that can be used now. */
    public boolean shows(Container in, String name) {
        return !robot.finder()
                .findAll(in, part -> name.equals(part.getName()) && part.isShowing() && part.isEnabled())
                .isEmpty();
    }

    public String status() {
        return window.label("status").text();
    }

    public void key(int code, int... modifiers) {
        robot.pressAndReleaseKey(code, modifiers);
    }

    public void shortcut(int code, int... more) {
        int menu = (Theme.menuKey() & InputEvent.META_DOWN_MASK) != 0 ? InputEvent.META_MASK : InputEvent.CTRL_MASK;
        key(code, menu | IntStream.of(more).sum());
    }

    public void save() {
        shortcut(KeyEvent.VK_S);
        await(() -> !session.document().isChanged());
    }

    public MapCanvas canvas() {
        return robot.finder().findByType(window.target(), MapCanvas.class);
    }

    public java.awt.Point pixel(Point onMap) {
        MapCanvas canvas = canvas();
        Point2D at = ask(() -> canvas.viewport().toScreen(new Point2D.Double(onMap.x(), onMap.y())));
        return new java.awt.Point((int) Math.round(at.getX()), (int) Math.round(at.getY()));
    }

    public void click(Point onMap) {
        robot.click(canvas(), pixel(onMap));
    }

    public void click(String space) {
        click(space(space).at());
    }

    /** Drags, and keeps the button down. */
    public void pull(Point from, Point to) {
        robot.pressMouse(canvas(), pixel(from), MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
        robot.moveMouse(canvas(), pixel(to));
        robot.waitForIdle();
    }

    public void drag(Point from, Point to) {
        pull(from, to);
        release();
    }

    public void release() {
        robot.releaseMouseButtons();
        robot.waitForIdle();
    }

    /** Replaces an inspector field's text, and presses Enter. */
    public void enter(String field, String text) {
        window.textBox("field-" + field).selectAll().enterText(text);
        key(KeyEvent.VK_ENTER);
    }

    public DialogFixture dialog(String title) {
        return WindowFinder.findDialog(DialogMatcher.withTitle(title).andShowing())
                .withTimeout(PATIENCE)
                .using(robot);
    }

    /** The dialog that asks or tells something, as opposed to one that shows progress. */
    public DialogFixture question() {
        return WindowFinder.findDialog(new GenericTypeMatcher<JDialog>(JDialog.class, true) {
                    @Override
                    protected boolean isMatching(JDialog dialog) {
                        return dialog.isModal();
                    }
                })
                .withTimeout(PATIENCE)
                .using(robot);
    }

    public FrameFixture frame(String name) {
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
    public String answer(String button) {
        DialogFixture question = question();
        String text = question.textBox("question").text();
        question.button(JButtonMatcher.withText(button)).click();
        return text;
    }

    public void name(String name) {
        question().textBox("new-name").setText(name);
        question().button(JButtonMatcher.withText("Add")).click();
    }
}
