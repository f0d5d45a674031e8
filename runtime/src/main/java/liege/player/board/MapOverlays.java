package liege.player.board;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import liege.engine.Display;
import liege.model.Space;
import liege.table.Colours;
import liege.table.MapShapes;
import liege.table.PiecePainter;

/** Paints over a map the overlays that are switched on, and the route of the action that is pointed at. */
public final class MapOverlays {
    private static final Color WARNING = new Color(0xe5322d);

    private final BoardView board;
    private List<Display.Tint> tints = List.of();
    private List<String> route = List.of();

    MapOverlays(BoardView board) {
        this.board = board;
    }

    public void tint(List<Display.Tint> now) {
        tints = now;
        board.repaint();
    }

    public void route(List<String> spaces) {
        if (!spaces.equals(route)) {
            route = spaces;
            board.repaint();
        }
    }

    void paintTints(Graphics2D g) {
        float pixel = (float) HighlightPainter.pixel(g);
        for (Display.Tint tint : tints) {
            tint.spaces().stream()
                    .flatMap(id -> board.shapes().space(id).stream())
                    .map(space -> area(space, pixel))
                    .filter(area -> area.intersects(g.getClipBounds()))
                    .forEach(area -> paintTint(g, area, tint, board.kit.pieces(), pixel));
        }
    }

    /** A warning is told by its dashes as well as its colour. */
    public static void paintTint(Graphics2D g, Shape area, Display.Tint tint, PiecePainter pieces, float pixel) {
        if (tint.seat() == null) {
            float[] dashes = {5 * pixel, 3 * pixel};
            HighlightPainter.stroke(
                    g,
                    area,
                    new BasicStroke(3 * pixel, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0),
                    WARNING);
        } else {
            Color colour = pieces.colour(tint.seat());
            g.setColor(Colours.alpha(colour, 85));
            g.fill(area);
            g.setColor(colour);
            g.setStroke(new BasicStroke(1.5f * pixel));
            g.draw(area);
        }
    }

    /** A cell or an area is tinted itself; a point gets a disc that shows round its counters. */
    private Shape area(Space space, float pixel) {
        if (space.cell() != null || MapShapes.isArea(space)) {
            return board.shapes().outline(space);
        }
        Rectangle2D frame = board.shapes().frame(space);
        double radius = Math.max(frame.getWidth() * 0.85, 12 * pixel);
        return new Ellipse2D.Double(frame.getCenterX() - radius, frame.getCenterY() - radius, 2 * radius, 2 * radius);
    }

    void paintRoute(Graphics2D g) {
        List<Point2D> stops = route.stream()
                .flatMap(id -> board.shapes().space(id).stream())
                .map(space -> board.shapes().seen(space.at()))
                .toList();
        if (stops.size() < 2) {
            return;
        }
        float pixel = (float) HighlightPainter.pixel(g);
        Path2D path = new Path2D.Double();
        for (int stop = 1; stop < stops.size(); stop++) {
            Point2D from = stops.get(stop - 1);
            Point2D to = stops.get(stop);
            // The line starts clear of the counter that moves.
            double clear = stop == 1 ? 0.35 : 0;
            path.moveTo(
                    from.getX() + clear * (to.getX() - from.getX()), from.getY() + clear * (to.getY() - from.getY()));
            path.lineTo(to.getX(), to.getY());
            // The arrowhead stands between the spaces, where neither counters nor costs hide it.
            double angle = Math.atan2(to.getY() - from.getY(), to.getX() - from.getX());
            double x = 0.4 * from.getX() + 0.6 * to.getX();
            double y = 0.4 * from.getY() + 0.6 * to.getY();
            for (double barb : new double[] {angle - 0.6, angle + 0.6}) {
                path.append(
                        new Line2D.Double(x, y, x - 11 * pixel * Math.cos(barb), y - 11 * pixel * Math.sin(barb)),
                        false);
            }
        }
        g.setColor(Color.DARK_GRAY);
        g.setStroke(new BasicStroke(6.5f * pixel, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(path);
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke(3.5f * pixel, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(path);
    }
}
