package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.model.Point;
import liege.model.Space;
import liege.model.Terrain;

/** Paints spaces: their terrain, rims, fortresses and names. */
final class SpacePainter {
    /** In device pixels: below these a cell has no rim or art, and text is left out. */
    private static final double SMALLEST_DETAIL = 14;

    static final double SMALLEST_TEXT = 5.5;

    private static final double STAR = 0.76;

    private final MapShapes shapes;
    private final Regions regions;
    private final Art art;
    private final Color ground;
    private final Map<String, Terrain> terrain = new HashMap<>();
    private final Map<String, Color> colours = new HashMap<>();

    SpacePainter(MapShapes shapes, Regions regions, Art art, Color ground) {
        this.shapes = shapes;
        this.regions = regions;
        this.art = art;
        this.ground = ground;
        for (Terrain kind : shapes.map().terrain()) {
            terrain.put(kind.id(), kind);
            colours.put(kind.id(), Colours.parse(kind.color()));
        }
    }

    /** All that painting a space may touch. */
    Rectangle2D reach(Space space) {
        Rectangle2D reach = Canvas.grown(shapes.frame(space), space.size() / 2);
        if (space.cell() == null || !space.name().equals(space.id())) {
            Point2D name = nameAt(space);
            double size = nameSize(space);
            reach.add(
                    Canvas.around(name.getX(), name.getY(), size * space.name().length(), size * 2));
        }
        return reach;
    }

    void cells(Graphics2D g, List<Space> cells) {
        if (cells.isEmpty()) {
            return;
        }
        double size = cells.get(0).size();
        boolean detailed = size * Canvas.scale(g) >= SMALLEST_DETAIL;
        // Smoothed edges would let the ground show between neighbours.
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        for (Space cell : cells) {
            Color own = colour(cell);
            Color tinted = regions.colour(cell.region())
                    .map(tint -> Colours.alpha(Colours.mix(own, tint, 0.25), own.getAlpha()))
                    .orElse(own);
            // Over a picture of the map, terrain is only a wash.
            g.setColor(shapes.map().image() == null ? tinted : Colours.alpha(tinted, Math.min(own.getAlpha(), 40)));
            Shape outline = shapes.outline(cell);
            // An edge that falls on the very middle of a pixel would be filled from neither side.
            g.fill(outline instanceof Rectangle2D square ? Canvas.grown(square, size / 2000) : outline);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        if (detailed) {
            cells.forEach(cell -> terrainArt(g, cell));
            g.setColor(Colours.alpha(Colours.INK, 40));
            g.setStroke(Canvas.line(Math.max(size / 72, 1 / Canvas.scale(g))));
            cells.forEach(cell -> g.draw(shapes.outline(cell)));
        }
        cells.stream()
                .filter(cell -> cell.fortress() != null)
                .forEach(cell -> star(g, cell, cell.shape() == liege.model.Shape.SQUARE ? 0.46 : 0.3));
    }

    void loose(Graphics2D g, Space space) {
        if (space.fortress() != null) {
            star(g, space, STAR);
        }
        Shape outline = shapes.outline(space);
        g.setColor(colour(space));
        g.fill(outline);
        if (space.size() * Canvas.scale(g) >= SMALLEST_DETAIL) {
            terrainArt(g, space);
            g.setColor(regions.colour(space.region())
                    .map(tint -> Colours.mix(tint, Colours.INK, 0.55))
                    .orElse(Colours.mix(ground, Colours.INK, 0.75)));
            g.setStroke(Canvas.line(space.size() / 24));
            g.draw(outline);
        }
    }

    void names(Graphics2D g, List<Space> spaces) {
        double scale = Canvas.scale(g);
        for (Space space : spaces) {
            double size = nameSize(space);
            if (size * scale < SMALLEST_TEXT) {
                continue;
            }
            boolean inCell = space.cell() != null;
            if (!inCell || !space.name().equalsIgnoreCase(space.id())) {
                Point2D at = nameAt(space);
                Color ink = Colours.inkOn(inCell ? colour(space) : ground);
                Lettering.haloed(g, space.name(), at.getX(), at.getY(), size, ink);
            }
            if (inCell && !Margins.names(space) && size * scale >= 1.4 * SMALLEST_TEXT) {
                Point2D at = shapes.seen(space.at());
                g.setColor(Colours.alpha(Colours.inkOn(colour(space)), 140));
                Lettering.centred(g, space.id(), at.getX(), at.getY() - space.size() * 0.4, size * 0.78, false);
            }
        }
    }

    private static double nameSize(Space space) {
        return space.cell() == null ? Math.max(11, space.size() * 0.25) : space.size() * 0.17;
    }

    private Point2D nameAt(Space space) {
        Point label = space.label();
        if (label != null) {
            return shapes.seen(new Point(space.at().x() + label.x(), space.at().y() + label.y()));
        }
        Rectangle2D frame = shapes.frame(space);
        double edge = space.fortress() == null ? frame.getHeight() / 2 : space.size() * STAR * 0.9;
        double below = space.cell() == null ? edge + nameSize(space) * 0.9 : space.size() * 0.34;
        return new Point2D.Double(frame.getCenterX(), frame.getCenterY() + below);
    }

    private Color colour(Space space) {
        return colours.getOrDefault(space.terrain(), Colours.PAPER);
    }

    private void terrainArt(Graphics2D g, Space space) {
        Terrain kind = terrain.get(space.terrain());
        if (kind == null || kind.art() == null) {
            return;
        }
        Graphics2D inside = (Graphics2D) g.create();
        if (space.shape() != liege.model.Shape.SQUARE) {
            inside.clip(shapes.outline(space));
        }
        art.fit(inside, kind.art(), shapes.frame(space));
        inside.dispose();
    }

    /** A fortress is a star of seven points, one of them straight up. */
    private void star(Graphics2D g, Space space, double reach) {
        double radius = space.size() * reach;
        Shape star = MapShapes.polygon(
                MapShapes.ring(shapes.seen(space.at()), 14, -3.5, corner -> corner % 2 == 0 ? radius : radius * 0.7));
        g.setColor(new Color(0x9a9182));
        g.fill(star);
        g.setColor(new Color(0x3d3830));
        g.setStroke(Canvas.line(space.size() / 32));
        g.draw(star);
    }
}
