package liege.player;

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
import liege.table.Look;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Shows a card, a stack or a counter that is drawn too small, large, while the pointer or the cursor rests on it. */
final class Preview {
    private static final int MOST = 24;
    private static final int SMALLEST_READ = 44;
    private static final int REST_MILLIS = 220;

    private final Overlay overlay;
    private final Timer rest = new Timer(REST_MILLIS, event -> show());
    private @Nullable Subject subject;

    private record Subject(Surface surface, Hit hit, Rectangle frame) {}

    Preview(Overlay overlay) {
        this.overlay = overlay;
        rest.setRepeats(false);
    }

    /** Whether what is at a point has a preview, and so needs no tooltip. */
    static boolean covers(Surface surface, Point point) {
        return subject(surface, point).isPresent();
    }

    void point(Surface surface, Point point) {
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

    void hide() {
        rest.stop();
        if (subject != null) {
            subject = null;
            overlay.preview(null, new Rectangle());
        }
    }

    private static Optional<Subject> subject(Surface surface, Point point) {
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

    private static Stream<Look> looks(Hit hit) {
        return hit.pieces().stream().map(Look::of);
    }

    private void show() {
        View view = subject == null ? null : subject.surface().view;
        if (subject == null || view == null) {
            return;
        }
        Kit kit = subject.surface().kit;
        Hit hit = subject.hit();
        boolean card = kit.pieces().isCard(Look.of(hit.pieces().get(0)));
        Set<Look> seen = new HashSet<>();
        List<View.Piece> pieces = hit.pieces().stream()
                .filter(piece -> !card || seen.add(Look.of(piece)))
                .limit(card ? 6 : MOST)
                .toList();
        List<Look> looks = pieces.stream().map(Look::of).toList();
        List<Pose> poses = pieces.stream().map(piece -> piece.pose().turned(0)).toList();
        int large = Math.max(160, Math.min(Faces.CARD, UIScale.unscale(overlay.getHeight()) / 2));
        Faces faces = new Faces(kit.pieces(), looks, poses, !card ? Faces.COUNTER : looks.size() == 1 ? large : 170);
        JPanel bubble = new Bubble("insets 8, wrap, gap 1");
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
