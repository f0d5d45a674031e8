package liege.publish;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.model.Area;
import liege.model.Box;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Space;
import liege.model.Table;
import liege.model.Track;
import org.jspecify.annotations.Nullable;

/**
 * The maps of a Tabletop Simulator save, in rows round the table's middle, and where their places lie. Each is one or
 * more square tiles, since a square's size in the game is known exactly.
 */
final class TtsBoards {
    static final Color FELT = new Color(0x33473f);

    private static final int LONGEST_SIDE = 4096;
    private static final int MOST_ACROSS = 4;
    private static final double GAP = 1;

    /** A board, with its top left corner in inches to the right and down. */
    private record Laid(PrintedMap board, double left, double top, double side, int columns, int rows) {}

    private final List<Laid> laid = new ArrayList<>();
    private final Rectangle2D all = new Rectangle2D.Double();
    private final Map<String, Laid> holders = new HashMap<>();
    private final Map<String, Point> centres = new LinkedHashMap<>();
    private final Map<String, Area> boxes = new HashMap<>();

    TtsBoards(Edition edition) {
        List<PrintedMap> boards = edition.module.maps().stream()
                .map(map -> PrintedMap.of(edition, map))
                .toList();
        double area = boards.stream()
                .mapToDouble(board -> Math.pow(Math.max(board.width(), board.height()), 2))
                .sum();
        double widest = 1.5 * Math.sqrt(area) / PrintScale.INCH;
        double x = 0;
        double y = 0;
        for (PrintedMap board : boards) {
            double longer = Math.max(board.width(), board.height());
            double side = longer / Math.min(MOST_ACROSS, Math.ceil(longer / board.unit() / LONGEST_SIDE));
            int columns = (int) Math.ceil(board.width() / side - 1e-6);
            int rows = (int) Math.ceil(board.height() / side - 1e-6);
            if (x > 0 && x + columns * side / PrintScale.INCH > widest) {
                x = 0;
                y = all.getMaxY() + GAP;
            }
            add(new Laid(board, x, y, side, columns, rows));
            all.add(new Rectangle2D.Double(x, y, columns * side / PrintScale.INCH, rows * side / PrintScale.INCH));
            x += columns * side / PrintScale.INCH + GAP;
        }
    }

    private void add(Laid one) {
        laid.add(one);
        GameMap map = one.board().map();
        holders.put(map.id() + Table.GROUND, one);
        for (Space space : map.spaces()) {
            holders.put(space.id(), one);
            centres.put(space.id(), space.at());
        }
        for (Box box : map.boxes()) {
            holders.put(box.id(), one);
            boxes.put(box.id(), box.area());
            centres.put(box.id(), middle(box.area()));
        }
    }

    static Point middle(Area area) {
        return new Point(area.x() + area.width() / 2, area.y() + area.height() / 2);
    }

    double width() {
        return all.getWidth();
    }

    double depth() {
        return all.getHeight();
    }

    private TtsObjects.Lie lie(Laid one, Point point) {
        Point2D at = one.board().at(point.x(), point.y());
        return TtsObjects.Lie.at(
                one.left() + at.getX() / PrintScale.INCH - width() / 2,
                depth() / 2 - one.top() - at.getY() / PrintScale.INCH);
    }

    /** Above a point of the map that holds a place, by default the place's middle. Empty for a place off the maps. */
    Optional<TtsObjects.Lie> above(String place, @Nullable Point point) {
        return Optional.ofNullable(holders.get(place)).map(one -> {
            GameMap map = one.board().map();
            return lie(
                    one,
                    point != null ? point : centres.getOrDefault(place, new Point(map.width() / 2, map.height() / 2)));
        });
    }

    /** Where the n-th of some things lies in a box, side by side in rows. Null for any other place. */
    @Nullable
    Point inBox(String place, int index, int count) {
        Area box = boxes.get(place);
        if (box == null) {
            return null;
        }
        int columns = (int) Math.max(1, Math.min(count, Math.round(Math.sqrt(count * box.width() / box.height()))));
        int rows = (count + columns - 1) / columns;
        return new Point(
                box.x() + box.width() * (index % columns + 0.5) / columns,
                box.y() + box.height() * (Math.floorDiv(index, columns) + 0.5) / rows);
    }

    /** Above a step of a track, if the track is on a map. */
    Optional<TtsObjects.Lie> step(String track, int value) {
        return laid.stream()
                .flatMap(one -> one.board().map().tracks().stream()
                        .filter(each -> each.id().equals(track))
                        .map(each -> step(one, each, value)))
                .findFirst();
    }

    private TtsObjects.Lie step(Laid one, Track track, int value) {
        Rectangle2D step = one.board().painter().shapes().step(track, value);
        return lie(one, new Point(step.getCenterX(), step.getCenterY()));
    }

    /** Every space and box, then every step of every track. */
    List<TtsObjects.Lie> snapPoints() {
        List<TtsObjects.Lie> points = new ArrayList<>();
        centres.keySet().forEach(place -> above(place, null).ifPresent(points::add));
        for (Laid one : laid) {
            for (Track track : one.board().map().tracks()) {
                IntStream.rangeClosed(track.min(), track.max()).forEach(value -> points.add(step(one, track, value)));
            }
        }
        return points;
    }

    List<ObjectNode> tiles(TtsObjects objects) {
        List<ObjectNode> tiles = new ArrayList<>();
        for (Laid one : laid) {
            PrintedMap board = one.board();
            double units = one.side() / board.unit();
            int pixels = (int) Math.min(LONGEST_SIDE, Math.max(units, Math.min(2048, 3 * units)));
            for (int row = 0; row < one.rows(); row++) {
                for (int column = 0; column < one.columns(); column++) {
                    Figure square = board.part(
                            new Rectangle2D.Double(column * one.side(), row * one.side(), one.side(), one.side()),
                            g -> {
                                g.setColor(FELT);
                                g.fill(g.getClip());
                                board.painter().paint(g);
                            });
                    String name = "maps/" + board.map().id()
                            + (one.columns() * one.rows() == 1 ? "" : "-" + (column + 1) + "-" + (row + 1));
                    String image = objects.image(name, square, pixels, pixels);
                    double side = one.side() / PrintScale.INCH;
                    TtsObjects.Lie lie = new TtsObjects.Lie(
                            one.left() + (column + 0.5) * side - width() / 2,
                            TtsObjects.SURFACE,
                            depth() / 2 - one.top() - (row + 0.5) * side,
                            0,
                            false);
                    tiles.add(fixed(objects.tile(board.map().name(), lie, side, TtsObjects.Outline.BOX, image, image)));
                }
            }
        }
        return tiles;
    }

    static ObjectNode fixed(ObjectNode tile) {
        return TtsObjects.tint(tile, FELT)
                .put("Locked", true)
                .put("Tooltip", false)
                .put("Snap", false)
                .put("Grid", false);
    }
}
