package liege.player.board;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Timer;
import liege.engine.View;
import liege.seat.Highlights;
import liege.table.Arrangement;
import liege.table.PieceSpot;
import liege.table.Stack;
import liege.table.TileCache;
import org.jspecify.annotations.Nullable;

/** Paints what lies still on a board. A free table may have thousands of pieces, so their picture is kept between frames. */
final class StillPieces {
    private static final int CROWD = 500;

    /** Runs from each step of a zoom. Meanwhile a crowded table's last picture is stretched. */
    private final Timer zooming;

    private final BoardView board;
    private final TileCache tiles = new TileCache();
    private List<Object> rimmedFor = List.of();
    private List<PieceSpot> rimmed = List.of();

    /** What the kept picture shows, and how often all of it has had to go. */
    private @Nullable Arrangement drawn;

    private Set<String> drawnWithout = Set.of();
    private List<String> drawnMove = List.of();
    private int redrawn;

    StillPieces(BoardView board) {
        this.board = board;
        zooming = new Timer(120, event -> board.sharpen());
    }

    void startZoom() {
        if (board.byHand && board.spots().size() > CROWD) {
            zooming.restart();
        }
    }

    void endZoom() {
        zooming.stop();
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
            forgetChanges(shown, glide.carried(), lastMove);
            List<Object> edition =
                    Arrays.asList(redrawn, lights.lifted(), board.kit.art().edition());
            tiles.draw(g, edition, board.camera().visible(), drawing);
        }
    }

    /** Has only those squares of the picture drawn anew in which something has changed, where that can be told. */
    private void forgetChanges(Arrangement shown, Set<String> carried, List<String> lastMove) {
        Arrangement earlier = drawn;
        if (shown.equals(earlier) && carried.equals(drawnWithout) && lastMove.equals(drawnMove)) {
            return;
        }
        Optional<List<Rectangle2D>> changes = earlier == null
                ? Optional.empty()
                : shown.equals(earlier) ? Optional.of(List.of()) : shown.changesSince(earlier);
        if (changes.isEmpty()) {
            redrawn++;
        } else {
            List<Rectangle2D> areas = new ArrayList<>(changes.get());
            areas.addAll(board.frames(Stream.concat(lastMove.stream(), drawnMove.stream())));
            for (PieceSpot spot : carried.equals(drawnWithout) ? List.<PieceSpot>of() : shown.spots()) {
                if (spot.pieces().stream()
                        .map(View.Piece::handle)
                        .anyMatch(handle -> carried.contains(handle) || drawnWithout.contains(handle))) {
                    areas.add(spot.reach(board.kit.pieces()));
                }
            }
            tiles.forget(areas);
        }
        drawn = shown;
        drawnWithout = Set.copyOf(carried);
        drawnMove = lastMove;
    }

    /** Whether a zoom is under way, and there is a picture of these very pieces to stretch. */
    boolean canPaintRoughly() {
        return zooming.isRunning() && !tiles.isEmpty() && board.arrangement().equals(drawn);
    }

    void paintRoughly(Graphics2D g) {
        tiles.stretch(g);
    }

    /** A stack has one rim, on its top piece, if any of its pieces is selected. */
    void paintSelection(Graphics2D g, List<PieceSpot> lying) {
        Set<String> selected = board.selected;
        List<Object> wanted = List.of(board.arrangement(), selected);
        if (!wanted.equals(rimmedFor)) {
            rimmedFor = wanted;
            Set<String> places = new HashSet<>();
            for (View.Place place : selected.isEmpty()
                    ? List.<View.Place>of()
                    : Objects.requireNonNull(board.view).places()) {
                for (View.Piece piece : place.pieces()) {
                    if (selected.contains(piece.handle())) {
                        places.add(place.id());
                    }
                }
            }
            rimmed = places.isEmpty()
                    ? List.of()
                    : lying.stream()
                            .filter(spot -> places.contains(spot.place()) && hasRim(spot, selected))
                            .toList();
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
