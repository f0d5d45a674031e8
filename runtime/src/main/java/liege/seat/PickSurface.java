package liege.seat;

import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/** Part of a screen on which places and pieces lie, and can be pointed at. Points are in its own pixels. */
public interface PickSurface {
    Hit hitAt(Point point);

    /** The counter or card under a point, with its frame on this surface. */
    Optional<PieceSpot> spotAt(Point point);

    void light(Highlights now);

    Prompts prompts();

    /** Lets the person take one of the actions that fit what was hit, or run one of the further entries. */
    void choose(
            List<PartialAction> offers, Consumer<PartialAction> take, List<MenuEntry> further, Hit hit, Point where);

    /** Spreads out the stack that was hit and closes any other. Says whether there was one to spread. */
    default boolean fan(@Nullable Hit hit) {
        return false;
    }

    /** Opens or shuts the folded tray whose line was hit. Says whether there was one. */
    default boolean unfold(Hit hit) {
        return false;
    }

    /** Whether it holds places off the map. */
    default boolean isTray() {
        return false;
    }

    /** Whether it shows the viewer's own hand. */
    default boolean isHand() {
        return false;
    }
}
