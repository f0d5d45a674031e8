package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.document.CompoundEdit;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.PointLists;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.DeleteSpaces;
import liege.editor.map.edit.FitGrid;
import liege.editor.session.EditorSession;
import liege.model.Cell;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Space;

/** The rows of a map's form that describe its grid. */
final class GridForm {
    private static final int MARGIN = 40;
    private static final int CELL = 84;
    private static final int MOST_AT_FIRST = 60;

    private static final int MOST_CELLS = 999;

    private GridForm() {}

    static List<PickerOption> shapes() {
        return List.of(
                new PickerOption("square", say("Square")),
                new PickerOption("hex-flat", say("Hexagon, side up")),
                new PickerOption("hex-pointy", say("Hexagon, point up")));
    }

    /** A new grid fills the map, with cells that hold a counter. */
    private static Form.Button adding(String id, String title, EditorSession session, GameMap map, boolean hexagons) {
        double width = map.width() - 2 * MARGIN;
        double height = map.height() - 2 * MARGIN;
        double across = hexagons ? CELL * Math.sqrt(3) / 2 : CELL;
        Map<String, Object> entry = new LinkedHashMap<>(hexagons ? Map.of("shape", "hex-flat") : Map.of());
        entry.put("columns", cells((width - (hexagons ? across / 3 : 0)) / across));
        entry.put("rows", cells((height - (hexagons ? CELL / 2.0 : 0)) / CELL));
        entry.put("size", CELL);
        Optional.of(FitGrid.prefix(session.module(), map))
                .filter(prefix -> !prefix.isEmpty())
                .ifPresent(prefix -> entry.put("prefix", prefix));
        return new Form.Button(
                id, title, () -> session.perform(Form.at(map.source()).edit(title, KeyChange.of("grid", entry))));
    }

    private static int cells(double room) {
        return (int) Math.max(1, Math.min(MOST_AT_FIRST, room));
    }

    static void add(Form form, EditorSession session, GameMap map) {
        Grid grid = map.grid();
        if (grid == null) {
            form.add(adding("new-hexagons", say("Cover it with hexagons"), session, map, true));
            form.add(adding("new-grid", say("Cover it with squares"), session, map, false));
            return;
        }
        Form.Writer writer = Form.at(map.source(), "grid");
        boolean square = grid.shape() == Shape.SQUARE;
        form.add(new Form.Heading(say("Grid")));
        form.fields(
                "shape",
                say("Shape"),
                new FieldInput.Pick(shapes()),
                List.of(AddSpace.word(grid.shape())),
                "square",
                (name, setting) ->
                        // Each shape has its own usual naming, and the cells must keep their ids.
                        new CompoundEdit(
                                name,
                                List.of(
                                        writer.edit(name, setting),
                                        writer.edit(
                                                name,
                                                KeyChange.of(
                                                        "naming",
                                                        naming(grid),
                                                        "square".equals(setting.value()) ? "a1" : "0101")),
                                        writer.edit(name, KeyChange.of("diagonals", false, false)))));
        form.field("columns", say("Columns"), new FieldInput.Whole(1, MOST_CELLS), grid.columns(), writer);
        form.field("rows", say("Rows"), new FieldInput.Whole(1, MOST_CELLS), grid.rows(), writer);
        Point spacing = grid.spacing();
        if (spacing == null) {
            form.field("size", say("Cell size"), new FieldInput.Measure(true), grid.size(), writer);
        } else {
            form.field("spacing", say("Cell size"), new FieldInput.Spot(), PointLists.pair(spacing), writer);
        }
        form.field("at", say("Corner"), new FieldInput.Spot(), PointLists.pair(grid.at()), writer);
        if (square) {
            form.fields("diagonals", say("Diagonals"), new FieldInput.Flag(), List.of(grid.diagonals()), false, writer);
        } else {
            FieldInput lines = new FieldInput.Pick(
                    List.of(new PickerOption("even", say("Even lines")), new PickerOption("odd", say("Odd lines"))));
            form.fields(
                    "stagger",
                    say("Pushed"),
                    lines,
                    List.of(grid.numbering().oddPushed() ? "odd" : "even"),
                    "even",
                    writer);
        }
        numbering(form, grid, writer);
        Set<String> present = map.spaces().stream().map(Space::id).collect(Collectors.toSet());
        if (IntStream.range(0, grid.columns() * grid.rows())
                .anyMatch(i -> !present.contains(grid.id(new Cell(i % grid.columns() + 1, i / grid.columns() + 1))))) {
            String restore = say("Bring back deleted cells");
            form.add(new Form.Button(
                    "restore-cells", restore, () -> session.perform(writer.edit(restore, KeyChange.of("omit", null)))));
        }
        form.add(new Form.Button("delete-grid", say("Delete the grid"), () -> session.perform(new DeleteGrid(map))));
    }

    private static String naming(Grid grid) {
        return !grid.naming().isEmpty() ? grid.naming() : grid.numbering().lettered() ? "a1" : "0101";
    }

    private static void numbering(Form form, Grid grid, Form.Writer writer) {
        Grid.Numbering numbering = grid.numbering();
        form.add(new Form.Heading(
                say("Cells {0} to {1}", grid.id(new Cell(1, 1)), grid.id(new Cell(grid.columns(), grid.rows())))));
        FieldInput namings = new FieldInput.Pick(Stream.of("a1", "0101", naming(grid))
                .distinct()
                .map(each -> new PickerOption(each, each))
                .toList());
        int least = grid.naming().isEmpty() ? 0 : -MOST_CELLS;
        form.fields(
                "naming",
                say("Numbering"),
                namings,
                List.of(naming(grid)),
                grid.shape() == Shape.SQUARE ? "a1" : "0101",
                writer);
        FieldInput origins = new FieldInput.Pick(List.of(
                new PickerOption("top-left", say("Top left")),
                new PickerOption("bottom-left", say("Bottom left")),
                new PickerOption("top-right", say("Top right")),
                new PickerOption("bottom-right", say("Bottom right"))));
        form.fields(
                "origin",
                say("First cell"),
                origins,
                List.of(FitGrid.origin(numbering)),
                numbering.lettered() ? "bottom-left" : "top-left",
                writer);
        form.fields("row-first", say("Row first"), new FieldInput.Flag(), List.of(numbering.rowFirst()), false, writer);
        form.fields(
                "first-column",
                say("First column"),
                new FieldInput.Whole(least, MOST_CELLS),
                List.of(numbering.first().column()),
                1,
                writer);
        form.fields(
                "first-row",
                say("First row"),
                new FieldInput.Whole(least, MOST_CELLS),
                List.of(numbering.first().row()),
                1,
                writer);
        form.field(
                "prefix",
                say("Prefix"),
                new FieldInput.Line(),
                numbering.prefix().isEmpty() ? null : numbering.prefix(),
                writer);
    }

    private record DeleteGrid(GameMap map) implements Edit {
        @Override
        public String name() {
            return say("Delete the grid");
        }

        @Override
        public int size() {
            return map.spaces().size();
        }

        @Override
        public void write(DraftFiles draft) {
            new DeleteSpaces(
                            map,
                            map.spaces().stream()
                                    .filter(space -> space.cell() != null
                                            && space.cell().grid().isEmpty())
                                    .toList())
                    .write(draft);
            new LayeredFile(draft, map.source()).delete(List.of("grid"), say("Grid"));
        }
    }
}
