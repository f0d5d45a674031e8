package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.stream.Stream;
import liege.model.Layout;
import liege.seat.Highlights;
import liege.seat.Hit;
import liege.table.Colours;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import liege.table.TextPainter;

/** Paints the rims, dots and notes that point things out. */
public final class HighlightPainter {
    static final Color HIGHLIGHT = new Color(0xff4fd0);
    private static final Color EDGE = new Color(0xb0202020, true);

    private HighlightPainter() {}

    /** Rims a piece: heavily if it is picked, in dashes if it is a target, and thinly if it could be picked. */
    static void rim(Highlights lights, Graphics2D g, PieceSpot spot, PiecePainter painter) {
        float unit = (float)
                Math.max(1.7 * Math.max(1, pixel(g)), Math.min(spot.frame().getWidth(), 64) / 32);
        if (spot.pieces().stream().anyMatch(piece -> lights.highlighted().contains(piece.handle()))) {
            stroke(
                    g,
                    spot.rim(lights.isLit(spot) ? unit * 1.7 : unit * 0.7, painter),
                    new BasicStroke(unit * 1.3f),
                    HIGHLIGHT);
            spot.paintCorner(g);
        }
        Hit hit = new Hit(spot.place(), spot.pieces(), null);
        if (lights.picks().stream().anyMatch(hit::sameAs)) {
            stroke(g, spot.rim(unit / 2, painter), new BasicStroke(unit * 2.2f), Color.WHITE);
        } else if (lights.isLit(spot)) {
            float[] dashes = lights.picks().isEmpty() ? null : new float[] {unit * 4, unit * 3};
            float width = lights.picks().isEmpty() ? unit * 1.1f : unit * 1.5f;
            stroke(
                    g,
                    spot.rim(unit / 3, painter),
                    new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0),
                    Highlights.LIT);
        } else {
            return;
        }
        if (!lights.isLifted(spot)) {
            spot.paintCorner(g);
        }
    }

    /** Writes the note of a lit piece on its lower edge. */
    static void note(Highlights lights, Graphics2D g, PieceSpot spot) {
        spot.pieces().stream()
                .flatMap(piece -> Stream.ofNullable(lights.notes().get(piece.handle())))
                .limit(1)
                .forEach(note -> tag(
                        g,
                        note,
                        spot.frame().getCenterX(),
                        spot.frame().getMaxY() + UIScale.scale(6) * pixel(g),
                        spot.frame().getWidth() * 1.15));
    }

    /** Writes a note at the same size at any zoom, unless that would be wider than there is room for. */
    public static void tag(Graphics2D g, String note, double x, double y, double widest) {
        double size = UIScale.scale(11.5f) * pixel(g);
        Rectangle2D text =
                new Rectangle2D.Double(0, 0, Math.min(widest, size * (0.9 + 0.58 * note.length())), size * 1.4);
        text.setFrame(x - text.getWidth() / 2, y - text.getHeight() / 2, text.getWidth(), text.getHeight());
        RoundRectangle2D pill =
                new RoundRectangle2D.Double(text.getX(), text.getY(), text.getWidth(), text.getHeight(), size, size);
        g.setColor(Highlights.LIT);
        g.fill(pill);
        g.setColor(Colours.inkOn(Highlights.LIT));
        g.setStroke(new BasicStroke((float) size / 12));
        g.draw(pill);
        TextPainter.fitted(g, note, text, size, true, Layout.Align.CENTER);
    }

    /** The size of one of the window's pixels, in the units being drawn in. */
    static double pixel(Graphics2D g) {
        return g.getDeviceConfiguration().getDefaultTransform().getScaleX()
                / g.getTransform().getScaleX();
    }

    /** Marks an empty place as a target. */
    public static void dot(Graphics2D g, Rectangle2D place) {
        double size = Math.min(20, Math.min(place.getWidth(), place.getHeight()) * 0.26);
        Ellipse2D dot = new Ellipse2D.Double(place.getCenterX() - size / 2, place.getCenterY() - size / 2, size, size);
        g.setColor(Highlights.LIT);
        g.fill(dot);
        g.setColor(EDGE);
        g.setStroke(new BasicStroke((float) size / 12));
        g.draw(dot);
    }

    static void outline(Graphics2D g, java.awt.Shape place, double width) {
        stroke(g, place, new BasicStroke((float) width), Highlights.LIT);
    }

    /** A dark edge keeps a mark visible on ground of any colour. */
    public static void stroke(Graphics2D g, java.awt.Shape shape, BasicStroke pen, Color colour) {
        g.setColor(EDGE);
        g.setStroke(new BasicStroke(
                pen.getLineWidth() * 1.25f + 0.8f, pen.getEndCap(), pen.getLineJoin(), 4, pen.getDashArray(), 0));
        g.draw(shape);
        g.setColor(colour);
        g.setStroke(pen);
        g.draw(shape);
    }
}
