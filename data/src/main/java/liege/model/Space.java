package liege.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere on a map that pieces can stand. Ids are unique among all spaces and boxes of a module.
 *
 * @param at the centre
 * @param size the width: a square's side, a circle's diameter, the distance between a hexagon's opposite sides
 * @param outline the corners of an area, from the centre; empty where the shape says it all
 * @param label where the name is written, from the centre, if the designer has placed it
 * @param cell set where the space comes from the map's grid
 * @param attributes as written, with the declared defaults filled in
 */
public record Space(
        String id,
        String name,
        Point at,
        Shape shape,
        double size,
        List<Point> outline,
        @Nullable Point label,
        @Nullable String terrain,
        @Nullable String region,
        @Nullable Fortress fortress,
        @Nullable Cell cell,
        Map<String, Object> attributes,
        Source source) {}
