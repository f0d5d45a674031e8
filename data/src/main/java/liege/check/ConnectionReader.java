package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import liege.model.Attribute.Subject;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.Direction;
import liege.model.Source;

/** Reads one map's connections: the grid's, less those cut, with the written ones over and after them. */
final class ConnectionReader {
    private static final String NORMAL = "normal";
    private static final String DIAGONAL = "diagonal";

    private final Field map;
    private final MapPlaces places;
    private final ReadContext context;
    private final Map<String, ConnectionKind> kinds = new LinkedHashMap<>();
    private final Map<String, List<Connection>> byPair = new LinkedHashMap<>();
    private final String usualKind;
    private boolean incomplete;

    ConnectionReader(Field map, MapPlaces places, ReadContext context) {
        this.map = map;
        this.places = places;
        this.context = context;
        Field declared = map.get("connection-kinds");
        List<Field> all = declared.children();
        boolean diagonals =
                places.grids().stream().anyMatch(cells -> cells.grid().diagonals());
        if (all.isEmpty() || (diagonals && all.get(0).id().equals(DIAGONAL))) {
            addKind(declared.get(NORMAL));
        }
        all.forEach(this::addKind);
        if (diagonals) {
            addKind(declared.get(DIAGONAL));
        }
        usualKind = kinds.keySet().iterator().next();
        places.grids().forEach(this::addGrid);
        incomplete = map.get("connections").isDamaged();
        map.get("connections").layers().forEach(this::addLayer);
    }

    private void addKind(Field field) {
        kinds.putIfAbsent(
                field.id(),
                new ConnectionKind(
                        field.id(),
                        field.name(),
                        field.get("color").color().orElseThrow(),
                        field.get("width").number(),
                        field.get("dashed").flag(),
                        field.get("drawn")
                                .written()
                                .map(word -> ConnectionKind.Drawn.valueOf(word.toUpperCase(Locale.ROOT)))
                                .orElse(ConnectionKind.Drawn.ACROSS),
                        field.source()));
    }

    /** Numbered ids would collide by the thousand under a list's hash, and no id has a blank. */
    private static String pair(String a, String b) {
        return a.compareTo(b) < 0 ? a + " " + b : b + " " + a;
    }

    private void addGrid(GridCells grid) {
        Map<String, Object> attributes = context.attributes().defaults(Subject.CONNECTIONS);
        grid.cells().forEach((from, cell) -> {
            for (GridCells.Step step : isCell(grid, from) ? grid.onward(cell) : List.<GridCells.Step>of()) {
                String to = grid.id(step.cell());
                String kind = step.diagonal() ? DIAGONAL : usualKind;
                if (isCell(grid, to)) {
                    Source source = grid.grid().source();
                    byPair.put(
                            pair(from, to),
                            List.of(new Connection(
                                    from, to, kind, step.direction(), false, List.of(), true, attributes, source)));
                }
            }
        });
        Set<String> cut = new HashSet<>();
        for (Field item : grid.field().get("cut").allItems()) {
            // A cut beside a cell that was omitted later has simply nothing left to do.
            boolean moot = item.items().stream()
                    .anyMatch(end -> grid.cells().containsKey(end.text()) && !isCell(grid, end.text()));
            List<String> ends = moot ? List.of() : ends(item);
            if (!ends.isEmpty()
                    && cut.add(pair(ends.get(0), ends.get(1)))
                    && byPair.remove(pair(ends.get(0), ends.get(1))) == null) {
                context.report()
                        .error(item.source(), say("the grid does not join {0} and {1}", ends.get(0), ends.get(1)));
            }
        }
    }

    private boolean isCell(GridCells grid, String id) {
        return places.cell(id)
                        .filter(cell -> cell.grid().equals(grid.grid().id()))
                        .isPresent()
                && places.fields().containsKey(id);
    }

    /** Two different spaces of this map, or nothing. */
    private List<String> ends(Field between) {
        List<String> ends = new ArrayList<>(2);
        for (Field end : between.items()) {
            end.written()
                    .filter(id -> places.check(id, end.valueSource()))
                    .map(places::own)
                    .ifPresent(ends::add);
        }
        if (ends.size() == 2 && ends.get(0).equals(ends.get(1))) {
            context.report().error(between.valueSource(), say("a connection joins two different spaces"));
            return List.of();
        }
        return ends.size() == 2 ? ends : List.of();
    }

    /** The connections of one file. Between any two spaces they take the place of the grid's and a base module's. */
    private void addLayer(Field list) {
        Map<String, List<Connection>> own = new LinkedHashMap<>();
        for (Field item : list.items()) {
            Map<String, Object> attributes = context.attributes().read(Subject.CONNECTIONS, item);
            Optional<String> kind = context.names()
                    .resolve(say("connection kind"), item.get("kind"), kinds.keySet(), map.get("connection-kinds"));
            List<String> ends = ends(item.get("between"));
            if (ends.isEmpty()) {
                incomplete = true;
                continue;
            }
            String from = ends.get(0);
            String pair = pair(from, ends.get(1));
            Optional<Connection> beneath = Optional.ofNullable(byPair.get(pair)).map(ways -> ways.get(0));
            Direction direction = item.get("direction")
                    .written()
                    .map(word -> Direction.valueOf(word.toUpperCase(Locale.ROOT)))
                    .or(() -> beneath.flatMap(old -> Optional.ofNullable(old.direction())
                            .map(way -> old.from().equals(from) ? way : way.opposite())))
                    .orElse(null);
            own.computeIfAbsent(pair, unused -> new ArrayList<>())
                    .add(new Connection(
                            from,
                            ends.get(1),
                            kind.or(() -> beneath.map(Connection::kind)).orElse(usualKind),
                            direction,
                            item.get("one-way").flag(),
                            item.get("via").points(),
                            false,
                            attributes,
                            item.source()));
        }
        own.keySet().forEach(byPair::remove);
        byPair.putAll(own);
    }

    List<ConnectionKind> kinds() {
        return List.copyOf(kinds.values());
    }

    /** The grid's first, then the others as written, with those between the same two spaces together. */
    List<Connection> connections() {
        List<Connection> all = new ArrayList<>();
        byPair.values().forEach(all::addAll);
        return List.copyOf(all);
    }

    /** Whether an error has cost the map a connection or a space, so that its graph says nothing. */
    boolean isIncomplete() {
        return incomplete || places.isIncomplete();
    }
}
