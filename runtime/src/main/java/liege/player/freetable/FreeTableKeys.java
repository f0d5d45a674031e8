package liege.player.freetable;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import liege.player.board.BoardView;
import liege.player.board.PieceSurface;
import liege.seat.Hit;
import liege.seat.PileMenu;
import liege.ui.Theme;
import org.jspecify.annotations.Nullable;

/** Reads the keys on the surfaces while pieces are moved by hand. Those that it passes over move the cursor. */
final class FreeTableKeys extends KeyAdapter {
    private final FreeTableControls free;
    private final FreeTableMouse mouse;

    FreeTableKeys(FreeTableControls free, FreeTableMouse mouse) {
        this.free = free;
        this.mouse = mouse;
    }

    @Override
    public void keyPressed(KeyEvent event) {
        PieceSurface surface = (PieceSurface) event.getComponent();
        if (free.carrying.isCarrying() ? carry(surface, event) : surface.byHand && press(surface, event)) {
            event.consume();
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_SPACE) {
            mouse.setGrabbing(false);
        }
        if (free.carrying.isCarrying()) {
            free.carrying.hold(event);
            // On some systems a lone Alt would go to the menus.
            event.consume();
        }
    }

    private boolean carry(PieceSurface surface, KeyEvent event) {
        free.carrying.hold(event);
        Point way = arrow(event);
        if (event.getKeyCode() == KeyEvent.VK_ENTER) {
            free.carrying.letGo();
            free.hint();
        } else if (way != null && surface instanceof BoardView board) {
            free.carrying.step(board, way.x, way.y);
        } else {
            return event.getKeyCode() == KeyEvent.VK_ALT;
        }
        return true;
    }

    private boolean press(PieceSurface surface, KeyEvent event) {
        int code = event.getKeyCode();
        Point way = arrow(event);
        if (way != null && free.isMeasuring() && free.marking.isOn(surface)) {
            free.marking.step(way.x, way.y, !event.isAltDown());
            free.hint();
            return true;
        }
        if (code == KeyEvent.VK_ENTER && free.isMeasuring() && free.marking.isOn(surface)) {
            free.shareRuler();
            return true;
        }
        if (Set.of(KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_ALT, KeyEvent.VK_META)
                .contains(code)) {
            return false;
        }
        Optional<PieceSurface.Target> cursor = surface.cursor();
        Optional<PieceSurface.Target> subject = cursor.filter(
                        any -> free.hand.selected().isEmpty())
                .or(() -> surface.targets().stream()
                        .filter(target -> target.hit().pieces().stream()
                                .anyMatch(piece -> free.hand.selected().contains(piece.handle())))
                        .findFirst())
                .or(() -> pileUnderThePointer(surface));
        if (code == KeyEvent.VK_CONTEXT_MENU || (code == KeyEvent.VK_F10 && event.isShiftDown())) {
            PieceSurface.Target target = cursor.or(() -> subject)
                    .orElse(new PieceSurface.Target(new Hit(null, List.of(), null), surface.getVisibleRect()));
            free.menu(surface, target.hit(), target.centre());
        } else if (code == KeyEvent.VK_ENTER && cursor.isPresent()) {
            free.picking.click(surface, cursor.get().hit(), event.isShiftDown());
        } else if (subject.isPresent()
                && EntryMenus.press(
                        free.orders(surface, subject.get().hit(), subject.get().centre()), event)) {
            free.preview.hide();
        } else if (code == KeyEvent.VK_A && (event.getModifiersEx() & Theme.menuKey()) != 0) {
            free.picking.selectAll(surface);
        } else if (code == KeyEvent.VK_SPACE) {
            mouse.setGrabbing(true);
        } else if (way != null && event.isShiftDown()) {
            surface.pan(-way.x * surface.getWidth() / 6, -way.y * surface.getHeight() / 6);
        } else {
            return false;
        }
        return true;
    }

    /** A pile cannot be selected, so its keys work while the pointer is on it. */
    private Optional<PieceSurface.Target> pileUnderThePointer(PieceSurface surface) {
        return mouse.on(surface)
                .filter(any -> free.hand.selected().isEmpty())
                .map(at -> new PieceSurface.Target(surface.hitAt(at), new Rectangle(at)))
                .filter(target -> PileMenu.isPile(target.hit().place()));
    }

    private static @Nullable Point arrow(KeyEvent event) {
        return switch (event.getKeyCode()) {
            case KeyEvent.VK_LEFT -> new Point(-1, 0);
            case KeyEvent.VK_RIGHT -> new Point(1, 0);
            case KeyEvent.VK_UP -> new Point(0, -1);
            case KeyEvent.VK_DOWN -> new Point(0, 1);
            default -> null;
        };
    }
}
