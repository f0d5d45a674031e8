package liege.table;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import liege.model.Connection;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.quadtree.Quadtree;

/** What lies on a map, so as to tell how much a name or a badge would cover. */
final class OccupiedAreas {
    /** The cost of covering a space, a name or a panel at all. Crossing a connection costs from 1 to 5. */
    private static final double COVERING = 100;

    /** Among more neighbours than this no spot is free, and weighing them all would only take time. */
    private static final int MOST_NEARBY = 200;

    private final Rectangle2D map;
    private final Quadtree things = new Quadtree();

    /** What lies near one place. */
    record Nearby(Rectangle2D map, List<Rectangle2D> solids, List<Line2D> lines) {
        double cost(Rectangle2D frame) {
            double cost = map.contains(frame) ? 0 : COVERING / 10;
            for (Rectangle2D solid : solids) {
                if (solid.intersects(frame)) {
                    Rectangle2D both = solid.createIntersection(frame);
                    cost += COVERING * (1 + both.getWidth() * both.getHeight() / frame.getWidth() / frame.getHeight());
                } else if (solid.intersects(Surfaces.grown(frame, frame.getHeight() / 3))) {
                    // A name that all but touches a stranger may be taken for the stranger's.
                    cost += 0.6;
                }
            }
            for (Line2D line : lines) {
                if (frame.intersectsLine(line)) {
                    // A short connection could vanish under a name.
                    double length = Math.max(1, line.getP1().distance(line.getP2()));
                    cost += 1 + Math.min(4, 2 * frame.getWidth() / length);
                }
            }
            return cost;
        }
    }

    /** Starts with all but the names and badges. */
    OccupiedAreas(MapShapes shapes) {
        map = shapes.bounds();
        shapes.panels().forEach(this::add);
        shapes.map().spaces().stream()
                .filter(space -> space.cell() == null)
                .forEach(space -> add(shapes.footprint(space)));
        for (Connection connection : shapes.map().connections()) {
            List<Point2D> course = connection.fromGrid() ? List.of() : shapes.course(connection);
            for (int i = 1; i < course.size(); i++) {
                Line2D line = new Line2D.Double(course.get(i - 1), course.get(i));
                things.insert(envelope(line.getBounds2D()), line);
            }
        }
    }

    void add(Rectangle2D solid) {
        things.insert(envelope(solid), solid);
    }

    void remove(Rectangle2D solid) {
        things.remove(envelope(solid), solid);
    }

    /** What is within reach of a space, but for the space itself. */
    Nearby around(Rectangle2D footprint, double reach) {
        Rectangle2D area = Surfaces.grown(footprint, reach);
        Nearby nearby = new Nearby(map, new ArrayList<>(), new ArrayList<>());
        things.query(envelope(area), thing -> {
            if (nearby.lines().size() + nearby.solids().size() >= MOST_NEARBY) {
                return;
            }
            if (thing instanceof Line2D line && area.intersectsLine(line)) {
                nearby.lines().add(line);
            } else if (thing instanceof Rectangle2D solid && area.intersects(solid) && !solid.equals(footprint)) {
                nearby.solids().add(solid);
            }
        });
        return nearby;
    }

    private static Envelope envelope(Rectangle2D area) {
        return new Envelope(area.getMinX(), area.getMaxX(), area.getMinY(), area.getMaxY());
    }
}
