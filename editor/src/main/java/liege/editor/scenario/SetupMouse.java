package liege.editor.scenario;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.graph.Landings;
import liege.model.Table;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The mouse on a scenario's position: it carries pieces, selects places, sets markers, pans and zooms. */
final class SetupMouse extends MouseAdapter {
    private static final double WHEEL_STEP = 1.15;
    private static final double KEY_STEP = 1.25;
    private static final int SLACK = 4;
    private static final int STRIDE = 10;

    private final EditorSession session;
    private final SetupCanvas canvas;
    private java.awt.@Nullable Point from;
    private SetupPicture.@Nullable Held held;
    private List<Integer> stack = List.of();
    private boolean panning;
    private boolean spaceHeld;

    SetupMouse(EditorSession session, SetupCanvas canvas) {
        this.session = session;
        this.canvas = canvas;
    }

    void install() {
        canvas.addMouseListener(this);
        canvas.addMouseMotionListener(this);
        canvas.addMouseWheelListener(this);
        Map.<Integer, Runnable>of(
                        KeyEvent.VK_EQUALS,
                        () -> zoom(KEY_STEP),
                        KeyEvent.VK_MINUS,
                        () -> zoom(1 / KEY_STEP),
                        KeyEvent.VK_0,
                        canvas::fit)
                .forEach((code, action) -> Widgets.onKey(
                        canvas, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke(code, Theme.menuKey()), action));
        key("SPACE", () -> spaceHeld = true);
        key("released SPACE", () -> spaceHeld = false);
        Widgets.onDelete(canvas, session.deletions()::selection);
        Map.of("LEFT", List.of(-1, 0), "RIGHT", List.of(1, 0), "UP", List.of(0, -1), "DOWN", List.of(0, 1))
                .forEach((arrow, way) -> {
                    key(arrow, () -> nudge(way, 1));
                    key("shift " + arrow, () -> nudge(way, STRIDE));
                });
        key("ESCAPE", () -> {
            if (from == null) {
                session.select(Selection.NOTHING);
            }
            drop();
        });
    }

    private void nudge(List<Integer> way, int far) {
        ScenarioFile.open(session, session.page())
                .flatMap(file -> PlacedPiece.of(new ScenarioSetup(file), session.selection()))
                .ifPresent(piece -> piece.nudge(session, way.get(0) * far, way.get(1) * far));
    }

    /** Where the centre of a carried piece is. One that lies freely stays as it was grabbed. */
    private Point2D carriedTo(SetupPicture.Held piece, Point2D start, Point2D pixel) {
        if (piece.at() == null || !canvas.getVisibleRect().contains(pixel)) {
            return pixel;
        }
        Point2D centre = canvas.viewport().toScreen(piece.at());
        return new Point2D.Double(
                centre.getX() + pixel.getX() - start.getX(), centre.getY() + pixel.getY() - start.getY());
    }

    private void zoom(double factor) {
        canvas.zoom(new Point2D.Double(canvas.getWidth() / 2.0, canvas.getHeight() / 2.0), factor);
    }

    private void key(String stroke, Runnable action) {
        Widgets.onKey(canvas, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke(stroke), action);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        session.finishTyping();
        panning = SwingUtilities.isMiddleMouseButton(event) || (spaceHeld && canvas.hasFocus());
        canvas.requestFocusInWindow();
        from = panning || SwingUtilities.isLeftMouseButton(event) ? event.getPoint() : null;
        held = canvas.picture().pieceAt(onMap(event.getPoint())).orElse(null);
        stack = canvas.picture().stackedAt(onMap(event.getPoint()));
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (from == null) {
            return;
        }
        if (panning) {
            canvas.viewport().pan(event.getX() - from.x, event.getY() - from.y);
            from = event.getPoint();
            canvas.repaint();
        } else if (held != null) {
            canvas.carry(held.look(), carriedTo(held, from, event.getPoint()));
        } else {
            canvas.box(between(from, event.getPoint()));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        java.awt.Point start = from;
        SetupPicture.Held piece = held;
        drop();
        if (start == null || panning) {
            return;
        }
        Optional<String> place = canvas.placeAt(event.getPoint());
        boolean click = start.distance(event.getPoint()) <= UIScale.scale(SLACK);
        ScenarioSetup setup = canvas.setup();
        if (click
                && piece != null
                && !event.isShiftDown()
                && (setup.isFree() || piece.place().endsWith(Table.GROUND))) {
            session.select(new PlacedPiece(setup, piece.place(), piece.index()).selection());
        } else if (click) {
            place = piece == null ? place : Optional.of(piece.place());
            select(place.stream().toList(), event.isShiftDown());
            if (place.isEmpty()) {
                canvas.picture().markAt(onMap(start)).ifPresent(session::perform);
            }
        } else if (piece == null) {
            select(canvas.picture().spacesIn(between(start, event.getPoint())), event.isShiftDown());
        } else if (piece.index() < setup.at(piece.place()).size()) {
            Landings.Landing to = canvas.landing(carriedTo(piece, start, event.getPoint()), !event.isAltDown(), piece)
                    .orElse(null);
            if (to == null && canvas.contains(event.getPoint())) {
                return;
            }
            if (stack.size() > 1) {
                if (session.perform(setup.move(piece.place(), stack, to))) {
                    session.select(Selection.NOTHING);
                }
            } else if (setup.isFree()) {
                new PlacedPiece(setup, piece.place(), piece.index()).move(session, to);
            } else {
                session.perform(setup.move(piece.place(), piece.index(), to));
            }
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        canvas.zoom(event.getPoint(), Math.pow(WHEEL_STEP, -event.getPreciseWheelRotation()));
    }

    private void drop() {
        from = null;
        held = null;
        canvas.carry(null, null);
        canvas.box(null);
    }

    private void select(List<String> places, boolean adding) {
        Set<String> all = new LinkedHashSet<>(adding ? session.selection().spaceIds() : Set.of());
        if (places.size() != 1 || !all.remove(places.get(0))) {
            all.addAll(places);
        }
        session.select(Selection.spaces(all));
    }

    private Point2D onMap(Point2D pixel) {
        return canvas.viewport().toMap(pixel);
    }

    private Rectangle2D between(Point2D one, Point2D other) {
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(onMap(one), onMap(other));
        return box;
    }
}
