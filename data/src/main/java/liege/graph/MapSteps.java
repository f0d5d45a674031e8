package liege.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Space;

/** How many cells or connections lie between two points of a map, whatever the terrain. It is for one thread. */
public final class MapSteps {
    /** So many cells, or else connections. */
    public record Count(int steps, boolean cells) {}

    private final Landings landings;
    private final Map<List<Object>, Map<String, List<String>>> neighbours = new HashMap<>();
    private List<Object> counted = List.of();
    private Map<String, Integer> steps = Map.of();
    private Deque<String> edge = new ArrayDeque<>();

    public MapSteps(Landings landings) {
        this.landings = landings;
    }

    /** The count, if both points are in spaces and a way joins them. */
    public Optional<Count> between(GameMap map, Point from, Point to) {
        String start = landings.spaceAt(map.id(), from).map(Space::id).orElse("");
        String end = landings.spaceAt(map.id(), to).map(Space::id).orElse("");
        boolean cells = neighbours(map, true).containsKey(start)
                && neighbours(map, true).containsKey(end);
        if (!counted.equals(List.of(start, cells))) {
            counted = List.of(start, cells);
            steps = new HashMap<>(Map.of(start, 0));
            edge = new ArrayDeque<>(List.of(start));
        }
        return count(neighbours(map, cells), end)
                .filter(count -> count > 0 || cells)
                .map(count -> new Count(count, cells));
    }

    /** That count, or else the straight distance in the map's unit. */
    public int range(GameMap map, Point from, Point to) {
        return between(map, from, to).map(Count::steps).orElseGet(() ->
                (int) Math.round(Math.hypot(to.x() - from.x(), to.y() - from.y()) / landings.unit(map.id())));
    }

    private Map<String, List<String>> neighbours(GameMap map, boolean cells) {
        return neighbours.computeIfAbsent(List.of(map.id(), cells), unused -> {
            Set<String> inGrid = map.spaces().stream()
                    .filter(space -> space.cell() != null)
                    .map(Space::id)
                    .collect(Collectors.toSet());
            Map<String, List<String>> next = new HashMap<>();
            for (Connection way : map.connections()) {
                if (!cells || (inGrid.contains(way.from()) && inGrid.contains(way.to()))) {
                    next.computeIfAbsent(way.from(), id -> new ArrayList<>()).add(way.to());
                    next.computeIfAbsent(way.to(), id -> new ArrayList<>()).add(way.from());
                }
            }
            return next;
        });
    }

    /** Counts outwards only as far as it must, and goes on from there the next time. */
    private Optional<Integer> count(Map<String, List<String>> ways, String end) {
        while (!edge.isEmpty() && !steps.containsKey(end) && ways.containsKey(end)) {
            String here = edge.remove();
            int further = steps.getOrDefault(here, 0) + 1;
            for (String next : ways.getOrDefault(here, List.of())) {
                if (steps.putIfAbsent(next, further) == null) {
                    edge.add(next);
                }
            }
        }
        return Optional.ofNullable(steps.get(end));
    }
}
