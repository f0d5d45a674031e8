package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import javax.swing.Timer;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.model.Point;
import liege.text.Words;

/** Paints the seats' pings and lines of sight on a board. A new ping draws the eye with a few shrinking rings. */
final class BoardPointers {
    private static final Words WORDS = Words.of(BoardPointers.class);
    private static final int PULSE = 20;
    private static final int PULSES = 3;

    private final BoardView board;
    private final Timer frames = new Timer(30, event -> advance());
    private List<Tabletop.Pointer> pointers = List.of();
    private int newest;
    private int framesLeft;

    BoardPointers(BoardView board) {
        this.board = board;
    }

    void show(View view) {
        Tabletop table = view.table();
        pointers = table == null
                ? List.of()
                : table.pointers().stream()
                        .filter(each -> each.map().equals(board.map().id()))
                        .toList();
        int latest = pointers.stream().mapToInt(Tabletop.Pointer::number).max().orElse(0);
        if (latest > newest) {
            framesLeft = PULSE * PULSES;
            frames.restart();
        }
        newest = latest;
    }

    private void advance() {
        if (--framesLeft <= 0 || pointers.stream().noneMatch(each -> each.number() == newest && each.to() == null)) {
            framesLeft = 0;
            frames.stop();
        }
        board.repaint();
    }

    /** In the board's own pixels. */
    void paint(Graphics2D g) {
        BasicStroke pen = new BasicStroke(UIScale.scale(3.5f));
        for (Tabletop.Pointer pointer : pointers) {
            Color colour = board.kit.pieces().colour(pointer.seat());
            Point2D from = onScreen(pointer.from());
            Point far = pointer.to();
            Point2D to = far == null ? from : onScreen(far);
            double pulse = pointer.number() == newest ? (double) (framesLeft % PULSE) / PULSE : 0;
            double radius = UIScale.scale(far == null ? 16 + 60 * (float) pulse : 5f);
            if (far != null) {
                HighlightPainter.stroke(g, new Line2D.Double(from, to), pen, colour);
            }
            HighlightPainter.stroke(
                    g,
                    new Ellipse2D.Double(to.getX() - radius, to.getY() - radius, 2 * radius, 2 * radius),
                    pen,
                    colour);
            String seat = board.kit.names().seat(pointer.seat());
            HighlightPainter.tag(
                    g,
                    far == null ? seat : seat + ": " + WORDS.say("Range {0}", pointer.range()),
                    (from.getX() + to.getX()) / 2,
                    (from.getY() + to.getY()) / 2 - UIScale.scale(far == null ? 30 : 14),
                    UIScale.scale(260));
        }
    }

    private Point2D onScreen(Point point) {
        return board.camera().transform().transform(board.shapes().seen(point), null);
    }
}
