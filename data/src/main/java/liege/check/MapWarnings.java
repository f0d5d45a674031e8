package liege.check;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.graph.MapGraph;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Source;
import liege.model.Space;

/** Finds what is allowed on a map but is probably a slip. */
final class MapWarnings {
    private final GameMap map;
    private final ProblemList report;

    MapWarnings(GameMap map, ProblemList report) {
        this.map = map;
        this.report = report;
    }

    void doubledConnections() {
        Map<List<String>, Connection> seen = new HashMap<>();
        List<Connection> all = map.connections();
        for (int i = 0; i < all.size(); i++) {
            Connection way = all.get(i);
            // Those between the same two spaces are listed together.
            if (!(i > 0 && isParallel(way, all.get(i - 1)))
                    && !(i + 1 < all.size() && isParallel(way, all.get(i + 1)))) {
                continue;
            }
            Connection forth = seen.putIfAbsent(List.of(way.from(), way.to(), way.kind()), way);
            Connection back = way.oneWay() ? null : seen.putIfAbsent(List.of(way.to(), way.from(), way.kind()), way);
            Connection earlier = forth == null ? back : forth;
            if (earlier != null) {
                report.warning(
                        way.source(),
                        say(
                                "{0} and {1} are already connected, on line {2}; remove one",
                                way.from(), way.to(), earlier.source().line()));
            }
        }
    }

    private static boolean isParallel(Connection one, Connection other) {
        return one.from().equals(other.from())
                ? one.to().equals(other.to())
                : one.from().equals(other.to()) && one.to().equals(other.from());
    }

    void spacesOffTheMap() {
        Map<Source, Space> firsts = new HashMap<>();
        for (Space space : map.spaces()) {
            Point at = space.at();
            boolean off = at.x() < 0 || at.y() < 0 || at.x() > map.width() || at.y() > map.height();
            if (off && firsts.putIfAbsent(space.source(), space) == null) {
                report.warning(
                        space.source(),
                        say(
                                "{0} lies off the map, which runs from [0, 0] to [{1}, {2}]",
                                ProblemList.quote(space.id()), Math.round(map.width()), Math.round(map.height())));
            }
        }
    }

    /** A map with no connections at all is a table to put things on. Pieces need no way into where they start. */
    void unreachableSpaces(Set<String> startingPlaces) {
        if (map.connections().isEmpty() || isPrintedTable() || MapGraph.isOpen(map)) {
            return;
        }
        Set<String> apart = map.spaces().stream()
                .filter(space -> space.cell() != null && !space.cell().grid().isEmpty())
                .map(Space::id)
                .collect(Collectors.toSet());
        MapGraph graph = MapGraph.of(map);
        tell(
                graph.parts().stream().skip(1).filter(part -> !apart.containsAll(part)),
                say("it has no connection; add one, or make it a box"),
                say("no connection joins them to the rest of the map"));
        tell(
                graph.closedOff().stream().filter(group -> group.stream().noneMatch(startingPlaces::contains)),
                say("its connections only lead out"),
                say("their connections to the rest of the map only lead out"));
    }

    /** Whether its only connections came unasked, with grids that copy a printed board. */
    private boolean isPrintedTable() {
        return map.allGrids().stream()
                        .anyMatch(grid -> !grid.id().isEmpty() || !grid.naming().isEmpty())
                && map.connections().stream().allMatch(Connection::fromGrid);
    }

    /** One warning for each group, at its first space. */
    private void tell(Stream<Set<String>> groups, String whyOne, String whyMany) {
        Map<String, Set<String>> untold = new HashMap<>();
        groups.forEach(group -> group.forEach(id -> untold.put(id, group)));
        for (Space space : map.spaces()) {
            Set<String> group = untold.get(space.id());
            if (group != null) {
                group.forEach(untold::remove);
                String why = group.size() == 1
                        ? ": " + whyOne
                        : " " + say("and {0} more with it: {1}", group.size() - 1, whyMany);
                report.warning(space.source(), say("nobody can reach {0}", ProblemList.quote(space.id())) + why);
            }
        }
    }
}
