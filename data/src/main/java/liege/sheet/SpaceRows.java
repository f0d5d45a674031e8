package liege.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;
import liege.yaml.Node;
import org.jspecify.annotations.Nullable;

/** Imports spaces, with the terrain and the regions that they name. */
final class SpaceRows {
    private static final String OPEN_GROUND = "clear";
    private static final double FARTHEST = 1_000_000;

    private final MatchedRows rows;
    private final TargetFile file;
    private final @Nullable GameMap map;
    private final Map<String, Space> spaces = new LinkedHashMap<>();
    private final MapTerms terrain = new MapTerms("terrain");
    private final MapTerms regions = new MapTerms("regions");
    private final boolean regionsListSpaces;
    private @Nullable String usualTerrain;

    SpaceRows(@Nullable GameMap map, MatchedRows rows, TargetFile file) {
        this.map = map;
        this.rows = rows;
        this.file = file;
        if (map != null) {
            map.spaces().forEach(space -> spaces.put(space.id(), space));
            map.terrain().forEach(each -> terrain.know(each.id(), each.name()));
            map.regions().forEach(each -> regions.know(each.id(), each.name()));
            usualTerrain = map.terrain().isEmpty() ? null : map.terrain().get(0).id();
        }
        regionsListSpaces = file.find("regions").orElse(null) instanceof Node.Mapping all
                && all.entries().stream()
                        .anyMatch(region ->
                                TargetFile.find(region.value(), "spaces").isPresent());
    }

    static Map<Integer, String> ids(Module module, SheetTarget target, RowIds ids) {
        Map<String, String> names = new LinkedHashMap<>();
        Map<String, String> elsewhere = new HashMap<>();
        for (GameMap each : module.maps()) {
            each.boxes().forEach(box -> elsewhere.put(box.id(), box.source().file()));
            if (each.id().equals(target.id())) {
                each.spaces().forEach(space -> names.put(space.id(), space.name()));
            } else {
                each.spaces()
                        .forEach(
                                space -> elsewhere.put(space.id(), each.source().file()));
            }
        }
        return ids.assign(names, elsewhere);
    }

    List<RowEntry> entries(Map<Integer, String> ids) {
        List<Sheet.Row> good = rows.sheet().rows().stream()
                .filter(row -> ids.containsKey(row.number()))
                .toList();
        NewSpacePositions placing = new NewSpacePositions(map, rows);
        Map<Integer, Point> found = placing.place(good.stream()
                .filter(row -> !spaces.containsKey(ids.get(row.number())))
                .filter(row -> row.raw(rows.index(ColumnRole.X)).isEmpty()
                        && row.raw(rows.index(ColumnRole.Y)).isEmpty())
                .toList());
        List<RowEntry> entries = new ArrayList<>();
        for (Sheet.Row row : good) {
            String id = Objects.requireNonNull(ids.get(row.number()));
            Space old = spaces.get(id);
            RowEntry entry = new RowEntry(row, id, old == null);
            rows.name(entry, old == null ? null : old.name());
            Point at = found.containsKey(row.number()) ? found.get(row.number()) : position(row, old);
            if (at != null && (old == null || !at.equals(old.at()))) {
                boolean across = old == null || at.x() != old.at().x();
                entry.set("at", List.of(at.x(), at.y()), null, null, rows.index(across ? ColumnRole.X : ColumnRole.Y));
                placing.include(at);
            }
            terrain(entry, old);
            region(entry, old);
            fortress(entry, old == null ? null : old.fortress());
            rows.attributes(entry, old == null ? Map.of() : old.attributes(), false);
            drawing(entry, old);
            entries.add(entry);
        }
        placing.growMap(file);
        terrain.declare(file, "terrain", rows.findings());
        regions.declare(file, "regions", rows.findings());
        entries.forEach(file::put);
        return entries;
    }

    private @Nullable Point position(Sheet.Row row, @Nullable Space old) {
        Double x = coordinate(row, ColumnRole.X, old, Point::x);
        Double y = coordinate(row, ColumnRole.Y, old, Point::y);
        return x == null || y == null ? null : new Point(x, y);
    }

    private @Nullable Double coordinate(
            Sheet.Row row, ColumnRole role, @Nullable Space old, Function<Point, Double> part) {
        int column = rows.index(role);
        if (row.raw(column).isEmpty()) {
            if (old == null) {
                rows.findings().fault(row, column, "a new space needs both x and y, or neither");
            }
            return old == null ? null : part.apply(old.at());
        }
        Double number = rows.cells()
                .numbers()
                .number(row, column)
                .filter(each -> Math.abs(each) <= FARTHEST)
                .orElse(null);
        if (number == null) {
            rows.findings().wrong(row, column, "a number up to a million");
            return null;
        }
        return old != null && number.equals(part.apply(SheetExport.position(old))) ? part.apply(old.at()) : number;
    }

    /** A shape and a size are compared as written, since the space's may come from a style. */
    private void drawing(RowEntry entry, @Nullable Space old) {
        for (ColumnRole role : List.of(ColumnRole.SHAPE, ColumnRole.SIZE)) {
            int column = rows.index(role);
            String key = role.name().toLowerCase(Locale.ROOT);
            String text = entry.row().text(column).toLowerCase(Locale.ROOT);
            String cell = role == ColumnRole.SIZE && column >= 0
                    ? rows.cells().numbers().plain(entry.row(), column).orElse(text)
                    : text;
            if (column >= 0 && !cell.equals(file.written(entry.subject(), key))) {
                entry.put(List.of(key), cell.isEmpty() ? RowEntry.UNSAID : FlowText.scalar(cell), false, column);
            }
        }
        rows.points(entry, ColumnRole.OUTLINE, "outline", old == null ? List.of() : old.outline(), points -> points);
        rows.points(
                entry,
                ColumnRole.LABEL,
                "label",
                old == null ? List.of() : Stream.ofNullable(old.label()).toList(),
                points -> points.get(0));
    }

    private void terrain(RowEntry entry, @Nullable Space old) {
        int column = rows.index(ColumnRole.TERRAIN);
        String text = entry.row().text(column);
        if (!text.isEmpty() && usualTerrain == null) {
            // The first terrain is the default, and the spaces that name none must not all turn to forest.
            usualTerrain = terrain.resolve(OPEN_GROUND);
        }
        if (column >= 0 && usualTerrain != null) {
            String now = old == null || old.terrain() == null ? usualTerrain : old.terrain();
            entry.set("terrain", text.isEmpty() ? usualTerrain : terrain.resolve(text), now, usualTerrain, column);
        }
    }

    private void region(RowEntry entry, @Nullable Space old) {
        int column = rows.index(ColumnRole.REGION);
        String text = entry.row().text(column);
        if (column >= 0) {
            String id = text.isEmpty() || Slugs.of(text).equals(Cells.NONE) ? Cells.NONE : regions.resolve(text);
            String now = old == null || old.region() == null ? Cells.NONE : old.region();
            entry.set("region", id, now, old != null && regionsListSpaces ? null : Cells.NONE, column);
        }
    }

    /** A value for a fortress's attribute makes a fortress, unless the fortress column says outright that there is none. */
    private void fortress(RowEntry entry, @Nullable Fortress old) {
        Sheet.Row row = entry.row();
        List<SheetColumn> columns = rows.matching().columns();
        int column = rows.index(ColumnRole.FORTRESS);
        int detail = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).isOfFortress() && !row.raw(i).isEmpty())
                .findFirst()
                .orElse(-1);
        boolean implied = detail >= 0 && row.raw(column).isEmpty() && (old == null || column < 0);
        boolean wanted = implied || rows.flag(row, ColumnRole.FORTRESS).orElse(old != null);
        entry.set("fortress", wanted, old != null, false, implied ? detail : column);
        if (wanted) {
            Map<String, Object> defaults = new HashMap<>();
            columns.stream()
                    .filter(SheetColumn::isOfFortress)
                    .map(SheetColumn::attribute)
                    .filter(Objects::nonNull)
                    .filter(attribute -> attribute.fallback() != null)
                    .forEach(attribute -> defaults.put(attribute.id(), attribute.fallback()));
            rows.attributes(entry, old == null ? defaults : old.attributes(), true);
        } else if (detail >= 0 && old == null && !row.raw(detail).equals("0")) {
            rows.findings()
                    .fault(
                            row,
                            detail,
                            "this space has no fortress; put true in column "
                                    + rows.sheet().label(column));
        }
    }
}
