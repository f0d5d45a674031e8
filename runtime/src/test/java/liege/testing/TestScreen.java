package liege.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.jna.NativeLibrary;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestPlan;

/**
 * Chooses the screen before any test runs, since AWT chooses only once. {@code -Dliege.screen} is {@code virtual} (the
 * default: an Xvfb of this JVM's own, where one is installed), {@code desktop} or {@code none}.
 */
public final class TestScreen implements TestExecutionListener {
    /** The shell waits on a pipe from this JVM, so the server ends however the JVM does. A held key never repeats. */
    private static final String SERVER = """
            Xvfb -displayfd 1 -screen 0 "$1"x24 -dpi 96 -nolisten tcp -noreset -r &
            exec >&-
            read -r _
            kill $!
            """;

    private static final String CHOICE = System.getProperty("liege.screen", "virtual");

    private static boolean chosen;
    private static boolean open;
    private static String whySkipped;
    private static Process server;

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        if (chosen) {
            return;
        }
        chosen = true;
        System.setProperty("java.awt.headless", "true");
        // A robot cannot work the operating system's own file chooser.
        System.setProperty("flatlaf.useSystemFileChooser", "false");
        switch (CHOICE) {
            case "desktop" -> open = true;
            case "none" -> whySkipped = "-Dliege.screen=none leaves out the window tests";
            case "virtual" -> openVirtual();
            default -> throw new IllegalArgumentException("liege.screen is virtual, desktop or none, not " + CHOICE);
        }
        System.setProperty("java.awt.headless", String.valueOf(!open));
    }

    /** Skips the calling test where there is no screen to be had, and fails it where one should have opened. */
    static void require() {
        assumeTrue(whySkipped == null, whySkipped);
        if (!open) {
            throw new IllegalStateException("the screen \"" + CHOICE + "\" did not open; the log's start says why");
        }
    }

    static Optional<String> whySkipped() {
        return Optional.ofNullable(whySkipped);
    }

    static boolean isVirtual() {
        return server != null;
    }

    private static void openVirtual() {
        if (!hasXvfb()) {
            whySkipped = "window tests need Xvfb (not on Windows or macOS), or -Dliege.screen=desktop to use your own"
                    + " screen and mouse";
            return;
        }
        try {
            server = new ProcessBuilder("sh", "-c", SERVER, "sh", System.getProperty("liege.screen.size", "1024x768"))
                    .start();
            String number = server.inputReader(StandardCharsets.UTF_8).readLine();
            if (number == null) {
                server.getOutputStream().close();
                throw new IOException("Xvfb did not start: "
                        + new String(server.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
            }
            setEnvironment("DISPLAY", ":" + number);
            // AWT's thread would sleep for up to 500 ms on an answer that the robot's thread has read already.
            setEnvironment("_AWT_MAX_POLL_TIMEOUT", "2");
            // Under Wayland the robot would otherwise go through the real desktop's portal.
            System.setProperty("awt.robot.screenshotMethod", "x11");
            open = true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** AWT reads the C library's environment, which Java cannot change. */
    private static void setEnvironment(String name, String value) throws IOException {
        if (NativeLibrary.getInstance("c").getFunction("setenv").invokeInt(new Object[] {name, value, 1}) != 0) {
            throw new IOException(name + " could not be set");
        }
    }

    /** Java on Windows and macOS draws on the desktop, whatever X server there is. */
    private static boolean hasXvfb() {
        return !System.getProperty("os.name").matches("(Windows|Mac).*")
                && Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .anyMatch(folder -> new File(folder, "Xvfb").canExecute());
    }
}
