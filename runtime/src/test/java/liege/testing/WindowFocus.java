package liege.testing;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;

/**
 * Does what a window manager would, since Xvfb has none: a window that opens takes the focus, and one that closes hands
 * it back to the window that had it before.
 */
final class WindowFocus implements AWTEventListener {
    static final long EVENTS = AWTEvent.COMPONENT_EVENT_MASK | AWTEvent.WINDOW_EVENT_MASK;

    /** The frames and dialogs on screen, with the last one to have had the focus at the end. */
    private final List<Window> order = new ArrayList<>();

    @Override
    public void eventDispatched(AWTEvent event) {
        if (!(event.getSource() instanceof Frame || event.getSource() instanceof Dialog)) {
            return;
        }
        Window window = (Window) event.getSource();
        switch (event.getID()) {
            case WindowEvent.WINDOW_ACTIVATED -> putLast(window);
            case ComponentEvent.COMPONENT_SHOWN -> {
                if (window.isFocusableWindow() && window.isAutoRequestFocus()) {
                    putLast(window);
                    focusLast();
                }
            }
            case ComponentEvent.COMPONENT_HIDDEN, WindowEvent.WINDOW_CLOSED -> {
                if (order.remove(window)) {
                    focusLast();
                }
            }
            default -> {}
        }
    }

    private void putLast(Window window) {
        order.remove(window);
        order.add(window);
    }

    private void focusLast() {
        Window last =
                order.stream().filter(Window::isShowing).reduce((a, b) -> b).orElse(null);
        if (last != null && !last.isFocused()) {
            Component owner = last.getMostRecentFocusOwner();
            (owner != null && owner.isShowing() ? owner : last).requestFocus();
        }
    }
}
