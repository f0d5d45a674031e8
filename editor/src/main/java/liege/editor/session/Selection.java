package liege.editor.session;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import liege.editor.document.KindSet;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Space;
import liege.model.Terrain;

/** What is selected on the page. It holds ids, so it outlives each reading of the module. */
public sealed interface Selection {
    Selection NOTHING = new Nothing();

    /** The page itself. */
    record Nothing() implements Selection {}

    /** One space or more, in the order they were picked. */
    record Spaces(Set<String> ids) implements Selection {}

    /** A connection, by its ends and its kind, since two spaces may be joined in several ways. */
    record Link(String from, String to, String kind) implements Selection {
        public Link(Connection connection) {
            this(connection.from(), connection.to(), connection.kind());
        }
    }

    /** Several connections. */
    record Links(Set<Link> links) implements Selection {}

    /** A region, a kind of connection, a style, a box, a track, an inscription or the legend. */
    record OnMap(MapPart sort, String id) implements Selection {}

    /** A kind of terrain. */
    record Ground(String id) implements Selection {}

    /** An entry of the manifest, such as a seat or a pack, by its keys. */
    record Entry(List<String> path) implements Selection {}

    /** Piece kinds or cards. */
    record Rows(List<String> ids) implements Selection {}

    /** Part of a layout or a scenario, which that page names as it likes. */
    record Part(String sort, String id) implements Selection {}

    static Selection spaces(Collection<String> ids) {
        return ids.isEmpty() ? NOTHING : new Spaces(Collections.unmodifiableSet(new LinkedHashSet<>(ids)));
    }

    static Selection links(List<Link> links) {
        return links.isEmpty()
                ? NOTHING
                : links.size() == 1 ? links.get(0) : new Links(Collections.unmodifiableSet(new LinkedHashSet<>(links)));
    }

    default Optional<MapPart.Item> partOn(GameMap map) {
        return this instanceof OnMap part
                ? part.sort()
                        .on(map)
                        .filter(item -> item.id().equals(part.id()))
                        .findFirst()
                : Optional.empty();
    }

    /** A connection whose kind has changed since it was selected is known by its ends. */
    default List<Connection> connectionsOn(GameMap map) {
        if (!(this instanceof Links many)) {
            return connectionOn(map).stream().toList();
        }
        Set<Link> gone = new HashSet<>(many.links());
        map.connections().forEach(way -> gone.remove(new Link(way)));
        Set<List<String>> changed =
                gone.stream().map(link -> List.of(link.from(), link.to())).collect(Collectors.toSet());
        return map.connections().stream()
                .filter(way -> many.links().contains(new Link(way)) || changed.contains(List.of(way.from(), way.to())))
                .toList();
    }

    default Set<String> spaceIds() {
        return this instanceof Spaces spaces ? spaces.ids() : Set.of();
    }

    default List<Space> spacesOn(GameMap map) {
        return map.spaces().stream()
                .filter(space -> spaceIds().contains(space.id()))
                .toList();
    }

    default Optional<Connection> connectionOn(GameMap map) {
        return this instanceof Link link
                ? map.connections().stream()
                        .filter(each -> joins(each, link.from(), link.to()))
                        .min(Comparator.comparing(each -> !each.kind().equals(link.kind())))
                : Optional.empty();
    }

    default Optional<Terrain> terrainOn(GameMap map) {
        return map.terrain().stream()
                .filter(terrain -> equals(new Ground(terrain.id())))
                .findFirst();
    }

    default List<Kind> kindsIn(KindSet set) {
        return set.kinds().stream()
                .filter(kind -> this instanceof Rows rows && rows.ids().contains(kind.id()))
                .toList();
    }

    static boolean joins(Connection connection, String one, String other) {
        return (connection.from().equals(one) && connection.to().equals(other))
                || (connection.from().equals(other) && connection.to().equals(one));
    }
}
