package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.Area;
import liege.model.Box;
import liege.model.Grid;
import liege.model.Layout;
import liege.model.Space;
import liege.model.Track;

/** Paints what stands around the spaces: a square grid's coordinates, boxes and tracks. */
final class Margins {
    /** The height of the strip that a box keeps for its name. */
    static final double TITLE = 22;

    private static final Pattern COORDINATES = Pattern.compile("(\\p{L}+)(\\d+)");
    private static final int MOST_STEPS = 500;

    private final MapShapes shapes;
    private final Color ink;
    private final Color panel;

    Margins(MapShapes shapes, Color ground) {
        this.shapes = shapes;
        ink = Colours.inkOn(ground);
        panel = Colours.mix(ground, Color.WHITE, Colours.isDark(ground) ? 0.12 : 0.5);
    }

    /** Whether the letters and numbers along the edges name this cell, so that it need not carry its id. */
    static boolean names(Space cell) {
        return cell.shape() == liege.model.Shape.SQUARE
                && COORDINATES.matcher(cell.id()).matches();
    }

    void coordinates(Graphics2D g, List<Space> visibleCells) {
        Grid grid = shapes.map().grid();
        if (grid == null || grid.size() * 0.2 * Canvas.scale(g) < SpacePainter.SMALLEST_TEXT) {
            return;
        }
        Rectangle2D board = Canvas.grown(
                shapes.frame(new Area(
                        grid.at().x(), grid.at().y(), grid.columns() * grid.size(), grid.rows() * grid.size())),
                grid.size() * 0.21);
        Map<String, Double> columns = new HashMap<>();
        Map<String, Double> rows = new HashMap<>();
        for (Space cell : visibleCells) {
            Matcher id = COORDINATES.matcher(cell.id());
            if (names(cell) && id.matches()) {
                columns.put(id.group(1), shapes.seen(cell.at()).getX());
                rows.put(id.group(2), shapes.seen(cell.at()).getY());
            }
        }
        double size = grid.size() * 0.2;
        g.setColor(Colours.alpha(ink, 200));
        columns.forEach((letters, x) -> {
            Lettering.centred(g, letters, x, board.getMinY(), size, true);
            Lettering.centred(g, letters, x, board.getMaxY(), size, true);
        });
        rows.forEach((number, y) -> {
            Lettering.centred(g, number, board.getMinX(), y, size, true);
            Lettering.centred(g, number, board.getMaxX(), y, size, true);
        });
    }

    void box(Graphics2D g, Box box) {
        Rectangle2D frame = shapes.frame(box.area());
        panel(g, frame);
        title(g, box.name(), frame.getX() + 8, frame.getY() + 3, frame.getWidth() - 16);
    }

    void track(Graphics2D g, Track track) {
        Rectangle2D frame = shapes.frame(track.area());
        panel(g, frame);
        title(g, track.name(), frame.getX(), frame.getY() - TITLE + 2, Math.max(frame.getWidth(), 90));
        long steps = (long) track.max() - track.min() + 1;
        for (int i = 0; i < steps && steps <= MOST_STEPS; i++) {
            Rectangle2D step = shapes.step(track, track.min() + i);
            if (i > 0) {
                boolean across = frame.getWidth() >= frame.getHeight();
                g.setColor(Colours.alpha(ink, 90));
                g.setStroke(Canvas.line(1));
                g.draw(new Line2D.Double(
                        step.getX(),
                        step.getY(),
                        across ? step.getX() : step.getMaxX(),
                        across ? step.getMaxY() : step.getY()));
            }
            if (Math.min(14, step.getWidth() / 2) * Canvas.scale(g) >= SpacePainter.SMALLEST_TEXT) {
                String label = i < track.labels().size() ? track.labels().get(i) : String.valueOf(track.min() + i);
                g.setColor(ink);
                Lettering.fitted(g, label, Canvas.grown(step, -3), 14, false, Layout.Align.CENTER);
            }
        }
    }

    private void panel(Graphics2D g, Rectangle2D frame) {
        g.setColor(panel);
        g.fill(Canvas.rounded(frame, 6));
        g.setColor(Colours.alpha(ink, 130));
        g.setStroke(Canvas.line(1.5));
        g.draw(Canvas.rounded(frame, 6));
    }

    private void title(Graphics2D g, String name, double x, double y, double width) {
        if (13 * Canvas.scale(g) >= SpacePainter.SMALLEST_TEXT) {
            g.setColor(ink);
            Lettering.fitted(g, name, new Rectangle2D.Double(x, y, width, TITLE - 4), 13, true, Layout.Align.LEFT);
        }
    }
}
