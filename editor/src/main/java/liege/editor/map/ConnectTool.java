package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.form.TranslatedRows;
import liege.editor.map.edit.Connect;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.GameMap;
import liege.model.Space;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Joins two spaces by a drag or by two clicks. If they are joined already, it selects their connection. */
final class ConnectTool implements MapTool {
    private final MapCanvas canvas;
    private final EditorSession session;
    private final Picker kind = new Picker("connect-kind", say("Kind"));
    private @Nullable Space from;

    ConnectTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
    }

    @Override
    public Label label() {
        return new Label(
                "connect",
                say("Connect"),
                'C',
                EditorIcon.CONNECT,
                say("Drag from one space to another. If they are joined already, their connection is selected."));
    }

    @Override
    public Optional<JComponent> options() {
        return Optional.of(kind);
    }

    @Override
    public void refresh() {
        kind.offer(TranslatedRows.options(
                PickerOption.connectionKinds(canvas.map()), canvas.session().words()));
    }

    @Override
    public void press(Point2D at, boolean shift) {
        Space pressed = canvas.spaceAt(at).orElse(null);
        from = from == null || pressed == null ? pressed : from;
    }

    @Override
    public void release(Point2D at) {
        Space start = from;
        Space end = canvas.spaceAt(at).orElse(null);
        if (start != null && (end == null || !end.id().equals(start.id()))) {
            from = null;
            if (end != null) {
                join(start.id(), end.id());
            }
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = from != null;
        from = null;
        return busy;
    }

    @Override
    public void enter() {
        List<String> ends = List.copyOf(session.selection().spaceIds());
        if (ends.size() == 2) {
            join(ends.get(0), ends.get(1));
        } else {
            session.refuse(say("Select two spaces first: Ctrl+Shift and an arrow adds one."));
        }
    }

    private void join(String one, String other) {
        GameMap map = canvas.map();
        Selection.Link link = new Selection.Link(one, other, kind.chosen().orElseThrow());
        if (link.connectionOn(map).isPresent() || session.perform(new Connect(map, one, other, link.kind()))) {
            session.select(link);
        }
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        canvas.markGrid(marks);
        canvas.markSpaceAt(marks, pointer, CanvasMarks.accent());
        if (from != null) {
            marks.selected(canvas.shapes().outline(from));
            if (pointer != null) {
                marks.line(new Line2D.Double(canvas.shapes().seen(from.at()), pointer), CanvasMarks.accent(), 2);
            }
        }
    }
}
