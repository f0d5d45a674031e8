package liege.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Connection;
import liege.model.Direction;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Source;
import liege.text.Spelling;
import liege.yaml.Node;
import org.jspecify.annotations.Nullable;

/** Imports connections. A row changes a connection between its two spaces if one is left, and otherwise adds one. */
final class ConnectionRows {
    private static final String NORMAL = "normal";
    private static final int SUGGESTIONS = 20;

    /** A row, understood. What its sheet has no column for is null. */
    private record Way(
            Sheet.Row row,
            String from,
            String to,
            @Nullable String kind,
            @Nullable Boolean oneWay) {
        boolean isLike(Connection old) {
            return (kind == null || kind.equals(old.kind())) && (oneWay == null || oneWay == old.oneWay());
        }
    }

    private final GameMap map;
    private final MatchedRows rows;
    private final TargetFile file;
    private final NameLookup spaces = new NameLookup();
    private final MapTerms kinds = new MapTerms("connection-kinds");
    private final String usualKind;
    private final Map<Set<String>, List<Connection>> existing = new HashMap<>();
    private final Map<Source, Integer> written = new HashMap<>();
    private final Map<Integer, RowEntry> entries = new TreeMap<>();
    private final Map<Integer, Map<String, Object>> additions = new TreeMap<>();
    private final List<Map<String, Object>> overrides = new ArrayList<>();
    private final List<Integer> repeats = new ArrayList<>();
    private int unknown;

    ConnectionRows(GameMap map, MatchedRows rows, TargetFile file) {
        this.map = map;
        this.rows = rows;
        this.file = file;
        map.spaces().forEach(space -> spaces.add(space.id(), space.name()));
        map.connectionKinds().forEach(kind -> kinds.know(kind.id(), kind.name()));
        usualKind = map.connectionKinds().get(0).id();
        map.connections()
                .forEach(old -> existing.computeIfAbsent(Set.of(old.from(), old.to()), unused -> new ArrayList<>())
                        .add(old));
        if (file.find("connections").orElse(null) instanceof Node.Sequence list) {
            IntStream.range(0, list.items().size())
                    .forEach(i -> written.put(list.items().get(i).source(), i));
        }
    }

    List<RowEntry> entries() {
        Map<Set<String>, List<Way>> byPair = new LinkedHashMap<>();
        for (Sheet.Row row : rows.sheet().rows()) {
            way(row).ifPresent(way -> byPair.computeIfAbsent(Set.of(way.from(), way.to()), unused -> new ArrayList<>())
                    .add(way));
        }
        byPair.forEach((pair, ways) -> join(ways, existing.getOrDefault(pair, List.of())));
        if (kinds.hasNew()
                && usualKind.equals(NORMAL)
                && file.find("connection-kinds", NORMAL).isEmpty()) {
            // The first kind is the default, and the connections that name none must stay as they are.
            file.set(Map.of(), "connection-kinds", NORMAL);
        }
        kinds.declare(file, "kinds of connection", rows.findings());
        Stream.concat(overrides.stream(), additions.values().stream()).forEach(values -> file.add(null, values));
        if (!repeats.isEmpty()) {
            Collections.sort(repeats);
            rows.findings()
                    .notice("A connection goes both ways, so these rows only repeat an earlier one: "
                            + ImportFindings.some(repeats) + ".");
        }
        return List.copyOf(entries.values());
    }

    private Optional<Way> way(Sheet.Row row) {
        String from = end(row, rows.index(ColumnRole.FROM));
        String to = end(row, rows.index(ColumnRole.TO));
        if (from != null && from.equals(to)) {
            rows.findings().fault(row, rows.index(ColumnRole.TO), "a connection joins two different spaces");
        }
        if (from == null || to == null || from.equals(to)) {
            return Optional.empty();
        }
        String text = row.text(rows.index(ColumnRole.KIND));
        String kind = rows.index(ColumnRole.KIND) < 0 ? null : text.isEmpty() ? usualKind : kinds.resolve(text);
        return Optional.of(
                new Way(row, from, to, kind, rows.flag(row, ColumnRole.ONE_WAY).orElse(null)));
    }

    private @Nullable String end(Sheet.Row row, int column) {
        String text = row.text(column);
        Set<String> found = spaces.find(text);
        if (text.isEmpty()) {
            rows.findings().fault(row, column, "this needs the id or the name of a space");
        } else if (found.isEmpty()) {
            String hint = unknown++ < SUGGESTIONS ? Spelling.suggest(text, spaces.ids()) : "";
            rows.findings().fault(row, column, "no space \"" + text + "\" on the map " + map.id() + hint);
        } else if (found.size() > 1) {
            rows.findings()
                    .fault(
                            row,
                            column,
                            "several spaces are called \"" + text + "\"; use an id: " + ImportFindings.some(found));
        } else {
            return found.iterator().next();
        }
        return null;
    }

    /** Pairs the rows between two spaces with the connections there, the most alike first. */
    private void join(List<Way> ways, List<Connection> olds) {
        List<Way> left = new ArrayList<>(ways);
        Map<Connection, RowEntry> met = new IdentityHashMap<>();
        Set<List<String>> seen = new HashSet<>();
        for (int likeness = 2; likeness >= 0; likeness--) {
            for (Iterator<Way> each = left.iterator(); each.hasNext(); ) {
                Way way = each.next();
                for (Connection old : likeness == 0 && seen.contains(meaning(way)) ? List.<Connection>of() : olds) {
                    boolean along = way.from().equals(old.from());
                    boolean opposed = !along && old.oneWay() && Boolean.TRUE.equals(way.oneWay());
                    if (!met.containsKey(old)
                            && !opposed
                            && (likeness == 0 || (way.isLike(old) && (along || likeness == 1)))) {
                        met.put(old, entry(way, old));
                        seen.add(meaning(way));
                        each.remove();
                        break;
                    }
                }
            }
        }
        for (Way way : left) {
            if (seen.add(meaning(way))) {
                additions.put(
                        way.row().number(), entry(way, null).over(Map.of("between", List.of(way.from(), way.to()))));
            } else {
                repeats.add(way.row().number());
                entries.put(way.row().number(), new RowEntry(way.row(), way.from() + " – " + way.to(), false));
            }
        }
        boolean grown =
                left.stream().anyMatch(way -> additions.containsKey(way.row().number()));
        if (grown || met.values().stream().anyMatch(entry -> !entry.changesNothing())) {
            olds.forEach(old -> write(old, met.get(old)));
        }
    }

    /** All that a row says but for the order of its ends, where that does not matter. */
    private List<String> meaning(Way way) {
        List<SheetColumn> columns = rows.matching().columns();
        return Stream.concat(
                        Stream.of(
                                Boolean.TRUE.equals(way.oneWay()) ? way.from() : "", Objects.toString(way.kind(), "")),
                        IntStream.range(0, columns.size())
                                .filter(i -> columns.get(i).attribute() != null
                                        || columns.get(i).role().isOptional())
                                .mapToObj(way.row()::text))
                .toList();
    }

    private RowEntry entry(Way way, @Nullable Connection old) {
        RowEntry entry = new RowEntry(way.row(), way.from() + " – " + way.to(), old == null);
        if (way.kind() != null) {
            // Where there is a connection beneath, a missing kind means that one's.
            boolean beneath = existing.containsKey(Set.of(way.from(), way.to()))
                    && (!map.allGrids().isEmpty() || file.isOverBase());
            entry.set(
                    "kind",
                    way.kind(),
                    old == null ? null : old.kind(),
                    beneath ? null : usualKind,
                    rows.index(ColumnRole.KIND));
        }
        if (way.oneWay() != null) {
            entry.set("one-way", way.oneWay(), old != null && old.oneWay(), false, rows.index(ColumnRole.ONE_WAY));
        }
        course(entry, way, old);
        rows.attributes(entry, old == null ? Map.of() : old.attributes(), false);
        entries.put(way.row().number(), entry);
        return entry;
    }

    /** Bends and a direction are told from the row's first space, which may be the connection's second. */
    private void course(RowEntry entry, Way way, @Nullable Connection old) {
        boolean along = old == null || way.from().equals(old.from());
        boolean sided = Boolean.TRUE.equals(way.oneWay())
                || Stream.of(ColumnRole.VIA, ColumnRole.DIRECTION)
                        .anyMatch(role -> !way.row().raw(rows.index(role)).isEmpty());
        if (old != null && !along && sided) {
            turn(entry, old);
        }
        List<Point> via = new ArrayList<>(old == null ? List.of() : old.via());
        Optional<Direction> lies = Optional.ofNullable(old == null || old.fromGrid() ? null : old.direction());
        if (!along) {
            Collections.reverse(via);
            lies = lies.map(Direction::opposite);
        }
        rows.points(entry, ColumnRole.VIA, "via", via, points -> points);
        int column = rows.index(ColumnRole.DIRECTION);
        String direction = way.row().text(column).toLowerCase(Locale.ROOT);
        if (column >= 0 && !direction.equals(lies.map(Direction::id).orElse(""))) {
            entry.put(List.of("direction"), direction.isEmpty() ? RowEntry.UNSAID : direction, false, column);
        }
    }

    private void turn(RowEntry entry, Connection old) {
        int column = rows.index(ColumnRole.FROM);
        List<List<Double>> bends = new ArrayList<>(bends(old));
        Collections.reverse(bends);
        entry.set("between", List.of(old.to(), old.from()), null, null, column);
        entry.set("via", bends, bends(old), null, column);
        if (old.direction() != null && !old.fromGrid()) {
            entry.set("direction", old.direction().opposite().id(), null, null, column);
        }
    }

    /** An entry replaces all that the grid or a base module has between its spaces, so those are written out. */
    private void write(Connection old, @Nullable RowEntry entry) {
        Integer index = old.fromGrid() ? null : written.get(old.source());
        if (index == null) {
            overrides.add(entry == null ? spelt(old) : entry.over(spelt(old)));
        } else if (entry != null && !entry.changesNothing()) {
            file.change(index, entry);
        }
    }

    private static Map<String, Object> spelt(Connection old) {
        Map<String, Object> values = new LinkedHashMap<>(Map.of("between", List.of(old.from(), old.to())));
        if (old.fromGrid()) {
            return values;
        }
        values.put("kind", old.kind());
        if (old.direction() != null) {
            values.put("direction", old.direction().id());
        }
        if (old.oneWay()) {
            values.put("one-way", true);
        }
        if (!old.via().isEmpty()) {
            values.put("via", bends(old));
        }
        values.putAll(old.attributes());
        return values;
    }

    private static List<List<Double>> bends(Connection old) {
        return FlowText.points(old.via());
    }
}
