package liege.player.board;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import liege.engine.View;
import liege.seat.RecentEvents;
import org.jspecify.annotations.Nullable;

/** Keeps a board's camera on what is happening. */
record ActionFollower(BoardView board) {
    /**
     * Brings the action into view: a force on the march or a battle with what is lit around it, or else something of what
     * is lit, or else the last move. It comes close enough to read only as a march or a battle begins.
     */
    void follow(@Nullable View before, View view, List<String> lastMove) {
        List<Rectangle2D> scene = board.frames(RecentEvents.scene(view).stream());
        List<Rectangle2D> lit = board.litFrames();
        double space = BoardView.smallestSpace(board.map());

        boolean begins = before == null
                || RecentEvents.scene(before).isEmpty()
                || (before.display().stage() == null && view.display().stage() != null);
        List<Rectangle2D> wanted = !scene.isEmpty()
                ? Stream.concat(scene.stream(), lit.stream()).toList()
                : lit.isEmpty()
                        ? board.frames(lastMove.stream().filter(board::isSpace))
                        : lit.stream().anyMatch(board.camera().visible()::contains) ? List.of() : lit;
        double least = !scene.isEmpty() && begins && board.isTooSmall() ? board.readable() : 0;
        wanted.stream()
                .reduce(Rectangle2D::createUnion)
                .ifPresent(area -> board.camera()
                        .show(
                                new Rectangle2D.Double(
                                        area.getX() - space,
                                        area.getY() - space,
                                        area.getWidth() + 2 * space,
                                        area.getHeight() + 2 * space),
                                least));
    }
}
