package liege.editor.map;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import liege.editor.widget.CanvasMarks;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import liege.table.MapPainter;
import org.jspecify.annotations.Nullable;

/** Draws a small change to a large map into the picture of the map as it was. */
public final class MapPatch {
    /** Drawing more spaces than this would hold up the window. */
    private static final int MOST_SPACES = 250;

    private static final double STROKE = 24;

    private final MapPainter before;
    private final MapPainter after;
    private @Nullable Rectangle2D changed;

    private MapPatch(MapPainter before, MapPainter after) {
        this.before = before;
        this.after = after;
    }

    /** The painter of the picture as it is afterwards; empty if the change is too large, and nothing was drawn. */
    public static Optional<MapPainter> apply(
            BufferedImage image, AffineTransform transform, MapPainter before, MapPicture.Scene scene) {
        if (!MapPainter.isLocal(scene.map())
                || !MapPainter.isLocal(before.shapes().map())) {
            return Optional.empty();
        }
        GameMap old = before.shapes().map();
        List<Space> spaces = differing(old.spaces(), scene.map().spaces(), MapPatch::same);
        List<Connection> ways = differing(old.connections(), scene.map().connections(), MapPatch::same);
        if (spaces.size() > MOST_SPACES || ways.size() > 8 * MOST_SPACES) {
            return Optional.empty();
        }
        MapPatch patch = new MapPatch(before, scene.painter());
        Rectangle2D area = patch.area(spaces, ways);
        if (area != null) {
            if (scene.map().spaces().stream()
                            .filter(space ->
                                    area.contains(space.at().x(), space.at().y()))
                            .count()
                    > MOST_SPACES) {
                return Optional.empty();
            }
            Rectangle pixels = transform.createTransformedShape(area).getBounds();
            pixels.grow(2, 2);
            MapPicture.drawInto(image, pixels, transform, patch.after, scene.desk());
        }
        return Optional.of(patch.after);
    }

    private @Nullable Rectangle2D area(List<Space> spaces, List<Connection> ways) {
        Set<String> moved = new HashSet<>();
        for (Space space : spaces) {
            add(after.shapes().extent(space), space.size() / 2);
            Stream.of(before, after).forEach(painter -> painter.name(space.id()).ifPresent(name -> add(name, 4)));
            if (!before.shapes()
                    .space(space.id())
                    .map(Space::at)
                    .equals(after.shapes().space(space.id()).map(Space::at))) {
                moved.add(space.id());
            }
        }
        ways.forEach(this::add);
        for (Connection way :
                moved.isEmpty() ? List.<Connection>of() : after.shapes().map().connections()) {
            if (moved.contains(way.from()) || moved.contains(way.to())) {
                add(way);
            }
        }
        return changed;
    }

    private void add(Connection way) {
        for (MapPainter painter : List.of(before, after)) {
            // A line along the side of two cells reaches half a cell from the line between their centres.
            double margin = STROKE
                    + painter.shapes()
                                    .space(way.from())
                                    .filter(space -> space.cell() != null)
                                    .map(Space::size)
                                    .orElse(0.0)
                            / 2;
            painter.shapes().course(way).forEach(at -> add(new Rectangle2D.Double(at.getX(), at.getY(), 0, 0), margin));
        }
    }

    private void add(Rectangle2D area, double margin) {
        Rectangle2D grown = CanvasMarks.grown(area, margin);
        changed = changed == null ? grown : changed.createUnion(grown);
    }

    /** What only one of the lists has. An edit changes things in place, or adds some, or takes some away. */
    @SuppressWarnings("ReferenceEquality")
    private static <T> List<T> differing(List<T> one, List<T> other, BiPredicate<T, T> same) {
        if (one == other) {
            return List.of();
        }
        List<T> longer = one.size() >= other.size() ? one : other;
        List<T> shorter = one.size() >= other.size() ? other : one;
        List<T> found = new ArrayList<>();
        int next = 0;
        for (T thing : longer) {
            if (next < shorter.size() && same.test(thing, shorter.get(next))) {
                next++;
            } else {
                found.add(thing);
                if (one.size() == other.size()) {
                    found.add(shorter.get(next++));
                }
            }
        }
        found.addAll(shorter.subList(next, shorter.size()));
        return found;
    }

    /** Alike but for the line that they are written on. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean same(Space a, Space b) {
        return a == b
                || (a.id().equals(b.id())
                        && a.name().equals(b.name())
                        && a.at().equals(b.at())
                        && a.shape() == b.shape()
                        && a.size() == b.size()
                        && a.outline().equals(b.outline())
                        && Objects.equals(a.label(), b.label())
                        && Objects.equals(a.terrain(), b.terrain())
                        && Objects.equals(a.region(), b.region())
                        && Objects.equals(a.fortress(), b.fortress())
                        && a.attributes().equals(b.attributes()));
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean same(Connection a, Connection b) {
        return a == b
                || (a.from().equals(b.from())
                        && a.to().equals(b.to())
                        && a.kind().equals(b.kind())
                        && a.oneWay() == b.oneWay()
                        && a.fromGrid() == b.fromGrid()
                        && a.via().equals(b.via()));
    }
}
