package liege.table;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import liege.engine.View;
import liege.model.Pose;

/**
 * Where one counter or card is drawn.
 *
 * @param pieces those it stands for: one, several that look alike, or none for the top of a face-down pile
 * @param count the number on its corner, if more than one; with 0 the corner stays bare
 * @param pose how it is shown. The frame is that of the piece before it is turned
 */
public record PieceSpot(
        String place, List<View.Piece> pieces, PieceLook look, Rectangle2D frame, int count, Pose pose) {
    /** Upright, with the label, states and marks of its first piece. */
    public PieceSpot(String place, List<View.Piece> pieces, PieceLook look, Rectangle2D frame, int count) {
        this(
                place,
                pieces,
                look,
                frame,
                count,
                pieces.isEmpty() ? Pose.PLAIN : pieces.get(0).pose().turned(0));
    }

    /** Whether a point is on it, as it is turned. */
    public boolean covers(Point2D point) {
        return pose.angle() == 0 ? frame.contains(point) : turned(frame).contains(point);
    }

    /** An outline of it, turned as it is. */
    public Shape turned(Shape upright) {
        return pose.angle() == 0 ? upright : PosePainter.turn(pose, frame).createTransformedShape(upright);
    }

    /** A rectangle that holds all that painting it touches. */
    public Rectangle2D reach(PiecePainter painter) {
        return Surfaces.grown(painter.dressing().reach(look, pose, frame), count > 1 ? 12 : 0);
    }

    /** The same thing drawn elsewhere. */
    public PieceSpot at(Rectangle2D elsewhere) {
        return new PieceSpot(place, pieces, look, elsewhere, count, pose);
    }

    /** A curve that runs round it, so far outside its edge. */
    public RoundRectangle2D rim(double gap, PiecePainter painter) {
        return Surfaces.rounded(Surfaces.grown(frame, gap), frame.getWidth() * painter.roundness(look) + gap);
    }

    /** Paints it with its number and, if a rule has shown it to everybody, an eye. One that is invisible to others is faint. */
    public void paint(Graphics2D surface, PiecePainter painter) {
        if (pose.onlyFor() == null) {
            draw(surface, painter);
        } else {
            Graphics2D faint = (Graphics2D) surface.create();
            faint.setComposite(AlphaComposite.SrcOver.derive(0.5f));
            draw(faint, painter);
            faint.dispose();
        }
    }

    private void draw(Graphics2D surface, PiecePainter painter) {
        double side = Math.min(frame.getWidth(), frame.getHeight());
        if (side * Surfaces.scale(surface) < (look.owner() == null ? 3 : 7)) {
            Color colour = painter.colour(look.owner());
            painter.paintKept(surface, colour, frame, inside -> {
                inside.setColor(colour);
                inside.fill(frame);
            });
            return;
        }
        painter.dressing().paint(surface, look, pose, frame);
        // Only small counters come in thousands, and a kept corner can be a pixel off one that is painted over it.
        if (count > 1 && side * Surfaces.scale(surface) < 48 && painter.isRuleless()) {
            double unit = unit();
            painter.paintKept(surface, count, Surfaces.grown(pill(unit), unit / 8), this::paintCorner);
        } else {
            paintCorner(surface);
        }
    }

    /** Paints only the number or the eye, to bring it over a rim. */
    public void paintCorner(Graphics2D surface) {
        double unit = unit();
        if (count == 0
                || (count == 1 && (pieces.isEmpty() || !pieces.get(0).revealed()))
                || unit * Surfaces.scale(surface) < 1.5) {
            return;
        }
        Graphics2D g = Surfaces.smooth(surface);
        if (count > 1) {
            Rectangle2D pill = pill(unit);
            badge(g, Surfaces.rounded(pill, unit), unit);
            TextPainter.centred(g, "×" + count, pill.getCenterX(), pill.getCenterY(), unit * 1.3, true);
        } else {
            Rectangle2D eye =
                    Surfaces.around(frame.getMaxX() - unit * 0.8, frame.getMinY() + unit * 0.5, unit * 1.9, unit * 1.2);
            badge(g, new Ellipse2D.Double(eye.getX(), eye.getY(), eye.getWidth(), eye.getHeight()), unit);
            g.fill(Surfaces.rounded(Surfaces.around(eye.getCenterX(), eye.getCenterY(), unit * 0.7, unit * 0.7), unit));
        }
        g.dispose();
    }

    private double unit() {
        return Math.min(Math.min(frame.getWidth(), frame.getHeight()) * 0.17, 10);
    }

    private Rectangle2D pill(double unit) {
        double width = unit * (1.6 + 0.8 * String.valueOf(count).length());
        return Surfaces.around(frame.getMaxX() + unit * 0.6 - width / 2, frame.getMinY() + unit * 0.2, width, 2 * unit);
    }

    private static void badge(Graphics2D g, java.awt.Shape outline, double unit) {
        g.setColor(Colours.PAPER);
        g.fill(outline);
        g.setColor(Colours.INK);
        g.setStroke(Surfaces.line(unit / 9));
        g.draw(outline);
    }
}
