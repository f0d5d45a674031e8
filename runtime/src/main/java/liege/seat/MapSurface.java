package liege.seat;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import liege.model.GameMap;
import liege.table.Arrangement;
import liege.table.MapShapes;

/** A surface that shows one map, zoomed and perhaps turned round. */
public interface MapSurface extends PickSurface {
    GameMap map();

    MapShapes shapes();

    /** It has one once it has shown a view. */
    Arrangement arrangement();

    /** The surface's pixels to each unit of the map. */
    double scale();

    /** All of the map that can be brought into view. */
    Rectangle2D extent();

    Point2D toMap(Point2D onSurface);

    Shape toSurface(Shape onMap);

    /** Fans out the stack that was hit, or closes it if it is open. Says whether it is open now. */
    boolean toggleFan(Hit hit);

    /** A point of the map as it is seen, as the module writes it. */
    default liege.model.Point written(Point2D seen) {
        Point2D unturned = shapes().seen(new liege.model.Point(seen.getX(), seen.getY()));
        return new liege.model.Point(unturned.getX(), unturned.getY());
    }
}
