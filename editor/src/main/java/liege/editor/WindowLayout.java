package liege.editor;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import liege.editor.document.Page;
import liege.editor.refactor.ThingLocator;
import liege.editor.session.EditorSession;
import liege.editor.session.RecoveryCopy;
import liege.editor.session.Selection;
import liege.ui.UserSettings;

/** Remembers the editor's size, place and panes, and the page that each module was left at. */
record WindowLayout(
        UserSettings settings,
        JFrame frame,
        EditorSession session,
        JComponent left,
        JComponent right,
        JComponent history) {
    private static final int LEAST_PANE = 120;
    private static final String KEY = "editor.layout.";

    /** Call this before the window shows. */
    void restore() {
        Rectangle bounds = new Rectangle(
                settings.get(KEY + "x", 0),
                settings.get(KEY + "y", 0),
                settings.get(KEY + "width", 0),
                settings.get(KEY + "height", 0));
        // The screen that it was on may be gone.
        boolean reachable = Stream.of(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .anyMatch(screen ->
                        screen.getDefaultConfiguration().getBounds().contains(bounds.getCenterX(), bounds.y + 20));
        if (!bounds.isEmpty() && reachable) {
            frame.setBounds(bounds);
        }
        if (settings.get(KEY + "maximized", "").equals("true")) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        history.setVisible(settings.get(KEY + "history", "").equals("true"));
        width(left, "left");
        width(right, "right");
        Optional.of(settings.get(pageKey() + ".language", ""))
                .filter(language -> !language.isEmpty())
                .ifPresent(session::showIn);
        String[] page = settings.get(pageKey(), "").split(" ", 2);
        Stream.of(Page.Sort.values())
                .filter(sort -> page.length == 2 && sort.name().equals(page[0]))
                .map(sort -> new Page(sort, page[1]))
                .filter(last -> ThingLocator.sourceOf(session.module(), last)
                        .filter(at -> session.document().draft().files().has(at.file()))
                        .isPresent())
                .forEach(last -> session.open(last, Selection.NOTHING));
    }

    private void width(JComponent pane, String key) {
        int width = Math.min(settings.get(KEY + key, 0), frame.getWidth() * 2 / 5);
        if (width >= LEAST_PANE) {
            pane.setPreferredSize(new Dimension(width, LEAST_PANE));
        }
    }

    void remember() {
        Map<String, Object> now = new HashMap<>();
        boolean maximized = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) != 0;
        now.put(KEY + "maximized", maximized);
        if (!maximized) {
            now.put(KEY + "x", frame.getX());
            now.put(KEY + "y", frame.getY());
            now.put(KEY + "width", frame.getWidth());
            now.put(KEY + "height", frame.getHeight());
        }
        now.put(KEY + "left", left.getWidth());
        now.put(KEY + "right", right.getWidth());
        now.put(KEY + "history", history.isVisible());
        now.put(pageKey(), session.page().sort() + " " + session.page().id());
        if (session.module().languages().size() > 1) {
            now.put(pageKey() + ".language", session.words().language());
        }
        settings.put(now);
    }

    private String pageKey() {
        return KEY + "page-"
                + RecoveryCopy.key(session.document().draft().disk().origin().orElseThrow());
    }
}
