package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Point2D;
import javax.swing.UIManager;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Deletes the space or connection that is clicked. */
final class DeleteTool implements MapTool {
    private final MapCanvas canvas;

    DeleteTool(MapCanvas canvas) {
        this.canvas = canvas;
    }

    @Override
    public Label label() {
        return new Label(
                "delete",
                say("Delete"),
                'D',
                EditorIcon.DELETE,
                say("Click a space or a connection to delete it. You are first shown what depends on it."));
    }

    @Override
    public void press(Point2D at, boolean shift) {
        canvas.session().select(canvas.thingAt(at));
    }

    @Override
    public void release(Point2D at) {
        enter();
    }

    @Override
    public void enter() {
        canvas.session().deletions().selection();
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        canvas.markAt(marks, pointer, UIManager.getColor("Actions.Red"));
    }
}
