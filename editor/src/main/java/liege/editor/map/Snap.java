package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.swing.JComponent;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.widget.CanvasMarks;
import liege.model.Point;
import liege.model.Space;

/** Where a point that is being placed comes to rest: on a whole unit, on a step, or in line with other spaces. */
final class Snap {
    private static final String SPACES = "spaces";
    private static final int PULL = 7;
    private static final int CLOSEST_DOTS = 12;

    private final MapCanvas canvas;
    private final Picker mode = new Picker("snap", say("Snap"));
    private final List<Line2D> guides = new ArrayList<>();

    Snap(MapCanvas canvas) {
        this.canvas = canvas;
        mode.offer(Stream.concat(
                        Stream.of(
                                new PickerOption("", say("No snapping")),
                                new PickerOption(SPACES, say("Snap to spaces"))),
                        Stream.of(5, 10, 20, 25, 50, 100)
                                .map(step -> new PickerOption(step.toString(), say("Snap to {0}", step))))
                .toList());
        mode.addActionListener(event -> {
            canvas.requestFocusInWindow();
            canvas.repaint();
        });
    }

    JComponent control() {
        return mode;
    }

    /** One where no step is chosen. */
    int step() {
        return mode.chosen()
                .filter(id -> !id.equals(SPACES))
                .map(Integer::parseInt)
                .orElse(1);
    }

    Point of(Point2D at) {
        return of(at, Set.of());
    }

    /** @param moving the spaces that are not to be lined up with */
    Point of(Point2D at, Set<String> moving) {
        guides.clear();
        double x = Math.round(at.getX() / step()) * (double) step();
        double y = Math.round(at.getY() / step()) * (double) step();
        if (!mode.chosen().equals(Optional.of(SPACES))) {
            return new Point(x, y);
        }
        Rectangle2D sight = canvas.sight();
        List<Point> others = canvas.map().spaces().stream()
                .filter(space -> !moving.contains(space.id()))
                .map(Space::at)
                .filter(other -> sight.contains(other.x(), other.y()))
                .toList();
        Optional<Point> above = inLine(others, other -> other.x() - x, at);
        Optional<Point> beside = inLine(others, other -> other.y() - y, at);
        Point rest =
                new Point(above.map(Point::x).orElse(x), beside.map(Point::y).orElse(y));
        Stream.concat(above.stream(), beside.stream())
                .forEach(other -> guides.add(new Line2D.Double(other.x(), other.y(), rest.x(), rest.y())));
        return rest;
    }

    private Optional<Point> inLine(List<Point> others, ToDoubleFunction<Point> offset, Point2D at) {
        return others.stream()
                .filter(other -> Math.abs(offset.applyAsDouble(other)) <= canvas.units(PULL))
                .min(Comparator.comparingDouble(other -> at.distance(other.x(), other.y())));
    }

    void release() {
        guides.clear();
    }

    void paint(CanvasMarks marks) {
        guides.forEach(guide -> marks.line(guide, CanvasMarks.accent(), 1));
        if (step() == 1) {
            return;
        }
        double apart = step() * Math.ceil(canvas.units(CLOSEST_DOTS) / step());
        Rectangle2D sight = canvas.sight().createIntersection(canvas.shapes().bounds());
        Rectangle2D dot = new Rectangle2D.Double();
        Graphics2D g = (Graphics2D) marks.g().create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setColor(Color.GRAY);
        for (long column = (long) Math.ceil(sight.getX() / apart); column * apart <= sight.getMaxX(); column++) {
            for (long row = (long) Math.ceil(sight.getY() / apart); row * apart <= sight.getMaxY(); row++) {
                dot.setRect(column * apart, row * apart, canvas.units(1), canvas.units(1));
                g.fill(dot);
            }
        }
        g.dispose();
    }
}
