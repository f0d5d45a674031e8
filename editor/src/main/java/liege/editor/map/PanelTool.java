package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.map.edit.AddPart;
import liege.editor.session.MapPart;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Area;
import liege.model.Point;
import org.jspecify.annotations.Nullable;

/** Draws the rectangle of a box, a track, an inscription or the legend. */
final class PanelTool implements MapTool {
    private static final int SLACK = 6;

    private final MapCanvas canvas;
    private final Picker sort = new Picker("panel-sort", say("What to draw"));
    private @Nullable Point start;

    PanelTool(MapCanvas canvas) {
        this.canvas = canvas;
        sort.offer(Stream.of(MapPart.BOX, MapPart.TRACK, MapPart.INSCRIPTION, MapPart.LEGEND)
                .map(each -> new PickerOption(each.name(), each.title()))
                .toList());
    }

    @Override
    public Label label() {
        return new Label(
                "panel",
                say("Box or track"),
                'R',
                EditorIcon.PANEL,
                say("Drag a rectangle for it, or press Enter to add one in the middle."));
    }

    @Override
    public Optional<JComponent> options() {
        return Optional.of(sort);
    }

    @Override
    public void press(Point2D at, boolean shift) {
        start = canvas.snap().of(at);
    }

    @Override
    public void release(Point2D at) {
        Point from = start;
        start = null;
        if (from != null) {
            add(
                    at.distance(from.x(), from.y()) < canvas.units(SLACK)
                            ? usual(from)
                            : DragHandles.between(from, canvas.snap().of(at)));
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = start != null;
        start = null;
        return busy;
    }

    @Override
    public void enter() {
        add(usual(canvas.snap().of(canvas.viewport().toMap(canvas.middle()))));
    }

    private MapPart chosen() {
        return MapPart.valueOf(sort.chosen().orElseThrow());
    }

    private Area usual(Point corner) {
        return chosen() == MapPart.BOX || chosen() == MapPart.LEGEND
                ? new Area(corner.x(), corner.y(), 240, 160)
                : new Area(corner.x(), corner.y(), 440, 40);
    }

    private void add(Area area) {
        AddPart.ask(canvas.session(), canvas.map(), chosen(), area);
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        if (start != null && pointer != null) {
            marks.selected(canvas.shapes()
                    .frame(DragHandles.between(start, canvas.snap().of(pointer))));
        }
    }
}
