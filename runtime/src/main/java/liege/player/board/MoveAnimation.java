package liege.player.board;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/** Carries the pieces that have moved from where they were to where they are, and fades those that have gone. */
final class MoveAnimation {
    private static final double NANOS = 240e6;
    private static final int MOST = 60;

    private final Map<String, Rectangle2D> origins = new HashMap<>();
    private final List<PieceSpot> gone = new ArrayList<>();
    private final long started = System.nanoTime();

    /** A piece that was dragged is where it belongs already, so {@code dropped} does not glide. */
    MoveAnimation(List<PieceSpot> before, List<PieceSpot> now, @Nullable String dropped) {
        Map<String, PieceSpot> was = new HashMap<>();
        before.forEach(spot -> was.put(handle(spot), spot));
        was.remove("");
        was.remove(dropped);
        for (PieceSpot spot : now) {
            PieceSpot earlier = was.remove(handle(spot));
            if (earlier != null
                    && (!earlier.place().equals(spot.place())
                            || !Objects.equals(earlier.pose().at(), spot.pose().at()))) {
                origins.put(handle(spot), earlier.frame());
            }
        }
        if (was.size() <= MOST) {
            gone.addAll(was.values());
        }
    }

    boolean isOver() {
        return (origins.isEmpty() && gone.isEmpty()) || progress() >= 1;
    }

    /** Whether it has yet to arrive. */
    boolean isCarrying(PieceSpot spot) {
        return carries(spot) && !isOver();
    }

    /** The handles of the pieces that it paints. */
    Set<String> carried() {
        return origins.keySet();
    }

    boolean carries(PieceSpot spot) {
        return !origins.isEmpty() && origins.containsKey(handle(spot));
    }

    void paint(Graphics2D g, List<PieceSpot> now, PiecePainter painter) {
        double left = Math.pow(1 - progress(), 3);
        if (left > 0) {
            Graphics2D faint = (Graphics2D) g.create();
            faint.setComposite(AlphaComposite.SrcOver.derive((float) (1 - progress())));
            gone.forEach(spot -> spot.paint(faint, painter));
            faint.dispose();
        }
        for (PieceSpot spot : origins.isEmpty() ? List.<PieceSpot>of() : now) {
            Rectangle2D from = origins.get(handle(spot));
            if (from != null) {
                Rectangle2D to = spot.frame();
                spot.at(new Rectangle2D.Double(
                                to.getX() + (from.getX() - to.getX()) * left,
                                to.getY() + (from.getY() - to.getY()) * left,
                                to.getWidth(),
                                to.getHeight()))
                        .paint(g, painter);
            }
        }
    }

    private double progress() {
        return Math.min(1, (System.nanoTime() - started) / NANOS);
    }

    private static String handle(PieceSpot spot) {
        return spot.pieces().isEmpty() ? "" : spot.pieces().get(0).handle();
    }
}
