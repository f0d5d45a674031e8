package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import liege.seat.ActionPicker;
import liege.seat.Hit;
import liege.seat.Outlook;
import liege.table.PieceLook;
import liege.table.PieceSpot;

/** Reads clicks, drags and keys on the surfaces. */
public final class PickListener extends MouseAdapter {
    private static final int SLOP = 5;

    private final List<PieceSurface> surfaces;
    private final ActionPicker choosing;
    private final FloatingLayer overlay;
    private final HoverPreview preview;
    private Point pressed = new Point();
    private Point last = new Point();
    private State state = State.IDLE;

    private enum State {
        IDLE,
        PRESSED,
        CARRYING,
        PANNING
    }

    public PickListener(
            List<PieceSurface> surfaces, ActionPicker choosing, FloatingLayer overlay, HoverPreview preview) {
        this.preview = preview;
        this.surfaces = surfaces;
        this.choosing = choosing;
        this.overlay = overlay;
    }

    public void attach(PieceSurface surface) {
        surface.outlook = hit -> surface.byHand ? Outlook.NONE : choosing.outlook(hit);
        surface.addMouseListener(this);
        surface.addMouseMotionListener(this);
        surface.addMouseWheelListener(event -> {
            preview.hide();
            // With a listener of its own, a surface no longer hands the wheel to what scrolls it.
            if (surface.getParent() instanceof javax.swing.JViewport port) {
                port.getParent().dispatchEvent(SwingUtilities.convertMouseEvent(surface, event, port.getParent()));
            }
        });
        surface.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                preview.hide();
            }
        });
        key(surface, "LEFT", () -> step(surface, -1, 0));
        key(surface, "RIGHT", () -> step(surface, 1, 0));
        key(surface, "UP", () -> step(surface, 0, -1));
        key(surface, "DOWN", () -> step(surface, 0, 1));
        for (String stroke : List.of("ENTER", "SPACE")) {
            key(surface, stroke, () -> {
                preview.hide();
                surface.cursor()
                        .filter(any -> !surface.byHand)
                        .ifPresent(target -> choosing.click(surface, target.hit(), target.centre()));
                surface.step(0, 0);
            });
        }
        for (String stroke : List.of("CONTEXT_MENU", "shift F10")) {
            key(
                    surface,
                    stroke,
                    () -> surface.cursor().ifPresent(target -> choosing.menu(surface, target.hit(), target.centre())));
        }
    }

    public void cancel() {
        preview.hide();
        state = State.IDLE;
        overlay.release();
        choosing.cancel();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        surface.hideCursor();
        surface.requestFocusInWindow();
        overlay.dismiss();
        preview.hide();
        pressed = event.getPoint();
        last = pressed;
        if (surface.byHand) {
            state = State.IDLE;
        } else if (state == State.CARRYING) {
            cancel();
        } else if (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger()) {
            state = State.IDLE;
            choosing.menu(surface, surface.hitAt(pressed), pressed);
        } else {
            state = SwingUtilities.isMiddleMouseButton(event) ? State.PANNING : State.PRESSED;
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        if (state == State.PRESSED && event.getPoint().distance(pressed) > UIScale.scale(SLOP)) {
            state = lift(surface) ? State.CARRYING : State.PANNING;
        }
        if (state == State.CARRYING) {
            overlay.carryTo(surface, event.getPoint());
            preview.carry(surface, event.getPoint());
        } else if (state == State.PANNING) {
            surface.pan(event.getX() - last.x, event.getY() - last.y);
            last = event.getPoint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        State ended = state;
        state = State.IDLE;
        // A hand that slips a little, but stays on what it pressed, has still clicked.
        boolean slipped = ended == State.PANNING
                && SwingUtilities.isLeftMouseButton(event)
                && event.getPoint().distance(pressed) < UIScale.scale(3 * SLOP);
        if (ended == State.PRESSED || slipped) {
            choosing.click(surface, surface.hitAt(event.getPoint()), event.getPoint());
        } else if (ended == State.CARRYING) {
            preview.hide();
            drop(event);
            overlay.release();
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        boolean lit = !surface.byHand && surface.lights.isLit(surface.hitAt(event.getPoint()));
        surface.setCursor(Cursor.getPredefinedCursor(lit ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
        preview.point(surface, event.getPoint());
    }

    @Override
    public void mouseExited(MouseEvent event) {
        preview.hide();
    }

    private void step(PieceSurface surface, int dx, int dy) {
        surface.step(dx, dy);
        surface.cursor().ifPresent(target -> preview.point(surface, target.centre()));
    }

    private boolean lift(PieceSurface surface) {
        Optional<PieceSpot> spot = surface.spotAt(pressed);
        Optional<Hit> lifted = spot.flatMap(any -> choosing.lift(surface.hitAt(pressed)));
        lifted.ifPresent(hit -> {
            PieceLook look = hit.pieces().isEmpty()
                    ? spot.get().look()
                    : PieceLook.of(hit.pieces().get(0));
            overlay.carry(
                    surface,
                    new PieceSpot(
                            spot.get().place(), hit.pieces(), look, spot.get().frame(), 1),
                    pressed);
        });
        return lifted.isPresent();
    }

    private void drop(MouseEvent event) {
        for (PieceSurface surface : surfaces) {
            Point there = SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), surface);
            if (choosing.isCarrying()
                    && surface.isShowing()
                    && surface.getVisibleRect().contains(there)) {
                choosing.drop(surface, surface.hitAt(there), there);
                return;
            }
        }
        choosing.cancel();
    }

    private static void key(PieceSurface surface, String stroke, Runnable action) {
        surface.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(stroke), JComponent.WHEN_FOCUSED);
    }
}
