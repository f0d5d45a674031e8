package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import liege.editor.document.CompoundEdit;
import liege.editor.document.KeyChange;
import liege.editor.document.NewIds;
import liege.editor.document.PointLists;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Point;
import liege.model.Space;
import liege.table.MapShapes;
import liege.ui.Dialogs;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;

/** Draws an area corner by corner. Corners cling to those of other areas, so that neighbours share a border. */
final class AreaTool implements MapTool {
    private static final int CLING = 9;

    private final MapCanvas canvas;
    private final EditorSession session;
    private final List<Point> corners = new ArrayList<>();

    AreaTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
    }

    @Override
    public Label label() {
        return new Label(
                "area",
                say("Draw an area"),
                'P',
                EditorIcon.AREA,
                say(
                        "Click the corners, then the first one again or Enter. Drawn round the selected space, it becomes its outline."));
    }

    /** Where a corner comes to rest, for the area with this id. */
    static Point corner(MapCanvas canvas, Point2D at, String own) {
        return canvas.map().spaces().stream()
                .filter(space -> MapShapes.isArea(space) && !space.id().equals(own))
                .flatMap(space -> PointLists.of(space).stream())
                .filter(corner -> at.distance(corner.x(), corner.y()) <= canvas.units(CLING))
                .min(Comparator.comparingDouble(corner -> at.distance(corner.x(), corner.y())))
                .orElseGet(() -> canvas.snap().of(at));
    }

    @Override
    public void press(Point2D at, boolean shift) {}

    @Override
    public void release(Point2D at) {
        Point corner = corner(canvas, at, "");
        if (corners.size() > 2 && at.distance(corners.get(0).x(), corners.get(0).y()) <= canvas.units(CLING)) {
            enter();
        } else if (!corners.contains(corner)) {
            corners.add(corner);
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = !corners.isEmpty();
        corners.clear();
        return busy;
    }

    @Override
    public boolean takeBack() {
        if (corners.isEmpty()) {
            return false;
        }
        corners.remove(corners.size() - 1);
        return true;
    }

    @Override
    public void enter() {
        if (corners.size() < 3) {
            session.refuse(say("An area needs three corners or more."));
            return;
        }
        List<Space> selected = MoveSpaces.movable(canvas.selected());
        if (selected.size() == 1
                && !MapShapes.isArea(selected.get(0))
                && path().contains(canvas.shapes().seen(selected.get(0).at()))) {
            session.perform(new ChangeSpaces(
                    say("Reshape {0}", selected.get(0).name()),
                    canvas.map(),
                    selected,
                    outline(selected.get(0).at())));
            corners.clear();
            return;
        }
        Dialogs.name(session.window(), label().name(), "").ifPresent(name -> {
            AddSpace add = new AddSpace(
                    canvas.map(), NewIds.from(name, "area", NewIds.places(session.module())), name, centre());
            if (session.perform(new CompoundEdit(
                    add.name(),
                    List.of(add, new ChangeSpaces(add.name(), add.map(), List.of(add.space()), outline(add.at())))))) {
                session.select(Selection.spaces(List.of(add.id())));
                corners.clear();
            }
        });
    }

    private KeyChange outline(Point centre) {
        return KeyChange.of(
                "outline",
                PointLists.written(corners.stream()
                        .map(corner -> PointLists.minus(corner, centre))
                        .toList()));
    }

    /** The middle of the widest part, since the centre of gravity of a horseshoe lies outside it. */
    private Point centre() {
        Coordinate[] ring = Stream.concat(corners.stream(), corners.stream().limit(1))
                .map(at -> new Coordinate(at.x(), at.y()))
                .toArray(Coordinate[]::new);
        Geometry area = GeometryFixer.fix(new GeometryFactory().createPolygon(ring));
        Coordinate inside = area.getCentroid().getCoordinate();
        inside = path().contains(inside.x, inside.y)
                ? inside
                : area.getInteriorPoint().getCoordinate();
        return new Point(Math.round(inside.x), Math.round(inside.y));
    }

    private Path2D path() {
        Path2D path = new Path2D.Double();
        path.moveTo(corners.get(0).x(), corners.get(0).y());
        corners.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path;
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        Point next = pointer == null ? null : corner(canvas, pointer, "");
        if (!corners.isEmpty()) {
            Path2D path = path();
            if (next != null) {
                path.lineTo(next.x(), next.y());
            }
            marks.selected(path);
        }
        corners.forEach(corner -> marks.handle(corner, false));
        if (next != null) {
            marks.handle(next, true);
        }
    }
}
