package liege.editor.layout;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The lines that an element clings to: the edges and middles of the layout and of the other elements, the safe margin,
 * and the designer's guides.
 *
 * @param reach how near it must come
 */
record LayoutGuides(List<Double> upright, List<Double> level, double reach) {
    static final LayoutGuides NONE = new LayoutGuides(List.of(), List.of(), 0);

    static LayoutGuides of(LayoutFile file, LayoutFile.Item moving, double reach) {
        List<Rectangle2D> boxes = Stream.concat(
                        Stream.of(file.bounds(), file.safe()),
                        file.items().stream()
                                .filter(item -> item.index() != moving.index())
                                .map(item -> item.outline(file.area(item)).getBounds2D()))
                .toList();
        return new LayoutGuides(
                Stream.concat(file.guides("x").stream(), boxes.stream().flatMap(box -> across(box).stream()))
                        .toList(),
                Stream.concat(file.guides("y").stream(), boxes.stream().flatMap(box -> down(box).stream()))
                        .toList(),
                reach);
    }

    static List<Double> across(Rectangle2D box) {
        return List.of(box.getMinX(), box.getCenterX(), box.getMaxX());
    }

    static List<Double> down(Rectangle2D box) {
        return List.of(box.getMinY(), box.getCenterY(), box.getMaxY());
    }

    /** How far to move some edges so that one meets a line, if that is within reach of the distance dragged. */
    Optional<Double> pull(List<Double> lines, List<Double> edges, double dragged) {
        return edges.stream()
                .flatMap(edge -> lines.stream().map(line -> line - edge))
                .filter(by -> Math.abs(by - dragged) <= reach)
                .min(Comparator.comparingDouble(by -> Math.abs(by - dragged)));
    }

    /** The lines that a box is on, as long as the layout. */
    Stream<Line2D> met(Rectangle2D box, Rectangle2D all) {
        return Stream.concat(
                across(box).stream().filter(x -> isOn(upright, x)).map(x -> upright(x, all)),
                down(box).stream().filter(y -> isOn(level, y)).map(y -> level(y, all)));
    }

    static Line2D upright(double x, Rectangle2D all) {
        return new Line2D.Double(x, all.getMinY(), x, all.getMaxY());
    }

    static Line2D level(double y, Rectangle2D all) {
        return new Line2D.Double(all.getMinX(), y, all.getMaxX(), y);
    }

    private static boolean isOn(List<Double> lines, double at) {
        return lines.stream().anyMatch(line -> Math.abs(line - at) < 0.002);
    }
}
