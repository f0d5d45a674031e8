package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.GameMap;
import liege.model.Space;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;
import org.locationtech.jts.triangulate.quadedge.LocateFailureException;

/**
 * The land of each region, and the borders between them. A cell of a grid is its own land; any other space has the
 * ground that is nearer to it than to another.
 */
final class RegionShapes {
    private static final int MOST_LOOSE_SPACES = 2000;

    private final Map<String, Color> colours = new HashMap<>();
    private final List<Land> loose = new ArrayList<>();
    private final List<Line2D> borders = new ArrayList<>();
    private final MapShapes shapes;

    private record Land(Path2D ground, @Nullable String region) {}

    RegionShapes(MapShapes shapes) {
        this.shapes = shapes;
        GameMap map = shapes.map();
        if (map.regions().isEmpty()) {
            return;
        }
        map.regions().stream()
                .filter(region -> region.color() != null)
                .forEach(region -> colours.put(region.id(), Colours.parse(region.color())));

        if (map.allGrids().isEmpty()
                && !map.isPictured()
                && map.spaces().size() <= MOST_LOOSE_SPACES
                && map.spaces().stream().noneMatch(MapShapes::isArea)) {
            try {
                divide(shapes);
            } catch (TopologyException | LocateFailureException | IllegalArgumentException e) {
                // Spaces all but on top of each other have no land to tell apart. Their rims still show the region.
                loose.clear();
                borders.clear();
            }
        }
    }

    Optional<Color> colour(@Nullable String region) {
        return Optional.ofNullable(colours.get(region));
    }

    void paintLand(Graphics2D g, Rectangle2D visible, Color ground) {
        for (Land land : loose) {
            if (land.ground().getBounds2D().intersects(visible)) {
                Color plain = Colours.mix(ground, Colours.inkOn(ground), 0.06);
                g.setColor(colour(land.region())
                        .map(tint -> Colours.mix(ground, tint, 0.35))
                        .orElse(plain));
                g.fill(land.ground());
                // Covers the hairline that smoothing leaves between neighbours.
                g.setStroke(Surfaces.line(1 / Surfaces.scale(g)));
                g.draw(land.ground());
            }
        }
    }

    /** The borders between cells are found anew, among those in sight. */
    void paintBorders(Graphics2D g, Rectangle2D visible, List<Space> cells, Color colour) {
        List<Line2D> found = new ArrayList<>(borders);
        if (!shapes.map().regions().isEmpty()) {
            Map<List<Long>, String> sides = new HashMap<>();
            cells.forEach(cell -> survey(shapes.corners(cell), cell, sides, found));
        }
        Path2D all = new Path2D.Double();
        found.stream().filter(visible::intersectsLine).forEach(border -> all.append(border, false));
        g.setColor(colour);
        g.setStroke(Surfaces.line(2.2));
        g.draw(all);
    }

    private void divide(MapShapes shapes) {
        Map<Coordinate, Space> sites = new LinkedHashMap<>();
        double reach = 1;
        for (Space space : shapes.map().spaces()) {
            Point2D at = shapes.seen(space.at());
            sites.put(new Coordinate(at.getX(), at.getY()), space);
            reach = Math.max(reach, space.size() * 1.2);
        }
        if (sites.size() < 2) {
            return;
        }
        GeometryFactory plane = new GeometryFactory();
        Geometry coast = plane.createMultiPointFromCoords(sites.keySet().toArray(Coordinate[]::new))
                .convexHull()
                .buffer(reach);
        VoronoiDiagramBuilder nearest = new VoronoiDiagramBuilder();
        nearest.setSites(sites.keySet());
        nearest.setClipEnvelope(coast.getEnvelopeInternal());
        Geometry cells = nearest.getDiagram(plane);
        Map<List<Long>, String> sides = new HashMap<>();
        for (int i = 0; i < cells.getNumGeometries(); i++) {
            Geometry cell = cells.getGeometryN(i);
            Space space = sites.get(cell.getUserData());
            List<Point2D> corners = Stream.of((coast.covers(cell) ? cell : cell.intersection(coast)).getCoordinates())
                    .skip(1)
                    .<Point2D>map(corner -> new Point2D.Double(corner.x, corner.y))
                    .toList();
            if (space != null && corners.size() > 2) {
                loose.add(new Land(MapShapes.polygon(corners), space.region()));
                survey(corners, space, sides, borders);
            }
        }
    }

    /** A side is known by its middle. Met again from another region, it is a border. */
    private static void survey(
            List<Point2D> corners, Space space, Map<List<Long>, String> sides, List<Line2D> borders) {
        String region = Objects.toString(space.region(), "");
        for (int i = 0; i < corners.size(); i++) {
            Line2D side = new Line2D.Double(corners.get(i), corners.get((i + 1) % corners.size()));
            // The odd offset keeps round coordinates away from the point where rounding could go either way.
            List<Long> middle = List.of(
                    Math.round(side.getX1() + side.getX2() + 0.137), Math.round(side.getY1() + side.getY2() + 0.137));
            String across = sides.put(middle, region);
            if (across != null && !across.equals(region)) {
                borders.add(side);
            }
        }
    }
}
