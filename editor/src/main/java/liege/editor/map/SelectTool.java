package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import liege.editor.document.Edit;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Point;
import liege.model.Space;
import liege.table.MapPainter;
import liege.table.MapShapes;
import org.jspecify.annotations.Nullable;

/** Selects by a click or a box, and moves or reshapes by dragging. */
final class SelectTool implements MapTool {
    /** A press that strays fewer pixels than this is a click. */
    private static final int SLACK = 4;

    private final MapCanvas canvas;
    private final EditorSession session;
    private final DragHandles grips;
    private @Nullable Point2D start;
    private @Nullable Rectangle2D box;
    private DragHandles.@Nullable Pull pull;
    private @Nullable Edit edit;
    private Set<String> kept = Set.of();
    private boolean adding;
    private boolean gripped;

    SelectTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
        grips = new DragHandles(canvas);
    }

    @Override
    public Label label() {
        Selection selection = session.selection();
        return new Label(
                "select",
                say("Select and move"),
                'V',
                EditorIcon.SELECT,
                selection instanceof Selection.Link
                        ? say(
                                "Drag the line to bend it. Drag a bend back into line to take it away. Shift+click adds connections.")
                        : say(
                                "Click to select; Shift adds. Drag a space or its name to move it, or drag a box. The wheel zooms; Space pans."));
    }

    @Override
    public void press(Point2D at, boolean shift) {
        start = at;
        adding = shift;
        kept = shift ? session.selection().spaceIds() : Set.of();
        pull = shift ? null : grips.at(at).orElse(null);
        gripped = pull != null;
        if (!shift && !gripped) {
            pull = grab(at).orElse(null);
        }
    }

    /** Areas and inscriptions cover much ground, so a drag on one draws a box unless it is selected already. */
    private Optional<DragHandles.Pull> grab(Point2D at) {
        Optional<Space> free = canvas.spaceAt(at).filter(space -> space.cell() == null);
        Optional<Space> named = canvas.namedAt(at);
        if (named.isPresent() && free.filter(space -> !MapShapes.isArea(space)).isEmpty()) {
            session.select(Selection.spaces(List.of(named.get().id())));
            gripped = true;
            return Optional.of(grips.name(named.get(), at));
        }
        if (free.isPresent()) {
            Space space = free.get();
            if (!session.selection().spaceIds().contains(space.id())) {
                if (MapShapes.isArea(space)) {
                    return Optional.empty();
                }
                session.select(Selection.spaces(List.of(space.id())));
            }
            return Optional.of(move(space, at));
        }
        return canvas.panelAt(at)
                .filter(item ->
                        item.sort() != MapPart.INSCRIPTION || item.selection().equals(session.selection()))
                .map(item -> {
                    session.select(item.selection());
                    return grips.panel(item, at);
                });
    }

    private DragHandles.Pull move(Space held, Point2D from) {
        List<Space> spaces = MoveSpaces.movable(canvas.selected());
        Set<String> ids = session.selection().spaceIds();
        return to -> {
            Point rest = canvas.snap()
                    .of(
                            new Point2D.Double(
                                    held.at().x() + to.getX() - from.getX(),
                                    held.at().y() + to.getY() - from.getY()),
                            ids);
            return new MoveSpaces(
                    canvas.map(),
                    spaces,
                    rest.x() - held.at().x(),
                    rest.y() - held.at().y());
        };
    }

    @Override
    public void drag(Point2D to) {
        if (start == null || (box == null && edit == null && start.distance(to) < canvas.units(SLACK))) {
            return;
        }
        if (pull == null) {
            Rectangle2D drawn = new Line2D.Double(start, to).getBounds2D();
            box = drawn;
            Set<String> ids = new LinkedHashSet<>(kept);
            canvas.map().spaces().stream()
                    .filter(space -> canvas.shows(MapPainter.Layer.SPACES)
                            && drawn.contains(space.at().x(), space.at().y()))
                    .forEach(space -> ids.add(space.id()));
            session.select(Selection.spaces(ids));
        } else {
            edit = pull.to(to);
            canvas.sketch(session.page().map(edit.preview(session.module())).orElse(null));
        }
    }

    @Override
    public void release(Point2D at) {
        if (edit != null) {
            session.perform(edit);
        } else if (start != null && box == null && !gripped) {
            click(at);
        }
        cancel();
    }

    private void click(Point2D at) {
        Selection found = canvas.thingAt(at);
        if (!adding) {
            session.select(found);
        } else if (found instanceof Selection.Link link && kept.isEmpty()) {
            List<Selection.Link> links = new ArrayList<>(canvas.selectedConnections().stream()
                    .map(Selection.Link::new)
                    .toList());
            if (!links.remove(link)) {
                links.add(link);
            }
            session.select(Selection.links(links));
        } else if (!kept.isEmpty() || !found.equals(Selection.NOTHING)) {
            Set<String> ids = new LinkedHashSet<>(kept);
            canvas.spaceAt(at).map(Space::id).filter(id -> !ids.remove(id)).ifPresent(ids::add);
            session.select(Selection.spaces(ids));
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = start != null;
        start = null;
        box = null;
        edit = null;
        canvas.snap().release();
        canvas.sketch(null);
        return busy;
    }

    /** Selects the connections between the selected spaces, also those that a grid does not draw. */
    @Override
    public void enter() {
        MapCommands.selectConnections(canvas);
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        if (box != null) {
            marks.hovered(box, CanvasMarks.accent());
            return;
        }
        if (edit == null) {
            Optional.ofNullable(pointer)
                    .flatMap(canvas::namedAt)
                    .flatMap(canvas::nameOf)
                    .ifPresentOrElse(
                            name -> marks.hovered(name, CanvasMarks.accent()),
                            () -> canvas.markAt(marks, pointer, CanvasMarks.accent()));
        }
        grips.paint(marks);
    }
}
