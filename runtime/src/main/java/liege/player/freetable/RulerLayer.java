package liege.player.freetable;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import liege.player.board.BoardTargets;
import liege.player.board.BoardView;
import liege.player.board.HighlightPainter;
import liege.player.board.PieceSurface;
import liege.seat.FreeTableSeat;
import liege.seat.Highlights;
import liege.seat.MapDistances;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Lies over the whole table, and shows what is stretched across a map: the rubber band or the ruler. */
public final class RulerLayer extends JComponent {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(RulerLayer.class);

    private final transient MapDistances distances;
    private @Nullable BoardView board;
    private transient Point2D from = new Point2D.Double();
    private transient Point2D to = from;
    private boolean ruler;

    RulerLayer(MapDistances distances) {
        this.distances = distances;
        setName("marking");
    }

    void begin(BoardView on, Point at, boolean asRuler) {
        board = on;
        ruler = asRuler;
        from = on.camera().toMap(at);
        stretch(at);
    }

    void stretch(Point at) {
        if (board != null) {
            to = board.camera().toMap(at);
            board.repaint();
            repaint(SwingUtilities.convertRectangle(board, board.getVisibleRect(), this));
        }
    }

    /** Moves the far end by the keyboard. */
    void step(int dx, int dy, boolean far) {
        if (board != null) {
            Point2D end = board.camera().transform().transform(to, null);
            stretch(new BoardTargets(board)
                    .stepped(new Point((int) Math.round(end.getX()), (int) Math.round(end.getY())), dx, dy, far));
        }
    }

    void end() {
        if (board != null) {
            board = null;
            repaint();
        }
    }

    /** Shows everybody its line, or its point if it has no length. */
    void share(FreeTableSeat hand) {
        if (board != null && from.equals(to)) {
            hand.point(board.map().id(), board.written(from));
        } else if (board != null) {
            hand.point(board.map().id(), board.written(from), board.written(to));
        }
    }

    boolean isOn(PieceSurface surface) {
        return surface.equals(board);
    }

    /** What the band encloses, in map units. */
    Rectangle2D band() {
        Rectangle2D band = new Rectangle2D.Double();
        band.setFrameFromDiagonal(from, to);
        return band;
    }

    /** What the ruler reads. */
    public String reading() {
        String units = WORDS.say("{0} units", Math.round(from.distance(to)));
        return board == null
                ? ""
                : distances
                        .steps(board.map(), board.written(from), board.written(to))
                        .map(steps -> steps + " · " + units)
                        .orElse(units);
    }

    @Override
    public boolean contains(int x, int y) {
        return false;
    }

    @Override
    protected void paintComponent(Graphics surface) {
        if (board == null || !board.isShowing()) {
            return;
        }
        Graphics2D g = Widgets.smooth(surface);
        Point corner = SwingUtilities.convertPoint(board, 0, 0, this);
        g.translate(corner.x, corner.y);
        g.clip(board.getVisibleRect());
        if (ruler) {
            Point2D start = board.camera().transform().transform(from, null);
            Point2D end = board.camera().transform().transform(to, null);
            HighlightPainter.stroke(
                    g, new Line2D.Double(start, end), new BasicStroke(UIScale.scale(2.5f)), Highlights.LIT);
            int side = UIScale.scale(40);
            for (Point2D point : List.of(start, end)) {
                HighlightPainter.dot(
                        g, new Rectangle2D.Double(point.getX() - side / 2.0, point.getY() - side / 2.0, side, side));
            }
            double x = Math.max(2 * side, Math.min(board.getWidth() - 2 * side, end.getX()));
            HighlightPainter.tag(g, reading(), x, Math.max(side / 2.0, end.getY() - side / 2.0), side * 8);
        } else {
            Rectangle2D band = board.camera().toScreen(band());
            g.setColor(Colours.alpha(PieceSurface.SELECTED, 45));
            g.fill(band);
            HighlightPainter.stroke(g, band, new BasicStroke(UIScale.scale(1f)), PieceSurface.SELECTED);
        }
        g.dispose();
    }
}
