package liege.player.board;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import liege.engine.View;
import liege.seat.Highlights;
import liege.table.Arrangement;
import liege.table.PieceSpot;
import liege.table.Stack;
import liege.table.TileCache;

/** Paints what lies still on a board. A free table may have thousands of pieces, so their picture is kept between frames. */
final class StillPieces {
    private final BoardView board;
    private final TileCache tiles = new TileCache();
    private List<Object> rimmedFor = List.of();
    private List<PieceSpot> rimmed = List.of();

    StillPieces(BoardView board) {
        this.board = board;
    }

    /** Paints the ground, the marks of the last move, and all the pieces that are not on their way. */
    void paint(Graphics2D g, MoveAnimation glide, List<String> lastMove) {
        Arrangement shown = board.arrangement();
        View view = Objects.requireNonNull(board.view);
        Highlights lights = board.lights;
        float pixel = (float) Math.max(1, HighlightPainter.pixel(g));
        Consumer<Graphics2D> drawing = inside -> {
            shown.paintGround(inside);
            new BoardHighlights(lights, board.shapes(), board.kit.pieces())
                    .paintUnder(inside, lastMove, view.display().stage(), pixel);
            shown.paintPieces(inside, spot -> !glide.carries(spot) && !lights.isLifted(spot));
        };
        if (view.table() == null) {
            drawing.accept(g);
        } else {
            List<Object> edition = Arrays.asList(
                    shown, glide.carried(), lights.lifted(), board.kit.art().edition());
            tiles.draw(g, edition, board.camera().visible(), drawing);
        }
    }

    /** A stack has one rim, on its top piece, if any of its pieces is selected. */
    void paintSelection(Graphics2D g, List<PieceSpot> lying) {
        Set<String> selected = board.selected;
        List<Object> wanted = List.of(board.arrangement(), selected);
        if (!wanted.equals(rimmedFor)) {
            rimmedFor = wanted;
            rimmed = selected.isEmpty()
                    ? List.of()
                    : lying.stream().filter(spot -> hasRim(spot, selected)).toList();
        }
        Rectangle2D clip = g.getClipBounds();
        double margin = 12 + 8 / board.camera().scale();
        for (PieceSpot spot : rimmed) {
            Rectangle2D frame = spot.turned(spot.frame()).getBounds2D();
            if (clip.intersects(
                    frame.getX() - margin,
                    frame.getY() - margin,
                    frame.getWidth() + 2 * margin,
                    frame.getHeight() + 2 * margin)) {
                board.paintSelected(g, spot);
            }
        }
    }

    private boolean hasRim(PieceSpot spot, Set<String> selected) {
        List<View.Piece> pieces =
                board.arrangement().stack(spot).map(Stack::pieces).orElse(spot.pieces());
        return pieces.stream().anyMatch(piece -> selected.contains(piece.handle()))
                && spot.pieces().contains(pieces.get(pieces.size() - 1));
    }
}
