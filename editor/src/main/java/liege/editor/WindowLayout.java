package liege.editor;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.prefs.Preferences;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;

/** Remembers the editor's size, place and panes, and the page that each module was left at. */
record WindowLayout(
        Preferences settings, JFrame frame, Session session, JComponent left, JComponent right, JComponent history) {
    private static final int LEAST_PANE = 120;

    /** Call this before the window shows. */
    void restore() {
        Rectangle bounds = new Rectangle(
                settings.getInt("x", 0),
                settings.getInt("y", 0),
                settings.getInt("width", 0),
                settings.getInt("height", 0));
        // The screen that it was on may be gone.
        boolean reachable = Stream.of(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .anyMatch(screen ->
                        screen.getDefaultConfiguration().getBounds().contains(bounds.getCenterX(), bounds.y + 20));
        if (!bounds.isEmpty() && reachable) {
            frame.setBounds(bounds);
        }
        if (settings.getBoolean("maximized", false)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        history.setVisible(settings.getBoolean("history", false));
        width(left, "left");
        width(right, "right");
        String[] page = settings.get(pageKey(), "").split(" ", 2);
        Stream.of(Page.Sort.values())
                .filter(sort -> page.length == 2 && sort.name().equals(page[0]))
                .map(sort -> new Page(sort, page[1]))
                .filter(last -> last.source(session.module())
                        .filter(at -> session.document().draft().files().has(at.file()))
                        .isPresent())
                .forEach(last -> session.open(last, Selection.NOTHING));
    }

    private void width(JComponent pane, String key) {
        int width = Math.min(settings.getInt(key, 0), frame.getWidth() * 2 / 5);
        if (width >= LEAST_PANE) {
            pane.setPreferredSize(new Dimension(width, LEAST_PANE));
        }
    }

    void remember() {
        boolean maximized = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) != 0;
        settings.putBoolean("maximized", maximized);
        if (!maximized) {
            settings.putInt("x", frame.getX());
            settings.putInt("y", frame.getY());
            settings.putInt("width", frame.getWidth());
            settings.putInt("height", frame.getHeight());
        }
        settings.putInt("left", left.getWidth());
        settings.putInt("right", right.getWidth());
        settings.putBoolean("history", history.isVisible());
        settings.put(pageKey(), session.page().sort() + " " + session.page().id());
    }

    private String pageKey() {
        return "page-" + Recovery.key(session.document().draft().disk().origin().orElseThrow());
    }
}
