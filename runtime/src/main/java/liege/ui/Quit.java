package liege.ui;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import java.awt.Frame;
import java.awt.event.WindowEvent;

/** A Mac's Quit, which by itself would end the program without saving games or asking about edits. */
public final class Quit {
    private Quit() {}

    /** The program then ends with its last window, as it does elsewhere. */
    public static void install() {
        if (SystemInfo.isMacOS && Desktop.isDesktopSupported()) {
            Desktop.getDesktop().setQuitHandler((event, response) -> {
                response.cancelQuit();
                closeWindows();
            });
        }
    }

    /**
     * Asks each open window to close, the newest first. Java's own CLOSE_ALL_WINDOWS also asks those that are closed
     * already, which would put their questions again.
     */
    public static void closeWindows() {
        Frame[] frames = Frame.getFrames();
        for (int index = frames.length - 1; index >= 0; index--) {
            if (frames[index].isVisible()) {
                frames[index].dispatchEvent(new WindowEvent(frames[index], WindowEvent.WINDOW_CLOSING));
            }
        }
    }
}
