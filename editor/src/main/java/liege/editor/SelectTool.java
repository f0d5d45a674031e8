package liege.editor;

import static liege.editor.Wording.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import liege.model.Connection;
import liege.model.Space;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Selects by a click or a box, and moves spaces by dragging. */
final class SelectTool implements Tool {
    /** A press that strays fewer pixels than this is a click. */
    private static final int SLACK = 4;

    private final MapCanvas canvas;
    private final Session session;
    private @Nullable Point2D start;
    private @Nullable Rectangle2D box;
    private @Nullable MoveSpaces move;
    private List<Space> grabbed = List.of();
    private Set<String> kept = Set.of();
    private boolean adding;

    SelectTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
    }

    @Override
    public Label label() {
        return new Label(
                "select",
                say("Select and move"),
                'V',
                Glyph.SELECT,
                say(
                        "Click to select; Shift adds. Drag a space to move it, or drag a box. The wheel zooms; Space pans."));
    }

    @Override
    public void press(Point2D at, boolean shift) {
        start = at;
        adding = shift;
        kept = shift ? session.selection().spaceIds() : Set.of();
        List<Space> under = MoveSpaces.movable(canvas.spaceAt(at).stream().toList());
        grabbed = shift ? List.of() : under;
        if (!grabbed.isEmpty()) {
            if (!session.selection().spaceIds().contains(under.get(0).id())) {
                session.select(Selection.spaces(List.of(under.get(0).id())));
            }
            grabbed = MoveSpaces.movable(canvas.selected());
        }
    }

    @Override
    public void drag(Point2D to) {
        if (start == null
                || (box == null
                        && move == null
                        && start.distance(to) * canvas.viewport().zoom() < UIScale.scale(SLACK))) {
            return;
        }
        if (grabbed.isEmpty()) {
            Rectangle2D drawn = new Line2D.Double(start, to).getBounds2D();
            box = drawn;
            Set<String> ids = new LinkedHashSet<>(kept);
            canvas.map().spaces().stream()
                    .filter(space -> drawn.contains(space.at().x(), space.at().y()))
                    .forEach(space -> ids.add(space.id()));
            session.select(Selection.spaces(ids));
        } else {
            move = new MoveSpaces(
                    canvas.map(), grabbed, Math.rint(to.getX() - start.getX()), Math.rint(to.getY() - start.getY()));
            canvas.sketch(move.moved(canvas.map()));
        }
    }

    @Override
    public void release(Point2D at) {
        if (move != null) {
            session.perform(move);
        } else if (start != null && box == null) {
            click(at);
        }
        cancel();
    }

    private void click(Point2D at) {
        Optional<Connection> connection = canvas.connectionAt(at);
        if (connection.isPresent() && !adding) {
            session.select(new Selection.Link(connection.get()));
            return;
        }
        Set<String> ids = new LinkedHashSet<>(kept);
        canvas.spaceAt(at).map(Space::id).filter(id -> !ids.remove(id)).ifPresent(ids::add);
        session.select(Selection.spaces(ids));
    }

    @Override
    public boolean cancel() {
        boolean busy = start != null;
        start = null;
        box = null;
        move = null;
        canvas.sketch(null);
        return busy;
    }

    /** Selects the connection between the two selected spaces, which a grid does not draw. */
    @Override
    public void enter() {
        List<Space> ends = canvas.selected();
        canvas.map().connections().stream()
                .filter(each -> ends.size() == 2
                        && Selection.joins(each, ends.get(0).id(), ends.get(1).id()))
                .findFirst()
                .ifPresent(connection -> session.select(new Selection.Link(connection)));
    }

    @Override
    public void paint(Marks marks, @Nullable Point2D pointer) {
        if (box != null) {
            marks.hovered(box, Marks.accent());
        } else if (move == null) {
            canvas.markAt(marks, pointer, Marks.accent());
        }
    }
}
