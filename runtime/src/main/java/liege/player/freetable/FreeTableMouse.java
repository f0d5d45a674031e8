package liege.player.freetable;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.SwingUtilities;
import liege.player.board.BoardView;
import liege.player.board.PieceSurface;
import liege.seat.DraggedPieces;
import liege.seat.Hit;
import liege.seat.MenuEntry;
import liege.seat.PileMenu;
import liege.seat.TrackStep;
import liege.ui.Theme;
import org.jspecify.annotations.Nullable;

/** Reads the mouse on the surfaces while pieces are moved by hand. */
final class FreeTableMouse extends MouseAdapter {
    private static final int SLOP = 5;

    private final FreeTableControls free;
    private Point pressed = new Point();
    private Point last = new Point();
    private State state = State.IDLE;
    private boolean grabbing;
    private @Nullable MouseEvent moved;

    private enum State {
        IDLE,
        PRESSED,
        ASKING,
        CARRYING,
        MARKER,
        BANDING,
        MEASURING,
        PANNING
    }

    FreeTableMouse(FreeTableControls free) {
        this.free = free;
    }

    /** While the space bar is held, any drag pans. */
    void setGrabbing(boolean now) {
        grabbing = now;
    }

    /** Where the pointer is, if it is over a surface. */
    Optional<Point> on(PieceSurface surface) {
        return Optional.ofNullable(moved)
                .filter(event -> surface.equals(event.getComponent()))
                .map(MouseEvent::getPoint);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        moved = null;
    }

    void cancel() {
        state = State.IDLE;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        boolean asking = SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger();
        pressed = event.getPoint();
        last = pressed;
        if (free.carrying.isCarrying()) {
            if (asking || state == State.CARRYING) {
                free.cancel();
            } else {
                state = State.CARRYING;
                free.carrying.move(event);
            }
        } else if (!surface.byHand) {
            state = State.IDLE;
        } else if (asking) {
            state = State.ASKING;
        } else if (SwingUtilities.isMiddleMouseButton(event) || grabbing) {
            state = State.PANNING;
        } else if (free.isMeasuring() && surface instanceof BoardView board) {
            state = State.MEASURING;
            free.marking.begin(board, pressed, true);
        } else {
            state = State.PRESSED;
            free.hand.refuse("");
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        if (event.getPoint().distance(pressed) > UIScale.scale(SLOP)) {
            state = state == State.ASKING ? State.PANNING : state == State.PRESSED ? begin(surface) : state;
        }
        switch (state) {
            case CARRYING -> free.carrying.move(event);
            case BANDING, MEASURING -> free.marking.stretch(event.getPoint());
            case PANNING -> {
                surface.pan(event.getX() - last.x, event.getY() - last.y);
                last = event.getPoint();
            }
            default -> {}
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        State ended = state;
        state = State.IDLE;
        switch (ended) {
            case PRESSED -> click(surface, surface.hitAt(pressed), event);
            case ASKING -> free.menu(surface, surface.hitAt(pressed), pressed);
            case CARRYING -> {
                free.carrying.move(event);
                free.carrying.letGo();
            }
            case BANDING -> {
                free.picking.enclose((BoardView) surface, free.marking.band(), event.isShiftDown());
                free.marking.end();
            }
            case MEASURING -> {
                if (free.isSighting()) {
                    free.shareRuler();
                }
            }
            case MARKER -> moveMarker((BoardView) surface, event.getPoint());
            default -> {}
        }
        surface.setCursor(null);
        free.hint();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        moved = event;
        if (free.carrying.isCarrying()) {
            free.preview.hide();
            free.carrying.move(event);
        } else if (free.isMeasuring()) {
            event.getComponent().setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        }
    }

    private void click(PieceSurface surface, Hit hit, MouseEvent event) {
        String place = hit.place();
        Optional<MenuEntry> button = free.picking.button(surface, pressed).filter(any -> !event.isShiftDown());
        if (event.isAltDown() && surface instanceof BoardView board) {
            free.hand.point(board.map().id(), board.written(board.toMap(pressed)));
        } else if (button.isPresent()) {
            button.get().run().run();
        } else if (event.getClickCount() % 2 == 0 && place != null && place.endsWith(".deck")) {
            free.hand.act("draw " + PileMenu.deck(place));
        } else if (hit.point() != null
                || place != null
                || !(surface instanceof BoardView board)
                || !board.isOnFan(pressed)) {
            free.picking.click(surface, hit, event.isShiftDown() || (event.getModifiersEx() & Theme.menuKey()) != 0);
        }
    }

    private State begin(PieceSurface surface) {
        Hit hit = surface.hitAt(pressed);
        if (surface.spotAt(pressed).isPresent() && !free.picking.isFixed(hit)) {
            free.picking.grasp(surface, hit);
            DraggedPieces.lift(free.hand, surface, pressed)
                    .ifPresent(cargo -> free.carrying.lift(cargo, surface, pressed));
            surface.fan(null);
            free.hint();
            return free.carrying.isCarrying() ? State.CARRYING : State.IDLE;
        }
        if (!(surface instanceof BoardView board)) {
            return State.IDLE;
        }
        if (TrackStep.at(board, pressed)
                .flatMap(step -> step.marker(free.hand.view()))
                .isPresent()) {
            board.setCursor(Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR));
            return State.MARKER;
        }
        free.marking.begin(board, pressed, false);
        return State.BANDING;
    }

    private void moveMarker(BoardView board, Point released) {
        TrackStep.at(board, pressed)
                .ifPresent(from -> TrackStep.at(board, released)
                        .filter(to -> to.track().equals(from.track()) && to.value() != from.value())
                        .ifPresent(to ->
                                from.marker(free.hand.view()).ifPresent(marker -> free.hand.act(to.action(marker)))));
    }
}
