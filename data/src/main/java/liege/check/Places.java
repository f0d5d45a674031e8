package liege.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.check.Names.Sort;
import liege.model.Cell;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Source;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/** The spaces of one map before they are read: its grid, which ids exist, and what a range of them means. */
final class Places {
    private final Names names;
    private final Report report;
    private final Field written;
    private final @Nullable GridCells grid;
    private final Set<String> omitted = new HashSet<>();
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private boolean incomplete;

    Places(Field map, Names names, Report report) {
        this.names = names;
        this.report = report;
        written = map.get("spaces");
        incomplete = written.isDamaged();
        grid = readGrid(map.get("grid"));
        if (grid != null) {
            for (Field item : map.get("grid").get("omit").allItems()) {
                item.written().ifPresent(text -> omitted.addAll(cells(text, item.valueSource())));
            }
            addCells(grid, map.get("grid"));
        }
        written.children().forEach(this::add);
        if (incomplete) {
            names.doubt(Sort.SPACE);
        }
    }

    private @Nullable GridCells readGrid(Field field) {
        // Any of these keys decides which ids there are.
        incomplete |= Stream.of("shape", "naming", "prefix", "row-first", "first-column", "first-row")
                .anyMatch(key -> field.get(key).isDamaged());
        int columns = field.get("columns").integer();
        int rows = field.get("rows").integer();
        if (columns == 0 || rows == 0 || !hasRoom(columns * rows, field.source())) {
            incomplete |= field.isPresent();
            return null;
        }
        Shape shape = SpaceReader.shape(field.get("shape").text());
        Field diagonals = field.get("diagonals");
        if (diagonals.flag() && shape != Shape.SQUARE) {
            report.error(diagonals.source(), "only a square grid has diagonals");
        }
        Point at = field.get("at").point().orElse(new Point(0, 0));
        boolean corners = diagonals.flag() && shape == Shape.SQUARE;
        return new GridCells(new Grid(
                shape,
                columns,
                rows,
                at,
                field.get("size").number(),
                corners,
                GridCells.numbering(field, shape, report),
                field.source()));
    }

    private boolean hasRoom(int more, Source source) {
        boolean room = names.ids(Sort.SPACE).size() + more <= Limits.SPACES;
        if (!room && !incomplete) {
            report.error(source, "this takes the module over the limit of " + Limits.SPACES + " spaces");
            incomplete = true;
        }
        return room;
    }

    private void addCells(GridCells cells, Field field) {
        for (String id : cells.cells().keySet()) {
            if (omitted.contains(id)) {
                continue;
            }
            if (names.ids(Sort.SPACE).contains(id) || names.ids(Sort.BOX).contains(id)) {
                if (!incomplete) {
                    report.error(
                            field.source(),
                            "another map already has " + Report.quote(id)
                                    + "; give this grid a prefix, as in prefix: east-");
                }
                incomplete = true;
            } else {
                names.note(Sort.SPACE, id, field.source());
                fields.put(id, new Field(id, written.form().property(id), field.source(), null, report));
            }
        }
    }

    private void add(Field space) {
        String id = space.id();
        if (omitted.contains(id) && !space.get("at").isPresent()) {
            report.warning(space.source(), "the grid omits " + Report.quote(id) + ", so this entry does nothing");
        } else if (fields.containsKey(id)) {
            fields.put(id, space);
        } else if (cell(id).isEmpty()
                && hasRoom(1, space.source())
                && names.define(Sort.SPACE, Sort.BOX, id, space.source())) {
            fields.put(id, space);
        } else {
            incomplete = true;
        }
    }

    Optional<GridCells> grid() {
        return Optional.ofNullable(grid);
    }

    Optional<Cell> cell(String id) {
        return grid == null || omitted.contains(id)
                ? Optional.empty()
                : Optional.ofNullable(grid.cells().get(id));
    }

    /** What is written about each space, in the map's order. */
    Map<String, Field> fields() {
        return fields;
    }

    /** The space's own copy of its id. Sharing it saves memory, and makes each later look-up an identity test. */
    String own(String id) {
        return Objects.requireNonNull(fields.get(id)).id();
    }

    boolean isIncomplete() {
        return incomplete;
    }

    /** Whether this map has the space, with an error if it certainly has not. */
    boolean check(String id, Source source) {
        if (!fields.containsKey(id) && !incomplete) {
            String why = omitted.contains(id)
                    ? "; the grid omits it"
                    : names.ids(Sort.SPACE).contains(id) ? " on this map" : report.suggest(id, fields.keySet());
            report.error(source, "no space " + Report.quote(id) + why);
        }
        return fields.containsKey(id);
    }

    /** The spaces that an id or a range such as {@code a1..j4} names. */
    List<String> expand(String text, Source source) {
        if (text.contains("..")) {
            return cells(text, source).stream()
                    .filter(id -> fields.containsKey(id) && !omitted.contains(id))
                    .toList();
        }
        return check(text, source) ? List.of(text) : List.of();
    }

    /** Whether a range starts in this map's grid. */
    boolean starts(String range) {
        return grid != null && grid.cells().containsKey(range.split("\\.\\.", -1)[0].strip());
    }

    private List<String> cells(String text, Source source) {
        List<Cell> ends = new ArrayList<>();
        for (String end : text.split("\\.\\.", 2)) {
            Cell cell = grid == null ? null : grid.cells().get(end.strip());
            if (cell == null) {
                if (!incomplete) {
                    report.error(
                            source, grid == null ? "a range needs a grid, and this map has none" : noCell(end.strip()));
                }
                return List.of();
            }
            ends.add(cell);
        }
        Cell first = ends.get(0);
        Cell last = ends.get(ends.size() - 1);
        long count = (Math.abs(first.row() - last.row()) + 1L) * (Math.abs(first.column() - last.column()) + 1);
        return grid != null && report.mayExpand(count, source)
                ? GridCells.block(first, last).map(grid::id).toList()
                : List.of();
    }

    String noCell(String id) {
        GridCells cells = grid().orElseThrow();
        Cell last = new Cell(cells.grid().columns(), cells.grid().rows());
        return "no cell " + Report.quote(id) + "; the grid runs from " + cells.id(new Cell(1, 1)) + " to "
                + cells.id(last);
    }
}
