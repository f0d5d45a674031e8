package liege.seat;

import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.engine.View;
import liege.table.PieceSpot;
import liege.table.Stack;
import org.jspecify.annotations.Nullable;

/** How pointing selects on the free table, and which menu belongs to what is pointed at. */
public final class FreeTablePicker {

    private final FreeTableSeat hand;
    private final Consumer<String> browse;
    private @Nullable PickSurface home;
    /** Whether the selection is a whole stack that was clicked open, so that a piece of its fan starts a new one. */
    private boolean opened;

    public FreeTablePicker(FreeTableSeat hand, Consumer<String> browse) {
        this.hand = hand;
        this.browse = browse;
    }

    /** The pieces that pointing takes: a whole stack on a map, but only one of a pile in a tray. */
    List<View.Piece> taken(PickSurface surface, Hit hit) {
        return surface instanceof MapSurface
                ? hit.pieces()
                : hit.pieces().stream().limit(1).toList();
    }

    public boolean isFixed(Hit hit) {
        return !hit.pieces().isEmpty()
                && hit.pieces().stream().allMatch(piece -> hand.trait(piece).fixed());
    }

    /** Makes sure that what is pointed at is selected. Whatever was selected with it stays so. */
    public void grasp(PickSurface surface, Hit hit) {
        List<String> handles = FreeTableSeat.handles(taken(surface, hit));
        if (handles.isEmpty() || !hand.selected().containsAll(handles) || (opened && isInFan(surface, hit))) {
            select(surface, handles);
        }
    }

    /** Selects what was hit, and fans a stack out or closes it. With {@code adding}, it joins or leaves the selection. */
    public void click(PickSurface surface, Hit hit, boolean adding) {
        boolean inFan = isInFan(surface, hit);
        if (adding && surface.equals(home) && !(opened && inFan)) {
            Set<String> now = new HashSet<>(hand.selected());
            List<String> fresh = FreeTableSeat.handles(hit.pieces()).stream()
                    .filter(handle -> !now.contains(handle))
                    .toList();
            if (fresh.isEmpty()) {
                FreeTableSeat.handles(hit.pieces()).forEach(now::remove);
            } else {
                now.addAll(surface instanceof MapSurface ? fresh : fresh.subList(0, 1));
            }
            select(surface, now);
        } else if (!surface.unfold(hit)) {
            select(surface, FreeTableSeat.handles(taken(surface, hit)));
            if (!inFan && !adding && surface instanceof MapSurface board) {
                opened = board.toggleFan(hit);
            }
        }
    }

    /** The command that a click at a point gives, if a piece has a button there. */
    public Optional<MenuEntry> button(PickSurface surface, Point at) {
        List<PieceSpot> under = surface.spotAt(at).stream().toList();
        if (surface instanceof MapSurface board && !under.isEmpty()) {
            Point2D onMap = board.toMap(at);
            under = board.arrangement().spots().stream()
                    .filter(spot -> spot.covers(onMap))
                    .map(spot -> spot.at(board.toSurface(spot.frame()).getBounds2D()))
                    .toList();
        }
        // A click goes through what is fixed, such as a frame that is laid over a button.
        for (int i = under.size() - 1;
                i >= 0 && hand.isLive() && !under.get(i).pieces().isEmpty();
                i--) {
            Optional<MenuEntry> found = button(surface, under.get(i), at);
            if (found.isPresent() || !hand.trait(under.get(i).pieces().get(0)).fixed()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<MenuEntry> button(PickSurface surface, PieceSpot spot, Point at) {
        View.Piece piece = spot.pieces().get(0);
        double scale =
                hand.kit.pieces().size(spot.look()).getWidth() / spot.frame().getWidth();
        Point2D within = AffineTransform.getRotateInstance(
                        -Math.toRadians(spot.pose().angle()))
                .transform(
                        new Point2D.Double(
                                (at.x - spot.frame().getCenterX()) * scale,
                                (at.y - spot.frame().getCenterY()) * scale),
                        null);
        return hand.trait(piece).commands().stream()
                .filter(command -> !piece.pose().workedOut().hidden().contains(command.id()))
                .filter(command -> Stream.ofNullable(command.script().button())
                        .anyMatch(area -> new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height())
                                .contains(within)))
                .findFirst()
                .map(command -> new CommandEntries(hand, surface.prompts()).of(piece, command));
    }

    /** Selects the stacks whose middles are in an area of a map. */
    public void enclose(MapSurface board, Rectangle2D area, boolean adding) {
        Set<String> now = new HashSet<>(adding && board.equals(home) ? hand.selected() : Set.of());
        board.fan(null);
        for (PieceSpot spot : board.arrangement().spots()) {
            if (area.contains(spot.frame().getCenterX(), spot.frame().getCenterY()) && !PileMenu.isPile(spot.place())) {
                board.arrangement().stack(spot).map(Stack::pieces).orElse(spot.pieces()).stream()
                        .filter(piece -> !hand.trait(piece).fixed())
                        .forEach(piece -> now.add(piece.handle()));
            }
        }
        select(board, now);
    }

    public void selectAll(PickSurface surface) {
        if (surface instanceof MapSurface board) {
            enclose(board, board.extent(), false);
        } else if (surface.isHand()) {
            select(
                    surface,
                    FreeTableSeat.handles(hand.place(hand.view().seat() + ".hand")
                            .map(View.Place::pieces)
                            .orElse(List.of())));
        }
    }

    public void select(@Nullable PickSurface surface, Collection<String> handles) {
        home = surface;
        opened = false;
        hand.select(handles);
    }

    /** The entries for the selection, which is at a point of a surface, and for the place or track there. {@code hold} picks it up. */
    public List<MenuEntry> orders(PickSurface surface, Hit hit, Point at, Runnable hold) {
        if (!hand.isLive()) {
            return List.of();
        }
        List<MenuEntry> orders = new ArrayList<>();
        List<View.Piece> pieces = hand.selection();
        List<MenuEntry> place =
                hit.place() == null ? List.of() : new PileMenu(hand, surface.prompts(), browse).of(hit.place());
        MenuEntry move = new MenuEntry("move", hand.say("Move"), "M", hold);
        if (PileMenu.isPile(hit.place())) {
            orders.addAll(place);
            orders.add(MenuEntry.GAP);
            if (!pieces.isEmpty()) {
                orders.add(MenuEntry.group(
                        "top-card",
                        hand.say("The top card"),
                        new PieceMenu(hand, surface.prompts(), pieces).all(List.of(move))));
            } else if (surface.spotAt(at).isPresent()) {
                orders.add(new MenuEntry("move", hand.say("Move the top card"), "M", move.run()));
            }
        } else if (!pieces.isEmpty()) {
            orders.addAll(new PieceMenu(hand, surface.prompts(), pieces).all(List.of(move)));
            if (!place.isEmpty() && hit.place() != null) {
                orders.add(MenuEntry.GAP);
                orders.add(MenuEntry.group("place", hand.kit.names().place(hit.place()), place));
            }
        } else {
            orders.addAll(place);
            if (surface instanceof MapSurface board) {
                TrackStep.at(board, at).ifPresent(step -> orders.addAll(step.orders(hand)));
                orders.add(new MenuEntry(
                        "ping",
                        hand.say("Point here"),
                        "",
                        () -> hand.point(board.map().id(), board.written(board.toMap(at)))));
            }
        }
        return MenuEntry.withDistinctKeys(orders, new HashSet<>());
    }

    private static boolean isInFan(PickSurface surface, Hit hit) {
        return surface instanceof MapSurface board
                && hit.pieces().size() == 1
                && board.arrangement()
                        .spread()
                        .filter(stack -> stack.pieces().containsAll(hit.pieces()))
                        .isPresent();
    }
}
