package liege.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;

/** The display, for the commands that open a window. */
final class DisplayCheck {
    static final String MISSING = "there is no display to open a window on";

    private final boolean real;
    private boolean inUse;

    private DisplayCheck(boolean real) {
        this.real = real;
    }

    static DisplayCheck real() {
        return new DisplayCheck(true);
    }

    static DisplayCheck none() {
        return new DisplayCheck(false);
    }

    /** Takes the display if there is one. The process then lives until its windows close. */
    boolean claim() {
        try {
            inUse = real
                    && !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError e) {
            // DISPLAY names a screen that does not answer, or this Java came without its window library.
            inUse = false;
        }
        return inUse;
    }

    void require() throws IOException {
        if (!claim()) {
            throw new IOException(MISSING + "; check, info and render work without one");
        }
    }

    /** Keeps drawing away from the display, which may be named and yet not answer. */
    void forgo() {
        if (real) {
            System.setProperty("java.awt.headless", "true");
        }
    }

    boolean isInUse() {
        return inUse;
    }
}
