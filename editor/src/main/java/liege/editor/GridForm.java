package liege.editor;

import static liege.editor.Wording.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Cell;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Space;

/** The rows of a map's form that describe its grid. */
final class GridForm {
    private static final int MOST_CELLS = 999;

    private GridForm() {}

    static List<Option> shapes() {
        return List.of(
                new Option("square", say("Square")),
                new Option("hex-flat", say("Hexagon, side up")),
                new Option("hex-pointy", say("Hexagon, point up")));
    }

    static void add(Form form, Session session, GameMap map) {
        Grid grid = map.grid();
        if (grid == null) {
            Map<String, Object> entry = new LinkedHashMap<>(Map.of("columns", 8));
            entry.put("rows", 8);
            Optional.of(FitGrid.prefix(session.module(), map))
                    .filter(prefix -> !prefix.isEmpty())
                    .ifPresent(prefix -> entry.put("prefix", prefix));
            form.add(new Form.Button(
                    "new-grid",
                    say("Add a grid"),
                    () -> session.perform(Form.at(map.source()).edit(say("Add a grid"), Setting.of("grid", entry)))));
            return;
        }
        Form.Writer writer = Form.at(map.source(), "grid");
        boolean square = grid.shape() == Shape.SQUARE;
        form.add(new Form.Heading(say("Grid")));
        form.fields(
                "shape",
                say("Shape"),
                new Input.Pick(shapes()),
                List.of(AddSpace.word(grid.shape())),
                "square",
                (name, setting) ->
                        // Each shape has its own usual naming, and the cells must keep their ids.
                        new Edits(
                                name,
                                List.of(
                                        writer.edit(name, setting),
                                        writer.edit(
                                                name,
                                                Setting.of(
                                                        "naming",
                                                        naming(grid),
                                                        "square".equals(setting.value()) ? "a1" : "0101")),
                                        writer.edit(name, Setting.of("diagonals", false, false)))));
        form.field("columns", say("Columns"), new Input.Whole(1, MOST_CELLS), grid.columns(), writer);
        form.field("rows", say("Rows"), new Input.Whole(1, MOST_CELLS), grid.rows(), writer);
        Point spacing = grid.spacing();
        if (spacing == null) {
            form.field("size", say("Cell size"), new Input.Measure(true), grid.size(), writer);
        } else {
            form.field("spacing", say("Cell size"), new Input.Spot(), Corners.pair(spacing), writer);
        }
        form.field("at", say("Corner"), new Input.Spot(), Corners.pair(grid.at()), writer);
        if (square) {
            form.fields("diagonals", say("Diagonals"), new Input.Flag(), List.of(grid.diagonals()), false, writer);
        } else {
            Input lines =
                    new Input.Pick(List.of(new Option("even", say("Even lines")), new Option("odd", say("Odd lines"))));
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
                    "restore-cells", restore, () -> session.perform(writer.edit(restore, Setting.of("omit", null)))));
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
        Input namings = new Input.Pick(Stream.of("a1", "0101", naming(grid))
                .distinct()
                .map(each -> new Option(each, each))
                .toList());
        int least = grid.naming().isEmpty() ? 0 : -MOST_CELLS;
        form.fields(
                "naming",
                say("Numbering"),
                namings,
                List.of(naming(grid)),
                grid.shape() == Shape.SQUARE ? "a1" : "0101",
                writer);
        Input origins = new Input.Pick(List.of(
                new Option("top-left", say("Top left")),
                new Option("bottom-left", say("Bottom left")),
                new Option("top-right", say("Top right")),
                new Option("bottom-right", say("Bottom right"))));
        form.fields(
                "origin",
                say("First cell"),
                origins,
                List.of(FitGrid.origin(numbering)),
                numbering.lettered() ? "bottom-left" : "top-left",
                writer);
        form.fields("row-first", say("Row first"), new Input.Flag(), List.of(numbering.rowFirst()), false, writer);
        form.fields(
                "first-column",
                say("First column"),
                new Input.Whole(least, MOST_CELLS),
                List.of(numbering.first().column()),
                1,
                writer);
        form.fields(
                "first-row",
                say("First row"),
                new Input.Whole(least, MOST_CELLS),
                List.of(numbering.first().row()),
                1,
                writer);
        form.field(
                "prefix",
                say("Prefix"),
                new Input.Line(),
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
        public void write(Draft draft) {
            new DeleteSpaces(
                            map,
                            map.spaces().stream()
                                    .filter(space -> space.cell() != null
                                            && space.cell().grid().isEmpty())
                                    .toList())
                    .write(draft);
            new Layers(draft, map.source()).delete(List.of("grid"), say("Grid"));
        }
    }
}
