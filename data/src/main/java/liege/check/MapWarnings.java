package liege.check;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.graph.MapGraph;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Source;
import liege.model.Space;

/** Finds what is allowed on a map but is probably a slip. */
final class MapWarnings {
    private final GameMap map;
    private final Report report;

    MapWarnings(GameMap map, Report report) {
        this.map = map;
        this.report = report;
    }

    void doubledConnections() {
        Map<List<String>, Connection> seen = new HashMap<>();
        for (Connection way : map.connections()) {
            if (way.fromGrid()) {
                continue;
            }
            Connection forth = seen.putIfAbsent(List.of(way.from(), way.to(), way.kind()), way);
            Connection back = way.oneWay() ? null : seen.putIfAbsent(List.of(way.to(), way.from(), way.kind()), way);
            Connection earlier = forth == null ? back : forth;
            if (earlier != null) {
                report.warning(
                        way.source(),
                        way.from() + " and " + way.to() + " are already connected, on line "
                                + earlier.source().line() + "; remove one");
            }
        }
    }

    void spacesOffTheMap() {
        Map<Source, Space> firsts = new HashMap<>();
        for (Space space : map.spaces()) {
            Point at = space.at();
            boolean off = at.x() < 0 || at.y() < 0 || at.x() > map.width() || at.y() > map.height();
            if (off && firsts.putIfAbsent(space.source(), space) == null) {
                report.warning(
                        space.source(),
                        Report.quote(space.id()) + " lies off the map, which runs from [0, 0] to ["
                                + Math.round(map.width()) + ", " + Math.round(map.height()) + "]");
            }
        }
    }

    /** A map with no connections at all is a table to put things on. Pieces need no way into where they start. */
    void unreachableSpaces(Set<String> startingPlaces) {
        if (map.connections().isEmpty()) {
            return;
        }
        List<Set<String>> parts = MapGraph.of(map).parts();
        Map<String, Set<String>> cutOff = new HashMap<>();
        parts.stream().skip(1).forEach(part -> part.forEach(id -> cutOff.put(id, part)));
        Set<String> entered = new HashSet<>(startingPlaces);
        for (Connection way : map.connections()) {
            entered.add(way.to());
            entered.add(way.oneWay() ? way.to() : way.from());
        }
        Set<Set<String>> told = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Space space : map.spaces()) {
            Set<String> part = cutOff.get(space.id());
            String id = Report.quote(space.id());
            if (part == null && !entered.contains(space.id())) {
                report.warning(space.source(), "nobody can reach " + id + ": its connections only lead out");
            } else if (part != null && told.add(part)) {
                report.warning(
                        space.source(),
                        part.size() == 1
                                ? "nobody can reach " + id + ": it has no connection; add one, or make it a box"
                                : id + " is in a group of " + part.size()
                                        + " spaces that nobody can reach from the rest of the map");
            }
        }
    }
}
