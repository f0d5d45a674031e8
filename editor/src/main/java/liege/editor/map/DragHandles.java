package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.PointLists;
import liege.editor.map.edit.ChangeConnections;
import liege.editor.map.edit.ChangePart;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.map.edit.WrittenConnections;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.model.Area;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Space;
import liege.table.MapShapes;

/** What can be dragged to reshape a thing: the bends of a connection, the corners of an area or a rectangle, a name. */
final class DragHandles {
    private static final int REACH = 7;
    private static final int STRAIGHT = 4;
    private static final double SMALLEST = 10;

    /** Gives the edit for where the pointer has got to. */
    interface Pull {
        Edit to(Point2D pointer);
    }

    /** @param spare whether it makes a new corner */
    private record Grip(Point at, boolean spare, Pull pull) {}

    private final MapCanvas canvas;

    DragHandles(MapCanvas canvas) {
        this.canvas = canvas;
    }

    /** The handle of the selection that is at a point, or else the part of the selected connection's line there. */
    Optional<Pull> at(Point2D at) {
        List<Grip> grips = all();
        Optional<Pull> near = grips.stream()
                .filter(grip -> distance(grip, at) <= canvas.units(REACH))
                .min(Comparator.comparingDouble(grip -> distance(grip, at)))
                .map(Grip::pull);
        return near.or(() -> canvas.connectionAt(at)
                .filter(way -> canvas.selectedConnections().equals(List.of(way)))
                .map(way -> grips.stream()
                        .filter(Grip::spare)
                        .toList()
                        .get(MapCanvas.nearestLeg(canvas.shapes().course(way), at))
                        .pull()));
    }

    Pull name(Space space, Point2D start) {
        GameMap map = canvas.map();
        Rectangle2D frame = canvas.nameOf(space).orElse(canvas.shapes().frame(space));
        return to -> new ChangeSpaces(
                say("Move the name of {0}", space.name()),
                map,
                List.of(space),
                KeyChange.of(
                        "label",
                        List.of(
                                (double) Math.round(frame.getCenterX()
                                        + to.getX()
                                        - start.getX()
                                        - space.at().x()),
                                (double) Math.round(frame.getCenterY()
                                        + to.getY()
                                        - start.getY()
                                        - space.at().y()))));
    }

    Pull panel(MapPart.Item item, Point2D start) {
        Area area = Objects.requireNonNull(item.area());
        return to -> {
            Point at = canvas.snap()
                    .of(new Point2D.Double(area.x() + to.getX() - start.getX(), area.y() + to.getY() - start.getY()));
            return ChangePart.place(canvas.map(), item, new Area(at.x(), at.y(), area.width(), area.height()));
        };
    }

    void paint(CanvasMarks marks) {
        all(canvas.shapes().map()).forEach(grip -> marks.handle(grip.at(), grip.spare()));
    }

    private List<Grip> all() {
        return all(canvas.map());
    }

    private List<Grip> all(GameMap map) {
        Selection selection = canvas.session().selection();
        List<Grip> grips = new ArrayList<>();
        selection.connectionOn(map).ifPresent(way -> bends(map, way, grips));
        selection
                .partOn(map)
                .ifPresent(item -> Optional.ofNullable(item.area()).ifPresent(area -> corners(map, item, area, grips)));
        if (selection.spaceIds().size() == 1) {
            selection.spacesOn(map).stream().filter(MapShapes::isArea).forEach(area -> outline(map, area, grips));
        }
        return grips;
    }

    private void bends(GameMap map, Connection way, List<Grip> grips) {
        List<Point> course = canvas.shapes().course(way).stream()
                .map(at -> new Point(at.getX(), at.getY()))
                .toList();
        String name = say("Bend {0}", WrittenConnections.name(map, way));
        chain(
                course,
                0,
                canvas.snap()::of,
                grips,
                bent -> new ChangeConnections(name, map, List.of(way), KeyChange.of("via", PointLists.written(bent))));
    }

    private void outline(GameMap map, Space area, List<Grip> grips) {
        List<Point> corners = PointLists.of(area);
        List<Point> ring = Stream.of(
                        corners.subList(corners.size() - 1, corners.size()), corners, corners.subList(0, 1))
                .flatMap(List::stream)
                .toList();
        chain(
                ring,
                3,
                to -> AreaTool.corner(canvas, to, area.id()),
                grips,
                moved -> new ChangeSpaces(
                        say("Reshape {0}", area.name()),
                        map,
                        List.of(area),
                        KeyChange.of(
                                "outline",
                                PointLists.written(moved.stream()
                                        .map(corner -> PointLists.minus(corner, area.at()))
                                        .toList()))));
    }

    /** Grips for the points between a chain's two ends. One that is dragged into line goes, down to the fewest. */
    private void chain(
            List<Point> chain,
            int fewest,
            Function<Point2D, Point> rest,
            List<Grip> grips,
            Function<List<Point>, Edit> edit) {
        for (int i = 1; i < chain.size(); i++) {
            int index = i - 1;
            Point before = chain.get(i - 1);
            Point here = chain.get(i);
            for (boolean spare :
                    i + 1 < chain.size() ? List.of(false, true) : fewest == 0 ? List.of(true) : List.<Boolean>of()) {
                Point after = spare ? here : chain.get(i + 1);
                grips.add(new Grip(
                        spare ? new Point((before.x() + here.x()) / 2, (before.y() + here.y()) / 2) : here,
                        spare,
                        to -> {
                            List<Point> points = new ArrayList<>(chain.subList(1, chain.size() - 1));
                            if (!spare) {
                                points.remove(index);
                            }
                            double aside = Line2D.ptSegDist(
                                    before.x(), before.y(), after.x(), after.y(), to.getX(), to.getY());
                            if (aside > canvas.units(STRAIGHT) || points.size() < fewest) {
                                points.add(index, rest.apply(to));
                            }
                            return edit.apply(points);
                        }));
            }
        }
    }

    private void corners(GameMap map, MapPart.Item item, Area area, List<Grip> grips) {
        for (int corner = 0; corner < 4; corner++) {
            double across = corner % 2;
            double down = corner < 2 ? 0 : 1;
            Point fixed = new Point(area.x() + (1 - across) * area.width(), area.y() + (1 - down) * area.height());
            grips.add(new Grip(
                    new Point(area.x() + across * area.width(), area.y() + down * area.height()),
                    false,
                    to -> ChangePart.place(
                            map, item, between(fixed, canvas.snap().of(to)))));
        }
    }

    static Area between(Point one, Point other) {
        return new Area(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.max(SMALLEST, Math.abs(one.x() - other.x())),
                Math.max(SMALLEST, Math.abs(one.y() - other.y())));
    }

    private static double distance(Grip grip, Point2D at) {
        return at.distance(grip.at().x(), grip.at().y());
    }
}
