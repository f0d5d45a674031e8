package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Point2D;
import java.util.List;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Space;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Places a fortress on the space that is clicked, or takes it away. */
final class FortressTool implements MapTool {
    private final MapCanvas canvas;

    FortressTool(MapCanvas canvas) {
        this.canvas = canvas;
    }

    @Override
    public Label label() {
        return new Label(
                "fortress",
                say("Fortress"),
                'F',
                EditorIcon.FORTRESS,
                say("Click a space to give it a fortress, and again to take it away."));
    }

    @Override
    public void press(Point2D at, boolean shift) {
        canvas.spaceAt(at).ifPresent(space -> {
            canvas.session().select(Selection.spaces(List.of(space.id())));
            enter();
        });
    }

    @Override
    public void enter() {
        List<Space> spaces = canvas.selected();
        boolean wanted = spaces.stream().anyMatch(space -> space.fortress() == null);
        canvas.session().perform(ChangeSpaces.fortress(canvas.map(), spaces, wanted));
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        canvas.markSpaceAt(marks, pointer, CanvasMarks.accent());
    }
}
