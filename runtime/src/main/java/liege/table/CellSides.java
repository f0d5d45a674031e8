package liege.table;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Optional;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.model.Shape;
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

    /** The side between a connection's ends; empty unless they are cells that share one. */
    static Optional<Line2D> of(MapShapes shapes, Connection connection, double spacing) {
        Space from = shapes.space(connection.from()).orElse(null);
        Space to = shapes.space(connection.to()).orElse(null);
        if (from == null || to == null || from.cell() == null || to.cell() == null) {
            return Optional.empty();
        }
        Point2D a = shapes.seen(from.at());
        Point2D b = shapes.seen(to.at());
        if (a.distance(b) > 1.2 * spacing) {
            return Optional.empty();
        }
        double half = from.shape() == Shape.SQUARE ? 0.5 : 0.5 / Math.sqrt(3);
        double x = (a.getX() + b.getX()) / 2;
        double y = (a.getY() + b.getY()) / 2;
        double dx = (a.getY() - b.getY()) * half;
        double dy = (b.getX() - a.getX()) * half;
        return Optional.of(new Line2D.Double(x - dx, y - dy, x + dx, y + dy));
    }
}
