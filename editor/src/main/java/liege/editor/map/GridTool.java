package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.FitGrid;
import liege.editor.map.edit.GridFit;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Cell;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Space;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Fits a grid to the map's picture, from clicks in the middles of cells. */
final class GridTool implements MapTool {
    private static final int MOST_DRAWN = 4000;
    private static final String KEPT = "kept";

    private final MapCanvas canvas;
    private final EditorSession session;
    private final Picker shape = new Picker("grid-shape", say("Shape"));
    private final Picker numbers = new Picker("grid-numbering", say("Numbering"));
    private final JPanel options = new JPanel(new MigLayout("insets 0"));
    private final List<Point> points = new ArrayList<>();

    GridTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
        shape.offer(GridForm.shapes());
        Optional.ofNullable(canvas.map().grid()).ifPresent(grid -> shape.choose(AddSpace.word(grid.shape())));
        shape.addActionListener(event -> session.changed());
        options.add(shape, "width 70::170");
        options.add(numbers, "width 70::200");
        options.add(Widgets.button("grid-apply", say("Apply"), this::enter));
    }

    @Override
    public Label label() {
        String hint = points.isEmpty()
                ? say("Click the middle of the top left cell.")
                : points.size() > 1
                        ? say(
                                "Click cells farther and farther off, ending in the last column and row, then press Enter. Backspace takes a click back.")
                        : shape() == Shape.POINTY_HEX
                                ? say("Click the middle of the first cell of the second row.")
                                : say("Click the middle of the first cell of the second column.");
        return new Label("grid", say("Fit a grid"), 'G', EditorIcon.GRID, hint);
    }

    @Override
    public Optional<JComponent> options() {
        return Optional.of(options);
    }

    @Override
    public void refresh() {
        List<PickerOption> all = new ArrayList<>(List.of(
                new PickerOption("0101", say("0101: column, row")),
                new PickerOption("0000", say("0000: from zero")),
                new PickerOption("0101-row", say("0101: row, column")),
                new PickerOption("a1", say("a1: from the top")),
                new PickerOption("a1-up", say("a1: from the bottom")),
                new PickerOption("a1-row", say("a1: lettered rows"))));
        if (canvas.map().grid() != null) {
            all.add(0, new PickerOption(KEPT, say("Numbered as now")));
        }
        numbers.offer(all);
    }

    private Grid.Numbering numbering() {
        String id = numbers.chosen().orElse(KEPT);
        Grid old = canvas.map().grid();
        int first = id.equals("0000") ? 0 : 1;
        return old != null && id.equals(KEPT)
                ? old.numbering()
                : new Grid.Numbering(
                        id.startsWith("a"),
                        id.endsWith("row"),
                        id.endsWith("up"),
                        false,
                        new Cell(first, first),
                        false,
                        FitGrid.prefix(session.module(), canvas.map()));
    }

    private Shape shape() {
        return Stream.of(Shape.values())
                .filter(each -> shape.chosen().equals(Optional.of(AddSpace.word(each))))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void press(Point2D at, boolean shift) {
        points.add(new Point(at.getX(), at.getY()));
        session.tell("");
    }

    @Override
    public boolean takeBack() {
        if (points.isEmpty()) {
            return false;
        }
        points.remove(points.size() - 1);
        session.changed();
        return true;
    }

    @Override
    public boolean cancel() {
        boolean busy = !points.isEmpty();
        points.clear();
        session.changed();
        return busy;
    }

    @Override
    public void enter() {
        Optional<GridFit> fit = GridFit.through(shape(), points);
        if (fit.isEmpty()) {
            session.refuse(say("Click the middles of two neighbouring cells first."));
        } else if (session.perform(new FitGrid(canvas.map(), fit.get(), numbering()))) {
            points.clear();
            session.select(Selection.NOTHING);
            session.tell(say(
                    "The grid has {0} columns and {1} rows.",
                    fit.get().columns(), fit.get().rows()));
        }
    }

    /** The cells so far, and on to the pointer, so that the designer sees whether the next click will count right. */
    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        GridFit.through(shape(), points).ifPresent(fit -> {
            Cell far = pointer == null ? new Cell(1, 1) : fit.nearest(new Point(pointer.getX(), pointer.getY()));
            Rectangle2D sight = CanvasMarks.grown(canvas.sight(), fit.size());
            Cell from = fit.nearest(new Point(sight.getMinX(), sight.getMinY()));
            Cell to = fit.nearest(new Point(sight.getMaxX(), sight.getMaxY()));
            Path2D cells = new Path2D.Double();
            int drawn = 0;
            for (int row = from.row(); row <= Math.min(to.row(), Math.max(far.row(), fit.rows())); row++) {
                for (int column = from.column();
                        column <= Math.min(to.column(), Math.max(far.column(), fit.columns())) && drawn++ < MOST_DRAWN;
                        column++) {
                    cells.append(
                            canvas.shapes()
                                    .outline(new Space(
                                            "",
                                            "",
                                            fit.centre(new Cell(column, row)),
                                            fit.shape(),
                                            fit.size(),
                                            List.of(),
                                            null,
                                            null,
                                            null,
                                            null,
                                            null,
                                            Map.of(),
                                            canvas.map().source())),
                            false);
                }
            }
            marks.hairline(cells, CanvasMarks.accent());
        });
        points.forEach(point -> marks.handle(point, false));
    }
}
