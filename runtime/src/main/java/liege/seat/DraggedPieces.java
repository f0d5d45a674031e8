package liege.seat;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import liege.engine.View;
import liege.table.Arrangement;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import liege.table.Stack;
import org.jspecify.annotations.Nullable;

/**
 * What is being carried over the free table.
 *
 * @param pieces as an action names them; empty for a new piece from the palette, which is then the first spot's kind
 * @param spots what to draw, about the centre of the piece that was taken hold of
 * @param held that piece
 * @param grip where the pointer holds it, in the spots' units
 * @param scale the window's pixels to each of those units, where it was picked up
 * @param from the map that it was picked up from, if any
 * @param origin where it lay on that map
 */
public record DraggedPieces(
        String pieces,
        List<PieceSpot> spots,
        PieceSpot held,
        Point2D grip,
        double scale,
        @Nullable MapSurface from,
        liege.model.@Nullable Point origin) {

    /** Something taken from a tray or a list, held by its middle. */
    public static DraggedPieces loose(String pieces, PieceSpot spot, int count) {
        Rectangle2D frame = spot.frame();
        PieceSpot held = new PieceSpot(
                spot.place(),
                spot.pieces(),
                spot.look(),
                new Rectangle2D.Double(
                        -frame.getWidth() / 2, -frame.getHeight() / 2, frame.getWidth(), frame.getHeight()),
                count);
        return new DraggedPieces(pieces, List.of(held), held, new Point2D.Double(), 1, null, null);
    }

    /** The selection, or the top card of a pile, taken hold of at a point of a surface; nothing if it cannot be moved. */
    public static Optional<DraggedPieces> lift(FreeTableSeat hand, PickSurface surface, Point pressed) {
        PieceSpot spot = surface.spotAt(pressed).orElse(null);
        if (spot == null || (spot.pieces().isEmpty() && !PileMenu.isPile(spot.place()))) {
            return Optional.empty();
        }
        // The first piece that is named lands at the pointer, so those of the stack under it come first.
        Set<String> under =
                Set.copyOf(FreeTableSeat.handles(surface.hitAt(pressed).pieces()));
        List<View.Piece> moving = hand.selection().stream()
                .filter(piece -> !spot.pieces().isEmpty() && !hand.trait(piece).fixed())
                .sorted(Comparator.comparing(piece -> !under.contains(piece.handle())))
                .toList();
        if (moving.isEmpty() && !spot.pieces().isEmpty()) {
            return Optional.empty();
        }
        String pieces = moving.isEmpty() ? spot.place() : FreeTableSeat.named(moving);
        Rectangle2D frame = spot.frame();
        DraggedPieces loose = loose(pieces, spot, Math.max(1, moving.size()));
        Point2D grip = new Point2D.Double(pressed.x - frame.getCenterX(), pressed.y - frame.getCenterY());
        if (!(surface instanceof MapSurface board)) {
            return Optional.of(new DraggedPieces(pieces, loose.spots, loose.held, grip, 1, null, null));
        }
        Arrangement shown = board.arrangement();
        Point2D at = board.toMap(pressed);
        PieceSpot top = shown.spotAt(at).orElseThrow();
        Stack stack = shown.stack(top).orElse(null);
        if (stack == null) {
            liege.model.Point origin = shown.spread()
                    .filter(any -> shown.isOnFan(at))
                    .map(spread -> board.written(spread.centre()))
                    .orElse(null);
            return Optional.of(new DraggedPieces(pieces, loose.spots, loose.held, grip, 1, board, origin));
        }
        Point2D centre = stack.centre();
        Set<String> handles = Set.copyOf(FreeTableSeat.handles(moving));
        List<PieceSpot> spots = shown.spots().stream()
                .filter(each -> shown.stack(each).isPresent()
                        && each.pieces().stream().anyMatch(piece -> handles.contains(piece.handle())))
                .map(each -> about(each, centre))
                .toList();
        return Optional.of(new DraggedPieces(
                pieces,
                spots,
                about(top, centre),
                new Point2D.Double(at.getX() - centre.getX(), at.getY() - centre.getY()),
                board.scale(),
                board,
                board.written(centre)));
    }

    /** A rectangle that holds all that painting it touches. */
    public Rectangle2D reach(PiecePainter painter) {
        return spots.stream().map(spot -> spot.reach(painter)).reduce(held.frame(), Rectangle2D::createUnion);
    }

    public void paint(Graphics2D g, PiecePainter painter) {
        Rectangle clip = g.getClipBounds();
        spots.stream()
                .filter(spot -> clip == null || spot.reach(painter).intersects(clip))
                .forEach(spot -> spot.paint(g, painter));
    }

    public boolean isNew() {
        return pieces.isEmpty();
    }

    public boolean holds(View.Piece piece) {
        return ("," + pieces + ",").contains("," + piece.handle() + ",");
    }

    /** The window's pixels to the spots' unit over a map, where it has the size that it will have once dropped. */
    public double scaleOver(MapSurface board) {
        boolean own = board.equals(from) && spots.size() > 1;
        return board.scale()
                * (own
                        ? 1
                        : board.arrangement().size(held.look()).getWidth()
                                / held.frame().getWidth());
    }

    private static PieceSpot about(PieceSpot spot, Point2D centre) {
        Rectangle2D frame = spot.frame();
        return spot.at(new Rectangle2D.Double(
                frame.getX() - centre.getX(), frame.getY() - centre.getY(), frame.getWidth(), frame.getHeight()));
    }
}
