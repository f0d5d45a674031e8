package liege.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules ask to have drawn besides the pieces. It is part of a view.
 *
 * @param status short sentences on where the game stands
 * @param highlighted the handles of pieces to draw attention to, such as a force on the march
 * @param stage a contest that is going on
 * @param overlays what a player may switch on over the maps
 * @param withheld actions that the seat might look for and lacks
 */
public record Display(
        List<String> status,
        List<Mark> marks,
        List<String> highlighted,
        @Nullable Stage stage,
        List<Tint> overlays,
        List<Withheld> withheld) {
    public static final Display NONE = new Display(List.of(), List.of(), List.of(), null, List.of(), List.of());

    /** The same with other marks. */
    public Display marked(List<Mark> others) {
        return new Display(status, others, highlighted, stage, overlays, withheld);
    }

    /**
     * Some spaces of an overlay.
     *
     * @param overlay the name that it is switched on by, together with the other tints of that name
     * @param seat whose colour they take; null for a warning
     */
    public record Tint(String overlay, @Nullable String seat, List<String> spaces, String legend) {}

    /**
     * An action that is not on offer, and why.
     *
     * @param label the verb as people read it
     * @param card the {@link View.Piece#id} of the card in hand that it would use, if it takes one
     */
    public record Withheld(
            String verb, String label, @Nullable String card, String reason) {}

    /**
     * A sign on the map.
     *
     * @param towards set if it is on the connection to this space
     * @param symbol a character or two; empty if the mark says that the seat holds the space
     */
    public record Mark(
            String space,
            @Nullable String towards,
            @Nullable String seat,
            String symbol,
            String text) {}

    /** A contest at a space, such as a battle. */
    public record Stage(String title, String space, List<Side> sides) {}

    /** One side of a stage, with its counters and the cards that it has played. */
    public record Side(String seat, String text, List<View.Piece> pieces) {}
}
