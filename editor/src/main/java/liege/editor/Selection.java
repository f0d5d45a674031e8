package liege.editor;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Space;
import liege.model.Terrain;

/** What is selected on the page. It holds ids, so it outlives each reading of the module. */
sealed interface Selection {
    Selection NOTHING = new Nothing();

    /** The page itself. */
    record Nothing() implements Selection {}

    /** One space or more, in the order they were picked. */
    record Spaces(Set<String> ids) implements Selection {}

    /** A connection, by its ends and its kind, since two spaces may be joined in several ways. */
    record Link(String from, String to, String kind) implements Selection {
        Link(Connection connection) {
            this(connection.from(), connection.to(), connection.kind());
        }
    }

    /** A kind of terrain. */
    record Ground(String id) implements Selection {}

    /** Piece kinds or cards. */
    record Rows(List<String> ids) implements Selection {}

    static Selection spaces(Collection<String> ids) {
        return ids.isEmpty() ? NOTHING : new Spaces(Collections.unmodifiableSet(new LinkedHashSet<>(ids)));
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
