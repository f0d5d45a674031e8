package liege.table;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import liege.model.Area;
import liege.model.Box;
import liege.model.Cell;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Space;
import liege.model.Track;

/**
 * Where the things of a map lie, as one seat sees it. On a turned map everything is across from where it was written,
 * but stays upright.
 */
public final class MapShapes {
    /** How far the star round a fortress reaches, in widths of its space. */
    static final double WALLS = 0.76;

    private static final double OVAL = 0.68;
    private static final double CORNER = 2 / Math.sqrt(3);

    private final GameMap map;
    private final boolean turned;
    private final Map<String, Space> spaces;
    private final Rectangle2D bounds;

    public MapShapes(GameMap map, boolean turned) {
        this.map = map;
        this.turned = turned;
        spaces = new HashMap<>(2 * map.spaces().size());
        bounds = new Rectangle2D.Double(0, 0, Math.max(1, map.width()), Math.max(1, map.height()));
        for (Space space : map.spaces()) {
            spaces.put(space.id(), space);
            boolean ruled = space.cell() != null && space.shape() == liege.model.Shape.SQUARE && !map.isPictured();
            bounds.add(Surfaces.grown(extent(space), ruled ? space.size() * 0.42 : 0));
        }
        panels().forEach(bounds::add);
    }

    public GameMap map() {
        return map;
    }

    public boolean turned() {
        return turned;
    }

    /** The map, with room for its coordinates and for anything that lies over its edge. */
    public Rectangle2D bounds() {
        return bounds.getBounds2D();
    }

    public Optional<Space> space(String id) {
        return Optional.ofNullable(spaces.get(id));
    }

    /** Where a written point is seen. Turning twice changes nothing, so this is the way back too. */
    public Point2D seen(Point point) {
        return turned
                ? new Point2D.Double(map.width() - point.x(), map.height() - point.y())
                : new Point2D.Double(point.x(), point.y());
    }

    public Rectangle2D frame(Area area) {
        Point2D centre = seen(new Point(area.x() + area.width() / 2, area.y() + area.height() / 2));
        return Surfaces.around(centre.getX(), centre.getY(), area.width(), area.height());
    }

    /** The smallest rectangle around a space's outline. */
    public Rectangle2D extent(Space space) {
        return isArea(space) ? outline(space).getBounds2D() : frame(space);
    }

    /** Whether a space has corners of its own. */
    public static boolean isArea(Space space) {
        return space.outline().size() > 2;
    }

    /** The smallest rectangle around a space's shape. In an area, that is where the pieces stand. */
    public Rectangle2D frame(Space space) {
        Point2D centre = seen(space.at());
        double size = space.size();
        double height = switch (space.shape()) {
            case OVAL -> size * OVAL;
            case POINTY_HEX -> size * CORNER;
            default -> size;
        };
        double width = space.shape() == liege.model.Shape.FLAT_HEX ? size * CORNER : size;
        Point stretch = map.stretch(space);
        return Surfaces.around(centre.getX(), centre.getY(), width * stretch.x(), height * stretch.y());
    }

    public Shape outline(Space space) {
        if (isArea(space)) {
            return polygon(space.outline().stream()
                    .map(corner -> seen(
                            new Point(space.at().x() + corner.x(), space.at().y() + corner.y())))
                    .toList());
        }
        Rectangle2D frame = frame(space);
        return switch (space.shape()) {
            case SQUARE -> frame;
            case CIRCLE, OVAL -> new Ellipse2D.Double(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight());
            case STAR -> star(space, space.size() / 2);
            case POINTY_HEX, FLAT_HEX -> polygon(corners(space));
        };
    }

    /** The outline of the space or box with this id, if it is on this map. */
    public Optional<Shape> outline(String place) {
        return space(place)
                .map(this::outline)
                .or(() -> map.boxes().stream()
                        .filter(box -> box.id().equals(place))
                        .findFirst()
                        .map(box -> frame(box.area())));
    }

    /** The line of a connection from centre to centre, through its bends. It is empty if an end is not on this map. */
    public Path2D line(Connection connection) {
        Path2D line = new Path2D.Double();
        for (Point2D point : course(connection)) {
            extend(line, point);
        }
        return line;
    }

    /** The topmost space under a point. Areas lie over grid cells, and under the other spaces. */
    public Optional<Space> spaceAt(Point2D point) {
        Space area = null;
        for (int i = map.spaces().size() - 1; i >= 0; i--) {
            Space space = map.spaces().get(i);
            if (isArea(space)) {
                area = outline(space).contains(point) && (area == null || expanse(space) < expanse(area))
                        ? space
                        : area;
            } else if (frame(space).contains(point) && outline(space).contains(point)) {
                return Optional.of(area != null && space.cell() != null ? area : space);
            }
        }
        return Optional.ofNullable(area);
    }

    /** The room that the rectangle round a space takes. */
    double expanse(Space space) {
        Rectangle2D around = outline(space).getBounds2D();
        return around.getWidth() * around.getHeight();
    }

    /** The id of the space, or else the box, under a point. */
    public Optional<String> placeAt(Point2D point) {
        return spaceAt(point)
                .map(Space::id)
                .or(() -> map.boxes().stream()
                        .filter(box -> frame(box.area()).contains(point))
                        .findFirst()
                        .map(Box::id));
    }

    /** The height of the strip that a box, a track or the legend has for its name. */
    double title() {
        return map.style().lettering() * 1.7;
    }

    /** What stands on the map besides its spaces: boxes, tracks with their names, inscriptions and the legend. */
    Stream<Rectangle2D> panels() {
        return Stream.of(
                        map.boxes().stream().map(box -> frame(box.area())),
                        map.tracks().stream().map(track -> frame(track.area()).createUnion(heading(track))),
                        map.style().inscriptions().stream().map(words -> frame(words.area())),
                        Stream.ofNullable(map.style().legend()).map(legend -> frame(legend.area())))
                .flatMap(Function.identity());
    }

    /** A track's name stands above it, and so below it on a turned map, where that is the room it was left. */
    Rectangle2D heading(Track track) {
        Rectangle2D frame = frame(track.area());
        return new Rectangle2D.Double(
                frame.getX(),
                turned ? frame.getMaxY() : frame.getY() - title(),
                Math.max(frame.getWidth(), title() * 4),
                title());
    }

    /** The room that a space takes, with its walls, its border and the edges of a stack on it. */
    Rectangle2D footprint(Space space) {
        double margin = isWalled(space) ? WALLS - 0.5 : space.shape() == liege.model.Shape.STAR ? 0.02 : 0.1;
        return Surfaces.grown(frame(space), space.size() * margin);
    }

    /** Whether it is a fortress that needs a star drawn round it, not being one itself. */
    static boolean isWalled(Space space) {
        return space.fortress() != null && space.shape() != liege.model.Shape.STAR;
    }

    /** Seven points, one of them straight up. */
    Shape star(Space space, double radius) {
        return polygon(ring(seen(space.at()), 14, -3.5, corner -> corner % 2 == 0 ? radius : radius * 0.7));
    }

    /** One step of a track. Steps run to the right, row after row; but down a single line that is higher than wide. */
    public Rectangle2D step(Track track, int value) {
        Rectangle2D all = frame(track.area());
        int steps = Math.max(1, track.max() - track.min() + 1);
        int index = (int) Math.max(0, Math.min(steps - 1, (long) value - track.min()));
        int rows = track.rows() == 1 && all.getWidth() < all.getHeight() ? steps : track.rows();
        int columns = (steps + rows - 1) / rows;
        int row = index / columns;
        double wide = all.getWidth() / columns;
        double high = all.getHeight() / rows;
        return new Rectangle2D.Double(all.getX() + index % columns * wide, all.getY() + row * high, wide, high);
    }

    /** Whether a connection's line may cross an area. This is much quicker than making the line. */
    public boolean mayCross(Connection connection, Rectangle2D area) {
        Space from = spaces.get(connection.from());
        Space to = spaces.get(connection.to());
        if (from == null || to == null) {
            return false;
        }
        int outside = sides(area, from.at()) & sides(area, to.at());
        for (int i = 0; outside != 0 && i < connection.via().size(); i++) {
            outside &= sides(area, connection.via().get(i));
        }
        return outside == 0;
    }

    private int sides(Rectangle2D area, Point point) {
        return turned ? area.outcode(seen(point)) : area.outcode(point.x(), point.y());
    }

    /** The points that a connection's line runs through, from one centre to the other. */
    public List<Point2D> course(Connection connection) {
        Space from = spaces.get(connection.from());
        Space to = spaces.get(connection.to());
        if (from == null || to == null) {
            return List.of();
        }
        List<Point2D> course = new ArrayList<>(connection.via().size() + 2);
        course.add(seen(from.at()));
        connection.via().forEach(bend -> course.add(seen(bend)));
        course.add(seen(to.at()));
        return course;
    }

    /** The corners of a hexagonal space, or else of the square around it. */
    List<Point2D> corners(Space space) {
        List<Point2D> corners = regularCorners(space);
        Point stretch = map.stretch(space);
        if (stretch.x() != 1 || stretch.y() != 1) {
            Point2D centre = seen(space.at());
            corners.forEach(corner -> corner.setLocation(
                    centre.getX() + (corner.getX() - centre.getX()) * stretch.x(),
                    centre.getY() + (corner.getY() - centre.getY()) * stretch.y()));
        }
        return corners;
    }

    /** What a cell is called if it has no name of its own. */
    String label(Space space) {
        Cell cell = space.cell();
        return cell == null
                ? space.id()
                : map.gridOf(space).map(grid -> grid.label(cell)).orElse(space.id());
    }

    private List<Point2D> regularCorners(Space space) {
        return switch (space.shape()) {
            case POINTY_HEX -> ring(seen(space.at()), 6, 0.5, corner -> space.size() * CORNER / 2);
            case FLAT_HEX -> ring(seen(space.at()), 6, 0, corner -> space.size() * CORNER / 2);
            default -> ring(seen(space.at()), 4, 0.5, corner -> space.size() / Math.sqrt(2));
        };
    }

    /** Points evenly spread around a centre, starting so many of their own steps clockwise from east. */
    static List<Point2D> ring(Point2D centre, int count, double start, IntFunction<Double> radius) {
        List<Point2D> points = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            double angle = (i + start) * 2 * Math.PI / count;
            double far = radius.apply(i);
            points.add(
                    new Point2D.Double(centre.getX() + far * Math.cos(angle), centre.getY() + far * Math.sin(angle)));
        }
        return points;
    }

    static Path2D polygon(List<Point2D> corners) {
        Path2D polygon = new Path2D.Double();
        corners.forEach(corner -> extend(polygon, corner));
        polygon.closePath();
        return polygon;
    }

    private static void extend(Path2D path, Point2D to) {
        if (path.getCurrentPoint() == null) {
            path.moveTo(to.getX(), to.getY());
        } else {
            path.lineTo(to.getX(), to.getY());
        }
    }
}
