package liege.editor.map.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.document.LayeredFile;
import liege.editor.session.Selection;
import liege.model.Cell;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Shape;
import liege.model.Space;

/** How a map's connections are written, for the edits that change them. */
public final class WrittenConnections {
    static final List<String> WRITTEN = List.of("connections");

    private static final int FEW = 40;

    private WrittenConnections() {}

    public static String name(GameMap map, Connection connection) {
        return Stream.of(connection.from(), connection.to())
                .map(id -> space(map, id).map(Space::name).orElse(id))
                .collect(Collectors.joining(" – "));
    }

    /** The spaces that an entry of {@code connections} or of {@code cut} names. */
    static List<?> ends(Object entry) {
        Object between = entry instanceof Map<?, ?> keys ? keys.get("between") : entry;
        return between instanceof List<?> ends ? ends : List.of();
    }

    static Predicate<Object> between(String from, String to) {
        return entry -> ends(entry).contains(from) && ends(entry).contains(to);
    }

    /** The index of a connection's own entry, or -1 if it comes from the grid or from a base module. */
    static int index(LayeredFile file, GameMap map, Connection connection) {
        Optional<List<Integer>> quick = inOrder(file, map, List.of(connection));
        if (quick.isPresent()) {
            return quick.get().get(0);
        }
        long earlier = map.connections().stream()
                .takeWhile(other -> !other.equals(connection))
                .filter(other -> Selection.joins(other, connection.from(), connection.to()))
                .count();
        List<?> entries = file.items(WRITTEN);
        return IntStream.range(0, entries.size())
                .filter(i -> between(connection.from(), connection.to()).test(entries.get(i)))
                .skip(earlier)
                .findFirst()
                .orElse(-1);
    }

    /**
     * The indexes of a few connections, if each is written at the same place in the file as it has in the map, which
     * is usual. This spares a reading of the whole list.
     */
    static Optional<List<Integer>> inOrder(LayeredFile file, GameMap map, List<Connection> connections) {
        List<Connection> written =
                map.connections().stream().filter(way -> !way.fromGrid()).toList();
        if (connections.size() > FEW
                || !file.own().has(List.of("connections", written.size() - 1))
                || file.own().has(List.of("connections", written.size()))) {
            return Optional.empty();
        }
        Set<String> ends =
                connections.stream().flatMap(way -> pair(way).stream()).collect(Collectors.toSet());
        int[] near = IntStream.range(0, written.size())
                .filter(i -> ends.contains(written.get(i).from()))
                .toArray();
        List<Integer> indexes = new ArrayList<>();
        for (Connection way : connections) {
            int[] found = IntStream.of(near)
                    .filter(i -> Selection.joins(written.get(i), way.from(), way.to()))
                    .toArray();
            Object entry = found.length == 1 ? file.own().get(List.of("connections", found[0])) : null;
            if (entry == null || !between(way.from(), way.to()).test(entry)) {
                return Optional.empty();
            }
            indexes.add(found[0]);
        }
        return Optional.of(indexes);
    }

    /** The index of every connection that has an entry of its own. */
    static Map<Connection, Integer> indexes(LayeredFile file, GameMap map) {
        Map<Set<?>, Deque<Integer>> entries = new HashMap<>();
        List<?> items = file.items(WRITTEN);
        for (int i = 0; i < items.size(); i++) {
            entries.computeIfAbsent(Set.copyOf(ends(items.get(i))), pair -> new ArrayDeque<>())
                    .add(i);
        }
        Map<Connection, Integer> indexes = new HashMap<>();
        for (Connection way : map.connections()) {
            Optional.ofNullable(entries.get(pair(way))).map(Deque::poll).ifPresent(index -> indexes.put(way, index));
        }
        return indexes;
    }

    static Set<String> pair(Connection connection) {
        return Set.of(connection.from(), connection.to());
    }

    /** Whether the grid would join its ends if nothing were written or cut. */
    static boolean followsGrid(GameMap map, Connection connection) {
        Cell from = space(map, connection.from()).map(Space::cell).orElse(null);
        Cell to = space(map, connection.to()).map(Space::cell).orElse(null);
        Grid grid = space(map, connection.from()).flatMap(map::gridOf).orElse(null);
        if (from == null || to == null || grid == null || !from.grid().equals(to.grid())) {
            return false;
        }
        int across = Math.abs(from.column() - to.column());
        int down = Math.abs(from.row() - to.row());
        // A connection takes its direction from the grid's beneath it, which tells touching hexagons from others.
        boolean corner = grid.shape() == Shape.SQUARE ? grid.diagonals() : connection.direction() != null;
        return across + down == 1 || (across == 1 && down == 1 && corner);
    }

    /** Where a key of one of a map's grids is written. */
    static List<String> inGrid(String grid, String key) {
        return grid.isEmpty() ? List.of("grid", key) : List.of("grids", grid, key);
    }

    /** Where the cuts beside a space are written. */
    static List<String> cuts(GameMap map, String space) {
        return inGrid(space(map, space).map(Space::cell).map(Cell::grid).orElse(""), "cut");
    }

    private static Optional<Space> space(GameMap map, String id) {
        return map.spaces().stream().filter(space -> space.id().equals(id)).findFirst();
    }
}
