package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.engine.Action;
import liege.engine.LineDetail;
import liege.engine.View;
import liege.model.Pose;
import liege.seat.DisplayNames;
import liege.seat.Hit;
import liege.seat.Outlook;
import liege.table.PieceLook;
import liege.table.PieceSpot;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * While the pointer or the cursor rests on something, shows it large if it is a card, a stack or a counter that is drawn
 * too small, and says what would come of choosing it.
 */
public final class HoverPreview {
    private static final int MOST = 24;
    private static final int MOST_CARDS = 6;
    private static final int SMALLEST_READ = 44;
    private static final int REST_MILLIS = 220;

    private final FloatingLayer overlay;
    private final Timer rest = new Timer(REST_MILLIS, event -> show());
    private final Consumer<List<String>> route;
    private @Nullable Subject subject;

    /** The hit has pieces only if they are to be shown. */
    private record Subject(PieceSurface surface, Hit hit, Rectangle frame, Outlook outlook) {}

    /** {@code route} draws the way to what is pointed at. */
    public HoverPreview(FloatingLayer overlay, Consumer<List<String>> route) {
        this.overlay = overlay;
        this.route = route;
        rest.setRepeats(false);
    }

    /** Whether what is at a point has a preview, and so needs no tooltip. */
    static boolean covers(PieceSurface surface, Point point) {
        return subject(surface, point).isPresent();
    }

    void point(PieceSurface surface, Point point) {
        rest(subject(surface, point).orElse(null));
    }

    /** While a piece is dragged, only what would come of dropping it is of interest. */
    void carry(PieceSurface surface, Point point) {
        rest(subject(surface, point)
                .filter(over -> !over.outlook().actions().isEmpty())
                .map(over -> new Subject(surface, over.hit().with(List.of()), over.frame(), over.outlook()))
                .orElse(null));
    }

    /** Shows an action's preview while its button has the pointer or the focus. */
    public void follow(JButton button, Action action, DisplayNames names) {
        Outlook outlook = Outlook.of(action);
        if (outlook.equals(Outlook.NONE)) {
            return;
        }
        button.getAccessibleContext().setAccessibleDescription(outlook.spoken());
        Runnable update = () -> {
            hide();
            if (button.isShowing() && (button.getModel().isRollover() || button.isFocusOwner())) {
                route.accept(outlook.route());
                if (outlook.hasWords()) {
                    beside(button, new Rectangle(button.getSize()), new OutlookPanel(names, outlook, false));
                }
            }
        };
        button.addChangeListener(event -> update.run());
        button.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                update.run();
            }

            @Override
            public void focusLost(FocusEvent event) {
                update.run();
            }
        });
    }

    /** Shows the table that a line of the log used, or else the cards that it names, until the next {@link #hide}. */
    public void line(GameDisplay kit, LineDetail detail, JComponent owner, Rectangle area) {
        hide();
        LineDetail.Cell cell = detail.cell();
        if (cell != null) {
            kit.module().ruleData().tables().stream()
                    .filter(table -> table.id().equals(cell.table()))
                    .forEach(table -> leftOf(owner, area, new ResultTableChart(table, cell, kit.names())));
            return;
        }
        List<PieceLook> looks = detail.cards().stream()
                .filter(kind -> kit.pieces().kind(kind).isPresent())
                .limit(MOST_CARDS)
                .map(kind -> kit.pieces().front(kind, null))
                .toList();
        if (!looks.isEmpty()) {
            leftOf(owner, area, new JLabel(new FaceRows(kit.pieces(), looks, cardSide(looks.size()))));
        }
    }

    /** There it hides none of the lines round the one that is being read. */
    private void leftOf(JComponent owner, Rectangle area, JComponent content) {
        Dimension size = content.getPreferredSize();
        int gap = UIScale.scale(16);
        beside(owner, new Rectangle(area.x - size.width / 2 - gap, area.y, 0, 0), content);
    }

    private void beside(JComponent owner, Rectangle area, JComponent content) {
        JPanel bubble = new FloatingPanel("insets 8");
        bubble.setName("preview");
        bubble.add(content);
        overlay.preview(bubble, SwingUtilities.convertRectangle(owner, area, overlay));
    }

    private int cardSide(int cards) {
        return cards > 1 ? 170 : Math.max(160, Math.min(FaceRows.CARD, UIScale.unscale(overlay.getHeight()) / 2));
    }

    private void rest(@Nullable Subject now) {
        if (now == null || MenuSelectionManager.defaultManager().getSelectedPath().length > 0) {
            hide();
        } else if (!now.equals(subject)) {
            boolean showing = subject != null && !rest.isRunning();
            subject = now;
            route.accept(now.outlook().route());
            if (showing) {
                show();
            } else {
                rest.restart();
            }
        }
    }

    public void hide() {
        rest.stop();
        subject = null;
        route.accept(List.of());
        overlay.preview(null, new Rectangle());
    }

    private static Optional<Subject> subject(PieceSurface surface, Point point) {
        Hit hit = surface.hitAt(point);
        Outlook outlook = surface.outlook.apply(hit);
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
                        spot.frame().getBounds(),
                        outlook))
                .or(() -> outlook.equals(Outlook.NONE)
                        ? Optional.empty()
                        : surface.spotAt(point)
                                .map(PieceSpot::frame)
                                .or(() -> surface.frame(hit.place()))
                                .map(frame -> new Subject(
                                        surface, new Hit(hit.place(), List.of(), null), frame.getBounds(), outlook)));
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
        JPanel bubble = new FloatingPanel("insets 8, wrap, gap 1");
        bubble.setName("preview");
        Hit hit = subject.hit();
        if (!hit.pieces().isEmpty()) {
            addFaces(bubble, kit, hit, view);
        } else {
            bubble.add(Widgets.quiet(new JLabel(kit.names().describe(hit, view))), "gapleft 3, wmax 420");
        }
        if (subject.outlook().hasWords()) {
            bubble.add(new OutlookPanel(kit.names(), subject.outlook(), true));
        }
        // The bubble keeps clear of a route that leaves it room.
        PieceSurface surface = subject.surface();
        Rectangle way = subject.outlook().route().stream()
                .flatMap(place -> surface.frame(place).stream())
                .map(Rectangle2D::getBounds)
                .reduce(subject.frame(), Rectangle::union);
        Rectangle clear = way.height < surface.getHeight() / 2 ? way : subject.frame();
        overlay.preview(bubble, SwingUtilities.convertRectangle(surface, clear, overlay));
    }

    private void addFaces(JPanel bubble, GameDisplay kit, Hit hit, View view) {
        boolean card = kit.pieces().isCard(PieceLook.of(hit.pieces().get(0)));
        Set<PieceLook> seen = new HashSet<>();
        List<View.Piece> pieces = hit.pieces().stream()
                .filter(piece -> !card || seen.add(PieceLook.of(piece)))
                .limit(card ? MOST_CARDS : MOST)
                .toList();
        List<PieceLook> looks = pieces.stream().map(PieceLook::of).toList();
        List<Pose> poses = pieces.stream().map(piece -> piece.pose().turned(0)).toList();
        FaceRows faces = new FaceRows(kit.pieces(), looks, poses, card ? cardSide(looks.size()) : FaceRows.COUNTER);
        bubble.add(new JLabel(faces));
        if (!card) {
            String text = kit.names().describe(hit.pieces().size() == 1 ? hit : hit.with(List.of()), view);
            Widgets.wrap(
                            text,
                            bubble.getFontMetrics(bubble.getFont()),
                            Math.max(faces.getIconWidth(), UIScale.scale(260)))
                    .forEach(line -> bubble.add(new JLabel(line), "gapleft 3"));
        }
    }
}
