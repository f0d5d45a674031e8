package liege.graph;

import java.util.List;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Space;
import liege.model.Zone;
import org.jspecify.annotations.Nullable;

/** Finds the space that a point is in by the spaces' own shapes: the nearest that holds it, or else the first area. */
final class SpaceFinder {
    private static final double SINE_60 = Math.sqrt(3) / 2;

    /** Lets neighbouring cells overlap a little, so that no point between them is missed. */
    private static final double SLACK = 1.04;

    private final GameMap map;
    private final List<Space> areas;
    private final List<Space> shaped;

    /** Their centres' x, side by side, since nearly all are ruled out by that alone. */
    private final double[] across;

    private final double reach;

    SpaceFinder(GameMap map) {
        this.map = map;
        areas = map.spaces().stream()
                .filter(space -> !space.outline().isEmpty())
                .toList();
        shaped =
                map.spaces().stream().filter(space -> space.outline().isEmpty()).toList();
        across = shaped.stream().mapToDouble(space -> space.at().x()).toArray();
        reach = shaped.stream().mapToDouble(Space::size).max().orElse(0)
                * map.allGrids().stream()
                        .map(Grid::stretch)
                        .mapToDouble(Point::x)
                        .reduce(1, Math::max);
    }

    @Nullable
    Space at(Point point) {
        Space nearest = null;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < across.length; i++) {
            double x = point.x() - across[i];
            if (Math.abs(x) <= reach) {
                Space space = shaped.get(i);
                double y = point.y() - space.at().y();
                if (x * x + y * y < least && covers(space, x, y)) {
                    least = x * x + y * y;
                    nearest = space;
                }
            }
        }
        return nearest != null
                ? nearest
                : areas.stream()
                        .filter(area -> Zone.encloses(
                                area.outline(),
                                point.x() - area.at().x(),
                                point.y() - area.at().y()))
                        .findFirst()
                        .orElse(null);
    }

    private boolean covers(Space space, double x, double y) {
        Point stretch = map.stretch(space);
        double across = Math.abs(x) / stretch.x();
        double down = Math.abs(y) / stretch.y();
        double reach = space.size() / 2 * SLACK;
        return switch (space.shape()) {
            case SQUARE -> across <= reach && down <= reach;
            case FLAT_HEX -> down <= reach && across * SINE_60 + down / 2 <= reach;
            case POINTY_HEX -> across <= reach && down * SINE_60 + across / 2 <= reach;
            default -> across * across + down * down <= reach * reach;
        };
    }
}
