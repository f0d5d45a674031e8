package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.Cell;
import liege.model.CellPattern;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Source;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/** The spaces of one map before they are read: its grids, which ids exist, and what a range of them means. */
final class MapPlaces {
    private final DefinedIds names;
    private final ProblemList report;
    private final Field written;
    private final List<GridCells> grids = new ArrayList<>();
    private final Map<String, GridCells> byCell = new HashMap<>();
    private final Set<String> omitted = new HashSet<>();
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private boolean incomplete;

    MapPlaces(Field map, DefinedIds names, ProblemList report) {
        this.names = names;
        this.report = report;
        written = map.get("spaces");
        incomplete = written.isDamaged();
        addGrid("", map.get("grid"));
        incomplete |= map.get("grids").isPresent() && map.get("grids").isDamaged();
        map.get("grids").children().forEach(field -> addGrid(field.id(), field));
        omitted.removeAll(fields.keySet());
        written.children().forEach(this::add);
        if (incomplete) {
            names.doubt(Sort.SPACE);
        }
    }

    private void addGrid(String id, Field field) {
        GridCells grid = readGrid(id, field);
        if (grid != null) {
            grids.add(grid);
            for (Field item : field.get("omit").allItems()) {
                item.written().ifPresent(text -> grid.omitted().addAll(cells(grid, text, item.valueSource())));
            }
            omitted.addAll(grid.omitted());
            addCells(grid, field);
        }
    }

    private @Nullable GridCells readGrid(String id, Field field) {
        // Any of these keys decides which ids there are.
        incomplete |= Stream.of("shape", "naming", "prefix", "row-first", "first-column", "first-row")
                .anyMatch(key -> field.get(key).isDamaged());
        int columns = field.get("columns").integer();
        int rows = field.get("rows").integer();
        if (columns == 0 || rows == 0 || !hasRoom(columns * rows, field.source())) {
            incomplete |= field.isPresent();
            return null;
        }
        // Omitted cells are no spaces, but cost as much to lay out.
        report.expand(4L * columns * rows, field.source());
        Shape shape = SpaceReader.shape(field.get("shape").text());
        Field diagonals = field.get("diagonals");
        if (diagonals.flag() && shape != Shape.SQUARE) {
            report.error(diagonals.source(), say("only a square grid has diagonals"));
        }
        Point at = field.get("at").point().orElse(new Point(0, 0));
        boolean corners = diagonals.flag() && shape == Shape.SQUARE;
        Point spacing = field.get("spacing").point().orElse(null);
        if (spacing != null && field.get("size").isPresent()) {
            report.warning(
                    field.get("size").source(), say("the spacing decides the size of the cells, so this does nothing"));
        }
        Field labels = field.get("labels");
        if (!CellPattern.isSound(labels.text())) {
            report.error(
                    labels.valueSource(), say("braces here hold a column or a row, as in \"{column:A}.{row:01}\""));
        }
        GridCells cells = new GridCells(
                new Grid(
                        shape,
                        columns,
                        rows,
                        at,
                        spacing == null ? field.get("size").number() : width(shape, spacing),
                        corners,
                        GridCells.numbering(field, shape, report),
                        field.source(),
                        id,
                        spacing,
                        GridCells.pattern(field.get("naming")),
                        labels.text()),
                field);
        if (cells.cells().size() < columns * rows) {
            report.error(
                    field.get("naming").valueSource(),
                    say("this gives several cells the same id; keep column and row apart, as in \"{column}_{row}\""));
            incomplete = true;
            return null;
        }
        return cells;
    }

    /** The size of the largest regular cell that fits in one of this spacing. */
    private static double width(Shape shape, Point spacing) {
        double pitch = Math.sqrt(3) / 2;
        return Math.min(
                shape == Shape.FLAT_HEX ? spacing.x() / pitch : spacing.x(),
                shape == Shape.POINTY_HEX ? spacing.y() / pitch : spacing.y());
    }

    private boolean hasRoom(int more, Source source) {
        boolean room = names.ids(Sort.SPACE).size() + more <= Limits.SPACES;
        if (!room && !incomplete) {
            report.error(source, say("this takes the module over the limit of {0} spaces", Limits.SPACES));
            incomplete = true;
        }
        return room;
    }

    private void addCells(GridCells cells, Field field) {
        for (String id : cells.cells().keySet()) {
            byCell.putIfAbsent(id, cells);
            if (cells.omitted().contains(id)) {
                continue;
            }
            if (names.ids(Sort.SPACE).contains(id) || names.ids(Sort.BOX).contains(id)) {
                if (!incomplete) {
                    report.error(
                            field.source(),
                            say(
                                    "{0} already has {1}; give this grid a prefix, as in prefix: east-",
                                    fields.containsKey(id) ? say("another grid") : say("another map"),
                                    ProblemList.quote(id)));
                }
                incomplete = true;
            } else {
                byCell.put(id, cells);
                names.note(Sort.SPACE, id, field.source());
                fields.put(id, new Field(id, written.form().property(id), field.source(), null, report));
            }
        }
    }

    private void add(Field space) {
        String id = space.id();
        if (omitted.contains(id) && !space.get("at").isPresent()) {
            report.warning(
                    space.source(), say("the grid omits {0}, so this entry does nothing", ProblemList.quote(id)));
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

    /** The main grid, then the others. */
    List<GridCells> grids() {
        return grids;
    }

    /** The first of those. */
    Optional<GridCells> grid() {
        return grids.stream().findFirst();
    }

    Optional<GridCells> gridOf(String cell) {
        return omitted.contains(cell) ? Optional.empty() : Optional.ofNullable(byCell.get(cell));
    }

    Optional<Cell> cell(String id) {
        return gridOf(id).map(grid -> grid.cells().get(id));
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
                    ? say("; the grid omits it")
                    : names.ids(Sort.SPACE).contains(id)
                            ? " " + say("on this map")
                            : report.suggest(id, fields.keySet());
            report.error(source, say("no space {0}", ProblemList.quote(id)) + why);
        }
        return fields.containsKey(id);
    }

    /** The spaces that an id or a range such as {@code a1..j4} names. */
    List<String> expand(String text, Source source) {
        if (text.contains("..")) {
            GridCells grid = byCell.getOrDefault(text.split("\\.\\.", -1)[0].strip(), grid().orElse(null));
            return cells(grid, text, source).stream()
                    .filter(id -> fields.containsKey(id) && !omitted.contains(id))
                    .toList();
        }
        return check(text, source) ? List.of(text) : List.of();
    }

    /** Whether a range starts in one of this map's grids. */
    boolean starts(String range) {
        return byCell.containsKey(range.split("\\.\\.", -1)[0].strip());
    }

    /** The cells of a range, which has both its corners in one grid. */
    private List<String> cells(@Nullable GridCells grid, String text, Source source) {
        List<Cell> ends = new ArrayList<>();
        for (String end : text.split("\\.\\.", 2)) {
            Cell cell = grid == null ? null : grid.cells().get(end.strip());
            if (cell == null) {
                if (!incomplete) {
                    report.error(
                            source,
                            grid == null
                                    ? say("a range needs a grid, and this map has none")
                                    : noCell(grid, end.strip()));
                }
                return List.of();
            }
            ends.add(cell);
        }
        Cell first = ends.get(0);
        Cell last = ends.get(ends.size() - 1);
        long count = (Math.abs(first.row() - last.row()) + 1L) * (Math.abs(first.column() - last.column()) + 1);
        report.expand(count, source);
        return grid == null
                ? List.of()
                : GridCells.block(first, last).map(grid::id).toList();
    }

    String noCell(String id) {
        return noCell(grids.get(0), id);
    }

    private static String noCell(GridCells cells, String id) {
        Cell last = new Cell(cells.grid().columns(), cells.grid().rows());
        return say(
                "no cell {0}; the grid runs from {1} to {2}",
                ProblemList.quote(id), cells.id(new Cell(1, 1)), cells.id(last));
    }
}
