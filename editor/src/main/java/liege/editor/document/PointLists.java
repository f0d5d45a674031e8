package liege.editor.document;

import java.util.List;
import java.util.stream.Stream;
import liege.model.Point;
import liege.model.Space;
import org.jspecify.annotations.Nullable;

/** Lists of points, as the model holds them and as the file does. */
public final class PointLists {
    private PointLists() {}

    public static List<Double> pair(Point point) {
        return List.of(tidy(point.x()), tidy(point.y()));
    }

    /** Null for none, which leaves the key unsaid. */
    public static @Nullable List<List<Double>> written(List<Point> points) {
        return points.isEmpty() ? null : points.stream().map(PointLists::pair).toList();
    }

    public static @Nullable Point point(@Nullable Object written) {
        return written instanceof List<?> pair ? new Point((Double) pair.get(0), (Double) pair.get(1)) : null;
    }

    public static List<Point> points(@Nullable Object written) {
        return written instanceof List<?> pairs
                ? pairs.stream().flatMap(pair -> Stream.ofNullable(point(pair))).toList()
                : List.of();
    }

    public static Point plus(Point point, Point offset) {
        return new Point(point.x() + offset.x(), point.y() + offset.y());
    }

    public static Point minus(Point point, Point origin) {
        return new Point(point.x() - origin.x(), point.y() - origin.y());
    }

    /** An area's corners in map units. */
    public static List<Point> of(Space area) {
        return area.outline().stream().map(corner -> plus(corner, area.at())).toList();
    }

    /** Without this, 0.1 and 5 would be written as their sum's seventeen digits. */
    public static double tidy(double coordinate) {
        return Math.rint(coordinate * 1e6) / 1e6;
    }
}
