package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import liege.model.Layout;
import liege.model.Point;
import liege.model.Space;

/** Paints spaces: their terrain, rims, fortresses, badges and names. */
final class SpacePainter {
    /** In device pixels: below these a cell has no rim or art, and text is left out. */
    private static final double SMALLEST_DETAIL = 14;

    static final double SMALLEST_TEXT = 5.5;

    private final MapShapes shapes;
    private final RegionShapes regions;
    private final SpaceSymbols symbols;
    private final Art art;
    private final Color ground;

    SpacePainter(MapShapes shapes, RegionShapes regions, SpaceSymbols symbols, Art art) {
        this.shapes = shapes;
        this.regions = regions;
        this.symbols = symbols;
        this.art = art;
        ground = Colours.parse(shapes.map().color());
    }

    /** All that painting a space may touch, but for its label. */
    Rectangle2D reach(Space space) {
        Rectangle2D reach = Surfaces.grown(shapes.extent(space), space.size() / 2);
        if (space.cell() != null && !space.name().equals(shapes.label(space))) {
            Point2D name = cellNameAt(space);
            double size = cellLettering(space);
            reach.add(Surfaces.around(
                    name.getX(), name.getY(), size * space.name().length(), size * 2));
        }
        return reach;
    }

    void cells(Graphics2D g, List<Space> cells) {
        if (cells.isEmpty()) {
            return;
        }
        double size = cells.get(0).size();
        boolean detailed = size * Surfaces.scale(g) >= SMALLEST_DETAIL;
        // Smoothed edges would let the ground show between neighbours.
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        for (Space cell : cells) {
            Color own = symbols.of(cell).fill();
            Color tinted = regions.colour(cell.region())
                    .map(tint -> Colours.alpha(Colours.mix(own, tint, 0.25), own.getAlpha()))
                    .orElse(own);
            // Over a picture of the map, terrain is only a wash.
            g.setColor(!shapes.map().isPictured() ? tinted : Colours.alpha(tinted, Math.min(own.getAlpha(), 40)));
            Shape outline = shapes.outline(cell);
            // An edge that falls on the very middle of a pixel would be filled from neither side.
            g.fill(outline instanceof Rectangle2D square ? Surfaces.grown(square, size / 2000) : outline);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        if (detailed) {
            cells.forEach(cell -> terrainArt(g, cell));
            g.setColor(Colours.alpha(Colours.INK, 40));
            g.setStroke(Surfaces.line(Math.max(size / 72, 1 / Surfaces.scale(g))));
            cells.forEach(cell -> g.draw(shapes.outline(cell)));
        }
        cells.stream()
                .filter(cell -> cell.fortress() != null)
                .forEach(cell -> walls(g, cell, cell.shape() == liege.model.Shape.SQUARE ? 0.46 : 0.3));
    }

    void cellNames(Graphics2D g, List<Space> cells, boolean names, boolean coordinates) {
        double scale = Surfaces.scale(g);
        for (Space cell : cells) {
            double size = cellLettering(cell);
            if (size * scale < SMALLEST_TEXT) {
                continue;
            }
            Color ink = Colours.inkOn(symbols.of(cell).fill());
            String label = shapes.label(cell);
            if (names && !cell.name().equalsIgnoreCase(label)) {
                Point2D at = cellNameAt(cell);
                TextPainter.haloed(g, cell.name(), at.getX(), at.getY(), size, ink);
            }
            if (coordinates
                    && isNumbered(cell)
                    && !MarginPainter.names(shapes.map(), cell)
                    && size * scale >= 1.4 * SMALLEST_TEXT) {
                Point2D at = shapes.seen(cell.at());
                g.setColor(Colours.alpha(ink, 140));
                TextPainter.centred(g, label, at.getX(), at.getY() - cell.size() * 0.4, size * 0.78, false);
            }
        }
    }

    /** A label that all the cells of a grid share is no coordinate. */
    private boolean isNumbered(Space cell) {
        return shapes.map()
                .gridOf(cell)
                .filter(grid -> !grid.labels().isEmpty() && !grid.labels().contains("{"))
                .isEmpty();
    }

    /** The ground of an area, which connections run over. Over a picture of the map it is only a wash. */
    void area(Graphics2D g, Space space) {
        SpaceSymbol symbol = symbols.of(space);
        Color own = symbol.fill();
        Color tinted = regions.colour(space.region())
                .map(tint -> Colours.mix(own, tint, 0.35))
                .orElse(own);
        Shape outline = shapes.outline(space);
        g.setColor(Colours.alpha(tinted, Math.min(own.getAlpha(), shapes.map().isPictured() ? 90 : 255)));
        g.fill(outline);
        terrainArt(g, space);
        g.setColor(symbol.border());
        g.setStroke(Surfaces.line(symbol.borderWidth()));
        g.draw(outline);
    }

    /** A space too small to have a shape. */
    void dot(Graphics2D g, Space space) {
        g.setColor(symbols.of(space).fill());
        g.fill(shapes.frame(space));
    }

    void loose(Graphics2D g, Space space) {
        if (MapShapes.isArea(space)) {
            if (space.fortress() != null) {
                walls(g, space, 0.5);
            }
            text(g, space);
            return;
        }
        if (MapShapes.isWalled(space)) {
            walls(g, space, MapShapes.WALLS);
        }
        SpaceSymbol symbol = symbols.of(space);
        Shape outline = shapes.outline(space);
        double pixels = space.size() * Surfaces.scale(g);
        if (pixels >= SMALLEST_DETAIL && symbol.border().getAlpha() == 255 && !Colours.isDark(symbol.border())) {
            // A pale border needs a dark edge to stand out from pale land.
            g.setColor(Colours.mix(symbol.border(), Colours.INK, 0.6));
            g.setStroke(Surfaces.line(symbol.borderWidth() * 1.4));
            g.draw(outline);
        }
        g.setColor(symbol.fill());
        g.fill(outline);
        if (pixels >= SMALLEST_DETAIL) {
            terrainArt(g, space);
        }
        if (pixels >= SMALLEST_DETAIL
                || !symbol.styles().isEmpty()
                || shapes.map().connections().isEmpty()) {
            g.setColor(symbol.border());
            g.setStroke(Surfaces.line(symbol.borderWidth()));
            g.draw(outline);
        }
        text(g, space);
    }

    private void text(Graphics2D g, Space space) {
        SpaceSymbol symbol = symbols.of(space);
        if (space.size() * Surfaces.scale(g) >= SMALLEST_DETAIL
                && !symbol.text().isEmpty()) {
            Rectangle2D middle = Surfaces.grown(shapes.frame(space), -space.size() * 0.2);
            g.setColor(Colours.inkOn(symbol.fill()));
            TextPainter.fitted(g, symbol.text(), middle, space.size() * 0.4, true, Layout.Align.CENTER);
        }
    }

    void label(Graphics2D g, SpaceLabel label) {
        List<SpaceSymbol.Badge> badges = symbols.of(label.space()).badges();
        for (int i = 0; i < badges.size(); i++) {
            badge(g, badges.get(i), label.badges().get(i));
        }
        double leading = label.size() * SpaceLabel.LEADING;
        double y = label.frame().getCenterY() - leading * (label.lines().size() - 1) / 2;
        for (String line : label.size() * Surfaces.scale(g) < SMALLEST_TEXT ? List.<String>of() : label.lines()) {
            TextPainter.haloed(g, line, label.frame().getCenterX(), y, label.size(), Colours.inkOn(ground));
            y += leading;
        }
    }

    void badge(Graphics2D g, SpaceSymbol.Badge badge, Rectangle2D frame) {
        double rim = frame.getWidth() / 14;
        g.setColor(Colours.PAPER);
        g.fill(Surfaces.rounded(frame, frame.getWidth()));
        g.setColor(badge.fill());
        g.fill(Surfaces.rounded(Surfaces.grown(frame, -rim), frame.getWidth()));
        String picture = badge.art();
        if (picture != null && frame.getWidth() * Surfaces.scale(g) >= SMALLEST_TEXT) {
            art.fit(g, picture, Surfaces.grown(frame, -2 * rim));
        }
    }

    Rectangle2D cellNameFrame(Space cell) {
        Rectangle2D size = SpaceLabel.measure(List.of(cell.name()), cellLettering(cell));
        Point2D at = cellNameAt(cell);
        return Surfaces.around(at.getX(), at.getY(), size.getWidth(), size.getHeight());
    }

    private static double cellLettering(Space cell) {
        return cell.size() * 0.17;
    }

    private Point2D cellNameAt(Space cell) {
        Point label = cell.label();
        if (label != null) {
            return shapes.seen(new Point(cell.at().x() + label.x(), cell.at().y() + label.y()));
        }
        Point2D centre = shapes.seen(cell.at());
        return new Point2D.Double(centre.getX(), centre.getY() + cell.size() * 0.34);
    }

    private void terrainArt(Graphics2D g, Space space) {
        String picture = symbols.of(space).art();
        if (picture == null) {
            return;
        }
        Graphics2D inside = (Graphics2D) g.create();
        if (space.shape() != liege.model.Shape.SQUARE) {
            inside.clip(shapes.outline(space));
        }
        art.fit(inside, picture, shapes.frame(space));
        inside.dispose();
    }

    private void walls(Graphics2D g, Space space, double reach) {
        Shape star = shapes.star(space, space.size() * reach);
        g.setColor(new Color(0x9a9182));
        g.fill(star);
        g.setColor(new Color(0x3d3830));
        g.setStroke(Surfaces.line(space.size() / 32));
        g.draw(star);
    }
}
