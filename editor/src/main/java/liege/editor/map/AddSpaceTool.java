package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import liege.editor.document.NewIds;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Space;
import liege.table.MapShapes;
import liege.ui.Dialogs;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Adds a space where the map is clicked, and asks its name. */
final class AddSpaceTool implements MapTool {
    private final MapCanvas canvas;
    private final EditorSession session;

    AddSpaceTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
    }

    @Override
    public Label label() {
        return new Label(
                "add-space",
                say("Add a space"),
                'A',
                EditorIcon.SPACE,
                say("Click where the new space goes, or press Enter to add one in the middle."));
    }

    @Override
    public void press(Point2D at, boolean shift) {
        session.select(Selection.NOTHING);
    }

    @Override
    public void release(Point2D at) {
        Optional<Space> taken = canvas.spaceAt(at).filter(space -> space.cell() == null && !MapShapes.isArea(space));
        if (taken.isPresent()) {
            session.select(Selection.spaces(List.of(taken.get().id())));
        } else {
            add(at);
        }
    }

    @Override
    public void enter() {
        add(canvas.viewport().toMap(canvas.middle()));
    }

    private void add(Point2D at) {
        String suggestion =
                say("Space {0}", MoveSpaces.movable(canvas.map().spaces()).size() + 1);
        Dialogs.name(session.window(), label().name(), suggestion).ifPresent(name -> {
            String id = NewIds.from(name, "space", NewIds.places(session.module()));
            if (session.perform(
                    new AddSpace(canvas.map(), id, name, canvas.snap().of(at)))) {
                session.select(Selection.spaces(List.of(id)));
            }
        });
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        if (pointer != null) {
            Space ghost = new AddSpace(canvas.map(), "", "", canvas.snap().of(pointer)).space();
            marks.hovered(canvas.shapes().outline(ghost), CanvasMarks.accent());
        }
    }
}
