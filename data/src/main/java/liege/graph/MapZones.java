package liege.graph;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.Cell;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Space;
import liege.model.Zone;

/** The boards of one map and the zones on them: where they put a dropped piece, and what they call a position. */
public final class MapZones {
    /** How far from a space's centre a piece still lies on it. */
    static final double CENTRED = 0.1;

    private final GameMap map;
    private final List<Zone> boards;
    private final Map<String, Space> spaces = new HashMap<>();
    private final Map<Cell, Space> cells = new HashMap<>();

    MapZones(GameMap map, List<Zone> boards) {
        this.map = map;
        this.boards = boards;
        for (Space space : boards.isEmpty() ? List.<Space>of() : map.spaces()) {
            spaces.put(space.id(), space);
            Optional.ofNullable(space.cell()).ifPresent(cell -> cells.put(cell, space));
        }
    }

    boolean isEmpty() {
        return boards.isEmpty();
    }

    public Optional<Zone> boardAt(Point point) {
        return first(boards, point);
    }

    public Optional<Zone> zoneAt(Point point) {
        return boardAt(point).flatMap(board -> first(board.zones(), point));
    }

    private static Optional<Zone> first(List<Zone> zones, Point point) {
        return zones.stream().filter(zone -> zone.holds(point)).findFirst();
    }

    private Optional<Zone> ruling(Point point) {
        return zoneAt(point).or(() -> boardAt(point));
    }

    /** Whether there are boards, and they let a piece stay at a point. There it joins the stack that it is dropped on. */
    public boolean isLoose(Point point) {
        return !boards.isEmpty()
                && ruling(point)
                        .filter(zone -> zone.snap() != Zone.Snap.NONE
                                && (zone.grid() != null || !zone.points().isEmpty()))
                        .isEmpty();
    }

    /** Where a piece ends up that is let go at a point. */
    public Point snap(Point point) {
        Zone zone = ruling(point).orElse(null);
        if (zone == null || zone.snap() == Zone.Snap.NONE) {
            return point;
        }
        Grid grid = zone.grid();
        Point snapped = grid != null
                ? new Lattice(grid).snap(point, zone.snap())
                : nearest(zone, point).map(Space::at).orElse(point);
        return new Point(Math.round(snapped.x() * 100) / 100.0, Math.round(snapped.y() * 100) / 100.0);
    }

    private Optional<Space> nearest(Zone zone, Point point) {
        Grid grid = zone.grid();
        return grid != null
                ? Optional.ofNullable(cells.get(new Lattice(grid).cellAt(point)))
                : zone.points().stream()
                        .map(spaces::get)
                        .filter(Objects::nonNull)
                        .min(Comparator.comparingDouble(space -> distance(space, point)));
    }

    static double distance(Space space, Point point) {
        return Math.hypot(space.at().x() - point.x(), space.at().y() - point.y());
    }

    /** The space of a piece that lies at a point. A point that does not draw pieces to it has only those near it. */
    Optional<Space> spaceAt(Point point) {
        return ruling(point)
                .flatMap(zone -> nearest(zone, point)
                        .filter(space -> space.cell() != null
                                || zone.snap() != Zone.Snap.NONE
                                || Objects.toString(zone.label(), "").contains(Zone.SPACE)
                                || distance(space, point) <= space.size() / 2)
                        .or(() -> Optional.ofNullable(spaces.get(zone.space()))));
    }

    /** What a position is called, if anything. */
    Optional<String> label(Point point) {
        return ruling(point)
                .flatMap(zone -> Optional.ofNullable(zone.label()).map(label -> {
                    Grid grid = zone.grid();
                    return label.replace(Zone.CELL, grid == null ? "" : grid.label(new Lattice(grid).cellAt(point)))
                            .replace(
                                    Zone.SPACE,
                                    nearest(zone, point).map(Space::name).orElse(""));
                }));
    }

    public Optional<Zone> board(String name) {
        return boards.stream().filter(board -> board.name().equals(name)).findFirst();
    }

    public Optional<Zone> zone(String name) {
        return boards.stream()
                .flatMap(board -> board.zones().stream())
                .filter(zone -> zone.name().equals(name))
                .findFirst();
    }

    /** The centre of the cell or point that has this name, or whose position is called so; or else that of a zone. */
    public Optional<Point> locate(String name) {
        return locate("", name);
    }

    /** Likewise, and on one board if there is a board of that name. */
    public Optional<Point> locate(String board, String name) {
        Optional<Zone> within = board(board);
        List<Space> spots = map.spaces().stream()
                .filter(space -> space.outline().isEmpty())
                .filter(space -> within.isEmpty() || within.get().holds(space.at()))
                .toList();
        return Stream.concat(
                        spots.stream().filter(space -> space.name().equals(name)),
                        spots.stream()
                                .filter(space -> label(space.at())
                                        .filter(label ->
                                                label.equals(name) && zone(name).isEmpty())
                                        .isPresent()))
                .map(Space::at)
                .findFirst()
                .or(() -> zone(name).map(Zone::middle));
    }
}
