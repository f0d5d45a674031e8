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
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Layout;
import liege.model.MapStyle;
import liege.model.Space;
import liege.model.Track;
import org.jspecify.annotations.Nullable;

/** Paints what stands around the spaces: a square grid's coordinates, boxes, tracks, inscriptions and the legend. */
final class MarginPainter {
    private static final Pattern COORDINATES = Pattern.compile("(\\p{L}+)(\\d+)");
    private static final int MOST_STEPS = 500;

    private final MapShapes shapes;
    private final Color ink;
    private final Color panel;
    private final double lettering;

    MarginPainter(MapShapes shapes, Color ground) {
        this.shapes = shapes;
        lettering = shapes.map().style().lettering();
        ink = Colours.inkOn(ground);
        panel = Colours.mix(ground, Color.WHITE, Colours.isDark(ground) ? 0.12 : 0.5);
    }

    /** Whether the letters and numbers along the edges name this cell, so that it need not carry its id. */
    static boolean names(GameMap map, Space cell) {
        return map.gridOf(cell)
                        .filter(grid -> grid.id().isEmpty()
                                && grid.spacing() == null
                                && grid.naming().isEmpty()
                                && grid.labels().isEmpty())
                        .isPresent()
                && cell.shape() == liege.model.Shape.SQUARE
                && COORDINATES.matcher(cell.id()).matches();
    }

    void coordinates(Graphics2D g, List<Space> visibleCells) {
        Grid grid = shapes.map().grid();
        if (grid == null || grid.size() * 0.2 * Surfaces.scale(g) < SpacePainter.SMALLEST_TEXT) {
            return;
        }
        Rectangle2D board = Surfaces.grown(
                shapes.frame(new Area(
                        grid.at().x(), grid.at().y(), grid.columns() * grid.size(), grid.rows() * grid.size())),
                grid.size() * 0.21);
        Map<String, Double> columns = new HashMap<>();
        Map<String, Double> rows = new HashMap<>();
        for (Space cell : visibleCells) {
            Matcher id = COORDINATES.matcher(cell.id());
            if (names(shapes.map(), cell) && id.matches()) {
                boolean rowFirst = grid.numbering().rowFirst();
                columns.put(id.group(rowFirst ? 2 : 1), shapes.seen(cell.at()).getX());
                rows.put(id.group(rowFirst ? 1 : 2), shapes.seen(cell.at()).getY());
            }
        }
        double size = grid.size() * 0.2;
        g.setColor(Colours.alpha(ink, 200));
        columns.forEach((letters, x) -> {
            TextPainter.centred(g, letters, x, board.getMinY(), size, true);
            TextPainter.centred(g, letters, x, board.getMaxY(), size, true);
        });
        rows.forEach((number, y) -> {
            TextPainter.centred(g, number, board.getMinX(), y, size, true);
            TextPainter.centred(g, number, board.getMaxX(), y, size, true);
        });
    }

    void box(Graphics2D g, Box box) {
        titled(g, shapes.frame(box.area()), box.name(), box.color());
    }

    void legend(Graphics2D g, MapStyle.Legend legend, LegendPainter entries) {
        Rectangle2D frame = shapes.frame(legend.area());
        titled(g, frame, legend.name(), null);
        Rectangle2D room = Surfaces.grown(frame, -lettering * 0.6);
        double heading = legend.name().isBlank() ? 0 : lettering * 1.2;
        room.setRect(room.getX(), room.getY() + heading, room.getWidth(), room.getHeight() - heading);
        entries.paint(g, room, ink);
    }

    void inscription(Graphics2D g, MapStyle.Inscription words) {
        if (words.size() * Surfaces.scale(g) >= SpacePainter.SMALLEST_TEXT) {
            g.setColor(Colours.parse(words.color()));
            TextPainter.fitted(
                    g, words.text(), shapes.frame(words.area()), words.size(), words.bold(), Layout.Align.CENTER);
        }
    }

    void track(Graphics2D g, Track track, Rectangle2D visible) {
        Rectangle2D frame = shapes.frame(track.area());
        g.setColor(panel);
        g.fill(rounded(frame));
        title(g, track.name(), shapes.heading(track), ink);
        long steps = (long) track.max() - track.min() + 1;
        for (int i = 0; i < steps && steps <= MOST_STEPS; i++) {
            Rectangle2D step = shapes.step(track, track.min() + i);
            if (Surfaces.grown(step, lettering).intersects(visible)) {
                step(
                        g,
                        frame,
                        step,
                        i < track.labels().size() ? track.labels().get(i) : String.valueOf(track.min() + i));
            }
        }
        edge(g, frame);
    }

    private void step(Graphics2D g, Rectangle2D track, Rectangle2D step, String label) {
        g.setColor(Colours.alpha(ink, 90));
        g.setStroke(Surfaces.line(lettering / 13));
        if (step.getMaxX() < track.getMaxX() - step.getWidth() / 2) {
            g.draw(new Line2D.Double(step.getMaxX(), step.getY(), step.getMaxX(), step.getMaxY()));
        }
        if (step.getMaxY() < track.getMaxY() - step.getHeight() / 2) {
            g.draw(new Line2D.Double(step.getX(), step.getMaxY(), step.getMaxX(), step.getMaxY()));
        }
        if (Math.min(lettering, step.getWidth() / 2) * Surfaces.scale(g) >= SpacePainter.SMALLEST_TEXT) {
            g.setColor(ink);
            TextPainter.fitted(g, label, Surfaces.grown(step, -lettering / 4), lettering, false, Layout.Align.CENTER);
        }
    }

    private void titled(Graphics2D g, Rectangle2D frame, String name, @Nullable String colour) {
        Rectangle2D strip = new Rectangle2D.Double(frame.getX(), frame.getY(), frame.getWidth(), shapes.title());
        g.setColor(panel);
        g.fill(rounded(frame));
        if (colour != null) {
            java.awt.geom.Area band = new java.awt.geom.Area(rounded(frame));
            band.intersect(new java.awt.geom.Area(strip));
            g.setColor(Colours.parse(colour));
            g.fill(band);
        }
        edge(g, frame);
        double indent = lettering * 0.6;
        strip.setRect(strip.getX() + indent, strip.getY(), strip.getWidth() - 2 * indent, strip.getHeight());
        title(g, name, strip, colour == null ? ink : Colours.inkOn(Colours.parse(colour)));
    }

    private java.awt.Shape rounded(Rectangle2D frame) {
        return Surfaces.rounded(frame, lettering * 0.46);
    }

    private void edge(Graphics2D g, Rectangle2D frame) {
        g.setColor(Colours.alpha(ink, 130));
        g.setStroke(Surfaces.line(lettering / 9));
        g.draw(rounded(frame));
    }

    private void title(Graphics2D g, String name, Rectangle2D strip, Color colour) {
        if (lettering * Surfaces.scale(g) >= SpacePainter.SMALLEST_TEXT) {
            g.setColor(colour);
            TextPainter.fitted(g, name, strip, lettering, true, Layout.Align.LEFT);
        }
    }
}
