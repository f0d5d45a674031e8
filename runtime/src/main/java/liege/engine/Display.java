package liege.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules ask to have drawn besides the pieces. It is part of a view.
 *
 * @param status short sentences on where the game stands
 * @param highlighted the handles of pieces to draw attention to, such as a force on the march
 * @param stage a contest that is going on
 */
public record Display(
        List<String> status,
        List<Mark> marks,
        List<String> highlighted,
        @Nullable Stage stage) {
    public static final Display NONE = new Display(List.of(), List.of(), List.of(), null);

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
