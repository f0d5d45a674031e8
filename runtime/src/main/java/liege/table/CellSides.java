package liege.table;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.model.Space;

/** The sides that grid cells share, along which rivers and the like are drawn. */
final class CellSides {
    private CellSides() {}

    /** The kind whose line runs along the side for a connection of this kind, if any does. */
    static Optional<ConnectionKind> along(GameMap map, ConnectionKind kind) {
        return switch (kind.drawn()) {
            case ACROSS -> Optional.empty();
            case ALONG -> Optional.of(kind);
            case BRIDGE ->
                map.connectionKinds().stream()
                        .filter(other -> other.drawn() == ConnectionKind.Drawn.ALONG)
                        .findFirst();
        };
    }

    /** How far a side can lie from the line between a connection's ends. */
    static double reach(MapShapes shapes, Connection connection) {
        return shapes.space(connection.from()).map(Space::size).orElse(0.0);
    }

    /** The side between a connection's ends; empty unless they are cells that share one. */
    static Optional<Line2D> of(MapShapes shapes, Connection connection) {
        Space from = shapes.space(connection.from()).orElse(null);
        Space to = shapes.space(connection.to()).orElse(null);
        if (from == null || to == null || from.cell() == null || to.cell() == null) {
            return Optional.empty();
        }
        List<Point2D> theirs = shapes.corners(to);
        List<Point2D> shared = shapes.corners(from).stream()
                .filter(corner -> theirs.stream().anyMatch(other -> other.distance(corner) < from.size() / 20))
                .toList();
        return shared.size() == 2 ? Optional.of(new Line2D.Double(shared.get(0), shared.get(1))) : Optional.empty();
    }
}
