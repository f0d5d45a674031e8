package liege.editor;

import com.github.caciocavallosilano.cacio.ctc.CTCEventSource;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * A robot whose gestures have arrived when it returns. The virtual screen hands them to AWT from a thread of its own, so
 * an idle event queue alone does not mean that they came.
 */
final class PatientRobot {
    private static final Pattern GESTURE =
            Pattern.compile("(click|doubleClick|rightClick|press|release|enter|type|move|rotate|waitForIdle).*");

    private PatientRobot() {}

    static Robot create() {
        Robot robot = BasicRobot.robotWithNewAwtHierarchy();
        return (Robot) Proxy.newProxyInstance(
                Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, (proxy, method, arguments) -> {
                    try {
                        if (method.getName().startsWith("focus") && arguments[0] instanceof Component wanted) {
                            leaveClosedDialog(wanted);
                            robot.waitForIdle();
                        }
                        Object result = method.invoke(robot, arguments);
                        if (GESTURE.matcher(method.getName()).matches() && !EventQueue.isDispatchThread()) {
                            awaitDelivery();
                            robot.waitForIdle();
                        }
                        return result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    /** The virtual screen has no window manager to take the focus from a dialog that has closed. */
    private static void leaveClosedDialog(Component wanted) {
        GuiActionRunner.execute(() -> {
            Component owner =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            if (owner != null && !owner.isShowing()) {
                wanted.requestFocus();
            }
        });
    }

    private static void awaitDelivery() throws ReflectiveOperationException, InterruptedException {
        Field instance = CTCEventSource.class.getDeclaredField("instance");
        Field queue = CTCEventSource.class.getDeclaredField("queue");
        instance.setAccessible(true);
        queue.setAccessible(true);
        Collection<?> pending = (Collection<?>) queue.get(instance.get(null));
        List<Thread> pumps = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("CacioEventPump"))
                .toList();
        for (int tries = 0;
                tries < 5_000
                        && (!pending.isEmpty()
                                || pumps.stream().anyMatch(pump -> pump.getState() != Thread.State.WAITING));
                tries++) {
            Thread.sleep(1);
        }
    }
}
