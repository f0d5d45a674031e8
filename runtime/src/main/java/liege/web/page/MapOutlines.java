package liege.web.page;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.model.Box;
import liege.model.Space;
import liege.seat.DisplayNames;
import liege.table.MapShapes;

/**
 * Where a map's spaces and boxes are, so that the page can light them and tell which is under a finger.
 *
 * @param shapes each outline once, about its place's centre
 * @param places of those under a point, the last is meant
 */
record MapOutlines(List<Outline> shapes, List<Place> places) {
    /** An SVG path, and the box round it. */
    record Outline(String path, List<Double> box, Sort sort) {}

    enum Sort {
        BOX,
        CELL,
        AREA,
        POINT
    }

    /** As a list, since a map may have tens of thousands. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Place(String id, String name, double x, double y, int shape) {}

    static MapOutlines of(MapShapes map, DisplayNames names) {
        Map<Outline, Integer> shapes = new LinkedHashMap<>();
        List<Place> places = new ArrayList<>();
        for (Box box : map.map().boxes()) {
            Rectangle2D frame = map.frame(box.area());
            places.add(place(
                    box.id(),
                    names,
                    frame,
                    new Point2D.Double(frame.getCenterX(), frame.getCenterY()),
                    Sort.BOX,
                    shapes));
        }
        map.map().spaces().stream()
                .sorted(Comparator.comparing(MapOutlines::sort)
                        .thenComparingDouble(space -> MapShapes.isArea(space) ? -expanse(map.extent(space)) : 0))
                .forEach(space -> places.add(
                        place(space.id(), names, map.outline(space), map.seen(space.at()), sort(space), shapes)));
        return new MapOutlines(List.copyOf(shapes.keySet()), places);
    }

    private static double expanse(Rectangle2D area) {
        return area.getWidth() * area.getHeight();
    }

    private static Sort sort(Space space) {
        return MapShapes.isArea(space) ? Sort.AREA : space.cell() == null ? Sort.POINT : Sort.CELL;
    }

    private static Place place(
            String id, DisplayNames names, Shape shape, Point2D centre, Sort sort, Map<Outline, Integer> shapes) {
        Shape centred = AffineTransform.getTranslateInstance(-centre.getX(), -centre.getY())
                .createTransformedShape(shape);
        int index = shapes.computeIfAbsent(
                new Outline(path(centred), PageJson.box(centred.getBounds2D()), sort), outline -> shapes.size());
        return new Place(id, names.place(id), PageJson.rounded(centre.getX()), PageJson.rounded(centre.getY()), index);
    }

    /** As SVG spells it. */
    static String path(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] numbers = new double[6];
        for (PathIterator parts = shape.getPathIterator(null); !parts.isDone(); parts.next()) {
            int part = parts.currentSegment(numbers);
            int points = part == PathIterator.SEG_CLOSE ? 0 : Math.max(1, part);
            path.append("MLQCZ".charAt(part));
            for (int i = 0; i < 2 * points; i++) {
                path.append(PageJson.rounded(numbers[i])).append(' ');
            }
        }
        return path.toString();
    }
}
