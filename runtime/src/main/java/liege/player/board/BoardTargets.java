package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.engine.View;
import liege.model.Space;
import liege.seat.Hit;
import liege.table.Arrangement;
import liege.table.PieceSpot;
import liege.table.Stack;

/** The stacks, piles and lone pieces of a board, as the pointer and the arrow keys meet them. */
public record BoardTargets(BoardView board) {
    /** The pieces that a spot stands for when it is pointed at, the top one first. */
    List<View.Piece> pointedAt(PieceSpot spot) {
        Optional<Stack> stack = board.arrangement().stack(spot);
        if (stack.isEmpty()) {
            return spot.pieces();
        }
        List<View.Piece> pieces = new ArrayList<>(stack.get().pieces());
        Collections.reverse(pieces);
        return pieces;
    }
    /** The piles, and a target for each stack or lone piece. Under rules, a space speaks for the stacks on it. */
    List<PieceSurface.Target> targets() {
        if (board.view == null) {
            return List.of();
        }
        Arrangement shown = board.arrangement();
        List<PieceSurface.Target> things = new ArrayList<>();
        Map<String, PieceSpot> tops = new LinkedHashMap<>();
        for (PieceSpot spot : shown.spots()) {
            Stack stack = shown.stack(spot).orElse(null);
            if (stack == null && (!board.isSpace(spot.place()) || shown.fan().contains(spot))) {
                things.add(new PieceSurface.Target(
                        new Hit(spot.place(), spot.pieces(), null),
                        board.camera().toScreen(spot.frame())));
            } else if (stack != null
                    && shown.spread().filter(stack::equals).isEmpty()
                    && (board.byHand || !board.isSpace(spot.place()))) {
                tops.put(stack.key(), spot);
            }
        }
        tops.values()
                .forEach(top -> things.add(new PieceSurface.Target(
                        new Hit(top.place(), pointedAt(top), null),
                        board.camera().toScreen(top.frame()))));
        shown.piles()
                .forEach((place, frame) -> things.add(new PieceSurface.Target(
                        new Hit(place, List.of(), null), board.camera().toScreen(frame))));
        return things;
    }
    /** Where an arrow key takes a point: a cell on if {@code far}, or else a pixel. The map pans to keep it in sight. */
    public Point stepped(Point from, int dx, int dy, boolean far) {
        double cell = board.map().spaces().stream()
                .filter(space -> space.cell() != null)
                .mapToDouble(Space::size)
                .findFirst()
                .orElse(0);
        double length = !far ? 1 : cell > 0 ? cell * board.camera().scale() : UIScale.scale(16);
        Point2D to = board.camera().toMap(new Point2D.Double(from.x + dx * length, from.y + dy * length));
        Optional<Space> there = board.shapes().spaceAt(to).filter(space -> far && space.cell() != null);
        if (there.isPresent()) {
            to = board.shapes().seen(there.get().at());
        }
        board.reveal(board.camera().toScreen(new Rectangle2D.Double(to.getX() - 20, to.getY() - 20, 40, 40)));
        Point2D seen = board.camera().transform().transform(to, null);
        return new Point((int) Math.max(0, Math.min(board.getWidth() - 1, Math.round(seen.getX()))), (int)
                Math.max(0, Math.min(board.getHeight() - 1, Math.round(seen.getY()))));
    }
}
