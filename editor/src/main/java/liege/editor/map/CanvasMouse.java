package liege.editor.map;

import java.awt.Cursor;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The canvas's mouse: the wheel zooms, the middle button or the space bar pans, and the rest goes to the tool. */
final class CanvasMouse extends MouseAdapter {
    private static final double WHEEL_STEP = 1.15;

    private final MapCanvas canvas;
    private final Supplier<MapTool> tool;
    private java.awt.@Nullable Point panningFrom;

    private boolean spaceHeld;
    private boolean working;

    CanvasMouse(MapCanvas canvas, Supplier<MapTool> tool) {
        this.canvas = canvas;
        this.tool = tool;
    }

    void install() {
        canvas.addMouseListener(this);
        canvas.addMouseMotionListener(this);
        canvas.addMouseWheelListener(this);
        canvas.overlay(marks ->
                tool.get().paint(marks, panningFrom == null ? canvas.pointer().orElse(null) : null));
        Widgets.onKey(canvas, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("SPACE"), () -> hold(true));
        Widgets.onKey(canvas, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("released SPACE"), () -> hold(false));
        canvas.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                hold(false);
            }
        });
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.session().finishTyping();
        canvas.requestFocusInWindow();
        if (SwingUtilities.isMiddleMouseButton(event) || spaceHeld) {
            panningFrom = event.getPoint();
        } else if (SwingUtilities.isLeftMouseButton(event)) {
            working = true;
            tool.get().press(follow(event), event.isShiftDown());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (panningFrom != null) {
            canvas.viewport().pan(event.getX() - panningFrom.x, event.getY() - panningFrom.y);
            panningFrom = event.getPoint();
            follow(event);
        } else if (working) {
            tool.get().drag(follow(event));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        panningFrom = null;
        if (working && SwingUtilities.isLeftMouseButton(event)) {
            working = false;
            tool.get().release(follow(event));
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        follow(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        canvas.point(null);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        canvas.viewport().zoomAt(event.getPoint(), Math.pow(WHEEL_STEP, -event.getPreciseWheelRotation()));
        follow(event);
    }

    private Point2D follow(MouseEvent event) {
        Point2D at = canvas.viewport().toMap(event.getPoint());
        canvas.point(at);
        return at;
    }

    private void hold(boolean held) {
        spaceHeld = held;
        canvas.setCursor(held ? Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR) : null);
    }
}
