package liege.editor.map;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import liege.editor.map.edit.ChangePart;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.session.EditorSession;
import liege.editor.session.LargeEdit;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Area;
import liege.model.Point;
import liege.model.Space;
import liege.ui.Theme;
import liege.ui.Widgets;

/** The canvas's keys, which can do all that the mouse can: walk from space to space, nudge, and use the tool. */
final class CanvasKeys {
    private static final int FAR = 10;

    private final MapCanvas canvas;
    private final EditorSession session;
    private final Supplier<MapTool> tool;
    private Object nudging = new Object();
    private Selection nudged = Selection.NOTHING;

    CanvasKeys(MapCanvas canvas, Supplier<MapTool> tool) {
        this.canvas = canvas;
        this.session = canvas.session();
        this.tool = tool;
    }

    void install() {
        arrow(KeyEvent.VK_LEFT, -1, 0);
        arrow(KeyEvent.VK_RIGHT, 1, 0);
        arrow(KeyEvent.VK_UP, 0, -1);
        arrow(KeyEvent.VK_DOWN, 0, 1);
        on(KeyEvent.VK_ENTER, 0, () -> tool.get().enter());
        Widgets.onDelete(canvas, this::delete);
        on(
                KeyEvent.VK_A,
                Theme.menuKey(),
                () -> session.select(Selection.spaces(
                        canvas.map().spaces().stream().map(Space::id).toList())));
        on(KeyEvent.VK_ESCAPE, 0, () -> {
            if (!tool.get().cancel()) {
                session.select(Selection.NOTHING);
            }
            canvas.repaint();
        });
    }

    private void delete() {
        if (!tool.get().takeBack()) {
            session.deletions().selection();
        }
        canvas.repaint();
    }

    private void arrow(int key, int across, int down) {
        on(key, 0, () -> nudgeOrWalk(across, down, 1));
        on(key, InputEvent.SHIFT_DOWN_MASK, () -> nudgeOrWalk(across, down, FAR));
        on(key, Theme.menuKey(), () -> walk(across, down, false));
        on(key, Theme.menuKey() | InputEvent.SHIFT_DOWN_MASK, () -> walk(across, down, true));
    }

    /** A grid's cells stay where they are, so there the plain arrows walk too. */
    private void nudgeOrWalk(int across, int down, int step) {
        MapPart.Item panel = session.selection().partOn(canvas.map()).orElse(null);
        Area area = panel == null ? null : panel.area();
        if (panel != null && area != null) {
            session.perform(
                    ChangePart.place(
                            canvas.map(),
                            panel,
                            new Area(area.x() + across * step, area.y() + down * step, area.width(), area.height())),
                    nudging());
            return;
        }
        List<Space> free = MoveSpaces.movable(canvas.selected());
        if (free.isEmpty()) {
            walk(across, down, step == FAR);
            return;
        }

        session.perform(
                new MoveSpaces(canvas.map(), free, across * step, down * step),
                free.size() > LargeEdit.MOST_AT_ONCE ? null : nudging());
    }

    /** Nudges of one selection are one step. */
    private Object nudging() {
        if (!session.selection().equals(nudged)) {
            nudged = session.selection();
            nudging = new Object();
        }
        return nudging;
    }

    private void walk(int across, int down, boolean adding) {
        Set<String> ids = new LinkedHashSet<>(session.selection().spaceIds());
        Optional<Point> last = ids.stream()
                .reduce((earlier, later) -> later)
                .flatMap(canvas.shapes()::space)
                .map(Space::at);
        Point2D middle = canvas.viewport().toMap(canvas.middle());
        Point from = last.orElse(new Point(middle.getX(), middle.getY()));
        ToDoubleFunction<Space> ahead =
                space -> (space.at().x() - from.x()) * across + (space.at().y() - from.y()) * down;
        ToDoubleFunction<Space> aside = space ->
                Math.abs((space.at().x() - from.x()) * down - (space.at().y() - from.y()) * across);
        canvas.map().spaces().stream()
                .filter(space -> last.isEmpty() || ahead.applyAsDouble(space) > 0)
                .min(Comparator.comparingDouble(
                        space -> Math.abs(ahead.applyAsDouble(space)) + 2 * aside.applyAsDouble(space)))
                .ifPresent(next -> {
                    ids.removeIf(id -> !adding || id.equals(next.id()));
                    ids.add(next.id());
                    session.select(Selection.spaces(ids));
                    canvas.bringIntoView(next);
                });
    }

    private void on(int key, int modifiers, Runnable action) {
        Widgets.onKey(canvas, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke(key, modifiers), action);
    }
}
