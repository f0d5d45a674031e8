package liege.web.page;

import java.util.List;
import java.util.Map;
import liege.engine.Display;
import liege.engine.LineDetail;
import liege.engine.Result;
import liege.engine.View;
import liege.seat.PickTree;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows of one view, laid out and put into words. {@code scene.d.ts} spells the same for the page.
 *
 * @param pieces by handle
 * @param lastMove the spaces of the last move
 * @param focus the spaces where the rules say that the action is
 * @param results the lines with rolls that the viewer has yet to see
 * @param reveal the newest line that showed pieces, since the view before
 */
record Scene(
        int at,
        List<String> toAct,
        @Nullable String prompt,
        @Nullable Result result,
        boolean turned,
        Map<String, Piece> pieces,
        Map<String, Place> places,
        List<String> trays,
        Map<String, MapScene> maps,
        List<Tally> tallies,
        List<String> status,
        List<String> highlighted,
        @Nullable Stage stage,
        List<Display.Tint> overlays,
        List<Display.Withheld> withheld,
        List<String> lastMove,
        List<String> focus,
        List<Line> results,
        @Nullable Line reveal,
        PickTree.Offers offers,
        @Nullable FreeTableScene table) {

    /**
     * A picture of a piece, in the piece's own units.
     *
     * @param reach what the picture covers, since marks stick out
     */
    record Face(String query, double width, double height, List<Double> reach, double radius, boolean card) {}

    /** One that is {@code pressable} has a button somewhere on it. */
    record Piece(
            String handle,
            String id,
            @Nullable String kind,
            @Nullable String owner,
            String place,
            String name,
            Face face,
            boolean fixed,
            boolean pressable) {}

    /** Like pieces that lie together, the top one first; or, with none, so many backs. */
    record Pile(List<String> pieces, @Nullable Face back, int count) {}

    record Place(String name, View.Role role, @Nullable String owner, boolean screened, int count, List<Pile> piles) {}

    /**
     * A track or a number that the rules keep.
     *
     * @param values by seat, or under an empty text if it is nobody's
     * @param track set if a marker shows it
     */
    record Tally(
            String name,
            Map<String, String> values,
            @Nullable String track) {}

    record Stage(String title, String space, List<Side> sides) {}

    record Side(String seat, String text, List<Piece> pieces) {}

    record Line(int step, String text, List<String> spaces, List<Piece> shown, List<Face> cards, LineDetail detail) {}
}
