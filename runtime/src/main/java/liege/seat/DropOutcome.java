package liege.seat;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import liege.graph.Landings;
import liege.model.GameMap;
import liege.model.Table;
import liege.model.Trait;
import liege.table.PieceLook;
import liege.table.Stack;
import org.jspecify.annotations.Nullable;

/**
 * What letting go of a cargo would do.
 *
 * @param over the part of the screen that takes it
 * @param outline of where it would land, in the coordinates of {@code over}
 * @param note names that place, and how far it is
 */
public record DropOutcome<T>(
        String action, T over, @Nullable Shape outline, String note) {

    /**
     * A drop on a map.
     *
     * @param centre where the middle of the piece is on the board
     */
    public static <T extends MapSurface> DropOutcome<T> onMap(
            FreeTableSeat hand,
            DraggedPieces cargo,
            T board,
            Point2D centre,
            boolean snap,
            boolean down,
            MapDistances distances) {
        GameMap map = board.map();
        Point2D seen = board.toMap(centre);
        liege.model.Point free = board.written(seen);
        liege.model.Point point = new liege.model.Point(
                Math.round(Math.max(0, Math.min(map.width(), free.x()))),
                Math.round(Math.max(0, Math.min(map.height(), free.y()))));
        boolean snaps = snap || cargo.isNew() || down;
        Landings.Landing landing = hand.landings.drop(map.id(), point, snaps);
        Rectangle2D size = board.arrangement().size(cargo.held().look());
        Shape outline = null;
        if (landing.at() == null) {
            outline = board.shapes()
                    .outline(landing.place())
                    .orElse(board.arrangement().piles().get(landing.place()));
        } else {
            Optional<Stack> joined = snap ? joined(hand, cargo, board, seen, size) : Optional.empty();
            if (joined.isPresent() || !landing.at().equals(point)) {
                Point2D middle = joined.map(Stack::centre).orElse(board.shapes().seen(landing.at()));
                point = board.written(middle);
                outline = new Rectangle2D.Double(
                        middle.getX() - size.getWidth() * 0.6,
                        middle.getY() - size.getHeight() * 0.6,
                        size.getWidth() * 1.2,
                        size.getHeight() * 1.2);
            }
        }
        String where = FreeTableSeat.named(point) + " " + map.id();
        PieceLook look = cargo.held().look();
        String action = cargo.isNew()
                ? "place " + look.kind() + " " + where + (look.owner() == null ? "" : " " + look.owner())
                : (down ? "lay " : snap ? "drag " : "put ") + cargo.pieces() + " " + where;
        List<String> notes = new ArrayList<>();
        if (!landing.place().endsWith(Table.GROUND)) {
            notes.add(hand.kit.names().place(landing.place()));
        }
        if (board.equals(cargo.from()) && cargo.origin() != null) {
            distances.steps(map, cargo.origin(), point).ifPresent(notes::add);
        }
        if (down && !cargo.isNew()) {
            notes.add(hand.say("face down"));
        }
        return new DropOutcome<>(
                action, board, outline == null ? null : board.toSurface(outline), String.join(" · ", notes));
    }

    /** A drop into a place beside the table, at the bottom of it if {@code under}. */
    public static <T> DropOutcome<T> into(
            FreeTableSeat hand, DraggedPieces cargo, String place, T over, Shape outline, boolean under) {
        String name = hand.kit.names().place(place);
        return place.endsWith(".out")
                ? new DropOutcome<>("delete " + cargo.pieces(), over, outline, name)
                : new DropOutcome<>(
                        (under ? "tuck " : "send ") + cargo.pieces() + " " + place,
                        over,
                        outline,
                        under ? hand.say("{0}, at the bottom", name) : name);
    }

    /** Where nothing snaps, a piece that is dropped well onto a stack of its own layer joins it. */
    private static Optional<Stack> joined(
            FreeTableSeat hand, DraggedPieces cargo, MapSurface board, Point2D at, Rectangle2D size) {
        Trait trait = hand.kit.pieces().trait(cargo.held().look().kind());
        return board.arrangement()
                .spotAt(at)
                .flatMap(board.arrangement()::stack)
                .filter(stack -> stack.centre().distance(at) < Math.min(size.getWidth(), size.getHeight()) * 0.35)
                .filter(stack -> trait.stacks()
                        && stack.pieces().stream()
                                .allMatch(piece -> !cargo.holds(piece)
                                        && hand.trait(piece).stacks()
                                        && !hand.trait(piece).fixed()
                                        && hand.trait(piece).layer() == trait.layer()));
    }
}
