package liege.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.ValueType;
import liege.yaml.Node;

/**
 * Imports a scenario's set-up. A place that the sheet names gets what its rows list, in their order. From any other place,
 * only the pieces that the sheet puts elsewhere are taken.
 */
final class SetupRows {
    private static final ValueType COUNT = new ValueType.Whole(1, 10_000);
    private static final ValueType SEAT = new ValueType.Reference(ValueType.Target.SEAT);

    /** One placement as it is written, with its owner filled in. */
    private record Item(String piece, String owner, Map<String, Object> rest) {}

    private final MatchedRows rows;
    private final TargetFile file;
    private final String path;
    private final Map<String, List<Placement>> existing = new LinkedHashMap<>();
    private final NameLookup places = new NameLookup();
    private final NameLookup pieces = new NameLookup();
    private final Map<String, Kind> kinds = new HashMap<>();
    private final Map<String, List<String>> owners = new HashMap<>();

    SetupRows(Module module, SheetTarget target, MatchedRows rows, TargetFile file) {
        this.rows = rows;
        this.file = file;
        path = target.path(module);
        module.scenario(target.id())
                .ifPresent(scenario -> scenario.setup()
                        .forEach(old -> existing.computeIfAbsent(old.place(), unused -> new ArrayList<>())
                                .add(old)));
        module.spaces().forEach(space -> places.add(space.id(), space.name()));
        module.maps().forEach(map -> map.boxes().forEach(box -> places.add(box.id(), box.name())));
        for (Kind kind : module.kinds()) {
            pieces.add(kind.id(), kind.name());
            kinds.put(kind.id(), kind);
        }
        module.rosters().forEach(set -> set.kinds().forEach(kind -> owners.put(kind.id(), set.owners())));
        module.decks()
                .forEach(deck -> deck.cards()
                        .forEach(card -> owners.put(
                                card.id(), Stream.ofNullable(deck.owner()).toList())));
    }

    List<RowEntry> entries() {
        Map<String, List<Item>> wanted = new LinkedHashMap<>();
        Map<Sheet.Row, String> placeOf = new LinkedHashMap<>();
        String above = "";
        for (Sheet.Row row : rows.sheet().rows()) {
            // People name a place once, over the rows of its stack.
            String text = row.text(rows.index(ColumnRole.PLACE));
            above = text.isEmpty() && !above.isEmpty()
                    ? above
                    : text.contains(".") && places.find(text).isEmpty()
                            ? text
                            : find(row, ColumnRole.PLACE, places, "a space or box of the module")
                                    .orElse("");
            if (!above.isEmpty()) {
                placeOf.put(row, above);
                List<Item> stack = wanted.computeIfAbsent(above, unused -> new ArrayList<>());
                if (!row.text(rows.index(ColumnRole.PIECE)).isEmpty()) {
                    String place = above;
                    find(row, ColumnRole.PIECE, pieces, "a piece or card of the module")
                            .ifPresent(piece -> stack.add(item(row, place, piece, stack.size())));
                }
            }
        }
        Set<List<String>> named = wanted.values().stream()
                .flatMap(List::stream)
                .map(item -> List.of(item.piece(), item.owner()))
                .collect(Collectors.toSet());
        List<String> emptied = new ArrayList<>();
        for (String place : existing.keySet()) {
            List<Item> left = now(place).stream()
                    .filter(item -> !named.contains(List.of(item.piece(), item.owner())))
                    .toList();
            if (wanted.putIfAbsent(place, left) == null && !left.equals(now(place))) {
                emptied.add(place);
            }
        }
        if (!emptied.isEmpty()) {
            rows.findings()
                    .notice("Pieces that the sheet places were taken from: " + ImportFindings.some(emptied) + ".");
        }
        Set<String> changed = wanted.keySet().stream()
                .filter(place -> !now(place).equals(wanted.get(place)))
                .collect(Collectors.toSet());
        if (!changed.isEmpty()) {
            write(wanted, changed);
        }
        List<RowEntry> entries = new ArrayList<>();
        placeOf.forEach((row, place) -> {
            RowEntry entry = new RowEntry(row, place, changed.contains(place) && !existing.containsKey(place));
            if (changed.contains(place)) {
                entry.put(List.of(place), "", false, rows.index(ColumnRole.PIECE));
            }
            entries.add(entry);
        });
        return entries;
    }

    private Optional<String> find(Sheet.Row row, ColumnRole role, NameLookup known, String wanted) {
        int column = rows.index(role);
        Set<String> found = known.find(row.text(column));
        if (found.size() > 1) {
            rows.findings()
                    .fault(
                            row,
                            column,
                            "several are called \"" + row.text(column) + "\"; use an id: "
                                    + ImportFindings.some(found));
        } else if (found.isEmpty()) {
            rows.findings().wrong(row, column, wanted);
        }
        return known.only(row.text(column));
    }

    private List<Item> now(String place) {
        return existing.getOrDefault(place, List.of()).stream()
                .map(SetupRows::item)
                .toList();
    }

    private static Item item(Placement placed) {
        Map<String, Object> rest = new LinkedHashMap<>();
        rest.put("count", placed.count());
        rest.put("face", Objects.toString(placed.face(), ""));
        rest.putAll(placed.pose().written());
        return item(placed.kind(), Objects.toString(placed.owner(), ""), rest);
    }

    /** Leaves out what is usual. */
    private static Item item(String piece, String owner, Map<String, Object> rest) {
        rest.remove("count", 1);
        rest.remove("face", "");
        return new Item(piece, owner, rest);
    }

    /** Where the sheet has no column, a piece stays as it lay. */
    private Item item(Sheet.Row row, String place, String piece, int height) {
        List<Placement> stack = existing.getOrDefault(place, List.of());
        Optional<Item> old = Optional.ofNullable(height < stack.size() ? stack.get(height) : null)
                .filter(each -> each.kind().equals(piece))
                .map(SetupRows::item);
        Map<String, Object> rest = new LinkedHashMap<>(old.map(Item::rest).orElse(Map.of()));
        int count = rows.index(ColumnRole.COUNT);
        if (count >= 0) {
            rest.put(
                    "count",
                    row.raw(count).isEmpty() ? 1 : rows.read(COUNT, row, count).orElse(1));
        }
        if (rows.index(ColumnRole.FACE) >= 0) {
            NameLookup faces = new NameLookup();
            Objects.requireNonNull(kinds.get(piece)).faces().forEach(face -> faces.add(face.id(), face.id()));
            rest.put(
                    "face",
                    row.raw(rows.index(ColumnRole.FACE)).isEmpty()
                            ? ""
                            : find(row, ColumnRole.FACE, faces, "a face of " + piece)
                                    .orElse(""));
        }
        pose(row, rest);
        int column = rows.index(ColumnRole.OWNER);
        List<String> possible = owners.getOrDefault(piece, List.of());
        String owner = !row.raw(column).isEmpty()
                ? rows.read(SEAT, row, column).orElse("").toString()
                : possible.size() == 1
                        ? possible.get(0)
                        : column < 0 ? old.map(Item::owner).orElse("") : "";
        return item(piece, owner, rest);
    }

    private void pose(Sheet.Row row, Map<String, Object> rest) {
        int x = rows.index(ColumnRole.X);
        int y = rows.index(ColumnRole.Y);
        if (x >= 0 && y >= 0) {
            List<Object> at = IntStream.of(x, y)
                    .boxed()
                    .flatMap(column -> rows.cells().numbers().number(row, column).stream())
                    .map(number -> number == number.intValue() ? (Object) number.intValue() : (Object) number)
                    .toList();
            if (at.size() == 2) {
                rest.put("at", at);
            } else if (row.raw(x).isEmpty() && row.raw(y).isEmpty()) {
                rest.remove("at");
            } else {
                rows.findings().fault(row, x, "a position needs a number for both x and y");
            }
        }
        int column = rows.index(ColumnRole.POSE);
        Map<String, Object> lies = new LinkedHashMap<>(rest);
        lies.keySet().removeAll(List.of("count", "face", "at"));
        if (column >= 0 && !row.text(column).equals(FlowText.text(lies))) {
            rest.keySet().removeAll(lies.keySet());
            FlowText.mapping(row.text(column))
                    .ifPresentOrElse(
                            pose -> pose.forEach((key, value) -> rest.put(key.toString(), value)),
                            () -> rows.findings().wrong(row, column, "a pose, such as \"angle: 90, face-down: true\""));
        }
    }

    /** A range such as a1..c1 adds to its cells' own entries, so once anything changes its cells are written out. */
    private void write(Map<String, List<Item>> wanted, Set<String> changed) {
        List<String> ranges = file.find("setup").orElse(null) instanceof Node.Mapping setup
                ? setup.byKey().keySet().stream()
                        .filter(key -> key.contains(".."))
                        .toList()
                : List.of();
        boolean inherits = file.isOverBase() || file.find("extends").isPresent();
        List<String> gone = new ArrayList<>(ranges);
        wanted.forEach((place, stack) -> {
            boolean own = existing.getOrDefault(place, List.of()).stream()
                    .anyMatch(old -> old.source().file().equals(path));
            if (changed.contains(place) && stack.isEmpty() && !inherits) {
                gone.add(place);
            } else if (changed.contains(place) || (own && !ranges.isEmpty())) {
                file.replace(place, stack.stream().map(this::written).toList());
            }
        });
        file.remove(gone);
    }

    private Object written(Item item) {
        Map<String, Object> values = new LinkedHashMap<>(Map.of("piece", item.piece()));
        if (!item.owner().isEmpty()
                && !owners.getOrDefault(item.piece(), List.of()).equals(List.of(item.owner()))) {
            values.put("owner", item.owner());
        }
        values.putAll(item.rest());
        return values.size() == 1 ? item.piece() : values;
    }
}
