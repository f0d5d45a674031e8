package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.engine.View;
import liege.model.Pose;
import liege.seat.Hit;
import liege.table.PieceLook;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Shows a card, a stack or a counter that is drawn too small, large, while the pointer or the cursor rests on it. */
public final class HoverPreview {
    private static final int MOST = 24;
    private static final int SMALLEST_READ = 44;
    private static final int REST_MILLIS = 220;

    private final FloatingLayer overlay;
    private final Timer rest = new Timer(REST_MILLIS, event -> show());
    private @Nullable Subject subject;

    private record Subject(PieceSurface surface, Hit hit, Rectangle frame) {}

    public HoverPreview(FloatingLayer overlay) {
        this.overlay = overlay;
        rest.setRepeats(false);
    }

    /** Whether what is at a point has a preview, and so needs no tooltip. */
    static boolean covers(PieceSurface surface, Point point) {
        return subject(surface, point).isPresent();
    }

    void point(PieceSurface surface, Point point) {
        Subject now = subject(surface, point).orElse(null);
        if (now == null || MenuSelectionManager.defaultManager().getSelectedPath().length > 0) {
            hide();
        } else if (!now.equals(subject)) {
            boolean showing = subject != null && !rest.isRunning();
            subject = now;
            if (showing) {
                show();
            } else {
                rest.restart();
            }
        }
    }

    public void hide() {
        rest.stop();
        if (subject != null) {
            subject = null;
            overlay.preview(null, new Rectangle());
        }
    }

    private static Optional<Subject> subject(PieceSurface surface, Point point) {
        Hit hit = surface.hitAt(point);
        return surface.spotAt(point)
                .filter(spot -> !hit.pieces().isEmpty())
                .filter(spot -> !surface.kit.pieces().trait(spot.look().kind()).fixed())
                .filter(spot -> !(surface instanceof BoardView board && surface.byHand && board.isSpread(hit)))
                .filter(spot -> surface.kit.pieces().isCard(spot.look())
                        ? spot.look().kind() != null
                        : spot.frame().getWidth() < UIScale.scale(SMALLEST_READ)
                                || looks(hit).distinct().count() > 1
                                || (surface.byHand && hit.pieces().size() > 1))
                .map(spot -> new Subject(
                        surface,
                        new Hit(hit.place(), hit.pieces(), null),
                        spot.frame().getBounds()));
    }

    private static Stream<PieceLook> looks(Hit hit) {
        return hit.pieces().stream().map(PieceLook::of);
    }

    private void show() {
        View view = subject == null ? null : subject.surface().view;
        if (subject == null || view == null) {
            return;
        }
        GameDisplay kit = subject.surface().kit;
        Hit hit = subject.hit();
        boolean card = kit.pieces().isCard(PieceLook.of(hit.pieces().get(0)));
        Set<PieceLook> seen = new HashSet<>();
        List<View.Piece> pieces = hit.pieces().stream()
                .filter(piece -> !card || seen.add(PieceLook.of(piece)))
                .limit(card ? 6 : MOST)
                .toList();
        List<PieceLook> looks = pieces.stream().map(PieceLook::of).toList();
        List<Pose> poses = pieces.stream().map(piece -> piece.pose().turned(0)).toList();
        int large = Math.max(160, Math.min(FaceRows.CARD, UIScale.unscale(overlay.getHeight()) / 2));
        FaceRows faces =
                new FaceRows(kit.pieces(), looks, poses, !card ? FaceRows.COUNTER : looks.size() == 1 ? large : 170);
        JPanel bubble = new FloatingPanel("insets 8, wrap, gap 1");
        bubble.setName("preview");
        bubble.add(new JLabel(faces));
        if (!card) {
            String text = kit.names().describe(hit.pieces().size() == 1 ? hit : hit.with(List.of()), view);
            Widgets.wrap(
                            text,
                            bubble.getFontMetrics(bubble.getFont()),
                            Math.max(faces.getIconWidth(), UIScale.scale(260)))
                    .forEach(line -> bubble.add(new JLabel(line), "gapleft 3"));
        }
        overlay.preview(bubble, SwingUtilities.convertRectangle(subject.surface(), subject.frame(), overlay));
    }
}
