package liege.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;

/** The display, for the commands that open a window. */
final class Screen {
    static final String MISSING = "there is no display to open a window on";

    private final boolean real;
    private boolean inUse;

    private Screen(boolean real) {
        this.real = real;
    }

    static Screen real() {
        return new Screen(true);
    }

    static Screen none() {
        return new Screen(false);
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
