package liege.testing;

import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.regex.Pattern;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;

/**
 * A robot whose gestures have been handled when it returns. They travel through the window system, so an idle event
 * queue, which is all that AssertJ Swing waits for, does not mean that they came.
 */
public final class PatientRobot {
    /** Milliseconds until a wait fails. It is there to end a hung test, so no busy machine should reach it. */
    public static final long PATIENCE = Long.getLong("liege.patience", 120_000);

    private static final Pattern GESTURE =
            Pattern.compile("(click|doubleClick|rightClick|press|release|enter|type|move|rotate|focus|show|close).*");

    private PatientRobot() {}

    /** Skips the calling test if there is no screen. */
    public static Robot create() {
        TestScreen.require();
        java.awt.Robot system = systemRobot();
        Robot robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(0);
        robot.settings().eventPostingDelay(0);
        robot.settings().simpleWaitForIdle(true);
        WindowFocus focus = new WindowFocus();
        if (TestScreen.isVirtual()) {
            Toolkit.getDefaultToolkit().addAWTEventListener(focus, WindowFocus.EVENTS);
        }
        WindowPlacement placement = new WindowPlacement();
        return (Robot) Proxy.newProxyInstance(
                Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, (proxy, method, arguments) -> {
                    String name = method.getName();
                    boolean gesture = GESTURE.matcher(name).matches() && !EventQueue.isDispatchThread();
                    if (name.equals("cleanUp")) {
                        Toolkit.getDefaultToolkit().removeAWTEventListener(focus);
                    }
                    if (gesture || name.equals("waitForIdle")) {
                        system.waitForIdle();
                        if (TestScreen.isVirtual() && placement.mend()) {
                            system.waitForIdle();
                        }
                    }
                    try {
                        return method.invoke(robot, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    } finally {
                        if (gesture) {
                            system.waitForIdle();
                        }
                    }
                });
    }

    /** Its {@code waitForIdle} makes a round trip to the window system. */
    private static java.awt.Robot systemRobot() {
        try {
            return new java.awt.Robot();
        } catch (AWTException e) {
            throw new IllegalStateException("this screen takes no input from a robot", e);
        }
    }
}
