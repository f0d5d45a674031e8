package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.engine.Display;
import liege.model.Layout;
import liege.model.Space;

/** The signs that the rules put on one map: who holds each space, and badges on spaces and connections. */
final class RuleMarks {
    /** In device pixels, so that a badge can be seen on the whole map. */
    private static final double SMALLEST_BADGE = 11;

    private static final double LARGEST_SPACE = 80;

    private final MapShapes shapes;
    private final PiecePainter painter;
    private final Map<Space, String> holders = new LinkedHashMap<>();
    private final List<Badge> badges = new ArrayList<>();

    /** The badges of one place stand in a row: {@code step} counts from its middle. */
    private record Badge(Display.Mark mark, Point2D middle, double step, double size) {
        Rectangle2D frame(double least) {
            double side = Math.max(size, least);
            return Surfaces.around(middle.getX() + step * side * 1.05, middle.getY(), side, side);
        }
    }

    RuleMarks(MapShapes shapes, PiecePainter painter, List<Display.Mark> marks) {
        this.shapes = shapes;
        this.painter = painter;
        Map<Point2D, List<Display.Mark>> rows = new LinkedHashMap<>();
        for (Display.Mark mark : marks) {
            String seat = mark.seat();
            if (!mark.symbol().isEmpty()) {
                anchor(mark)
                        .ifPresent(at -> rows.computeIfAbsent(at, unused -> new ArrayList<>())
                                .add(mark));
            } else if (seat != null) {
                shapes.space(mark.space()).ifPresent(space -> holders.put(space, seat));
            }
        }
        rows.forEach((at, row) -> {
            double size =
                    0.42 * shapes.space(row.get(0).space()).map(RuleMarks::unit).orElse(LARGEST_SPACE);
            for (int i = 0; i < row.size(); i++) {
                badges.add(new Badge(row.get(i), at, i - (row.size() - 1) / 2.0, size));
            }
        });
    }

    /** The marks on a connection whose badges lie under a point. */
    List<Display.Mark> onConnectionAt(Point2D point) {
        return badges.stream()
                .filter(badge ->
                        badge.mark().towards() != null && badge.frame(0).contains(point))
                .map(Badge::mark)
                .toList();
    }

    /** Washes the ground of each space with its holder's colour, so that fronts show from afar. */
    void paintUnder(Graphics2D g) {
        Rectangle2D visible = Surfaces.visible(g, shapes.bounds());
        double scale = Surfaces.scale(g);
        holders.forEach((space, seat) -> {
            Point2D centre = shapes.seen(space.at());
            double across = space.size() * (space.shape() == liege.model.Shape.SQUARE ? 1.7 : 1.3);
            Rectangle2D reach = Surfaces.around(centre.getX(), centre.getY(), across, across);
            if (reach.intersects(visible)) {
                Path2D wash = new Path2D.Double(Path2D.WIND_EVEN_ODD);
                wash.append(shapes.outline(space), false);
                if (space.cell() == null) {
                    wash.append(Surfaces.rounded(reach, across), false);
                }
                g.setColor(Colours.alpha(painter.colour(seat), space.size() * scale < 20 ? 105 : 58));
                g.fill(wash);
            }
        });
    }

    void paintOver(Graphics2D g) {
        Rectangle2D visible = Surfaces.visible(g, shapes.bounds());
        double scale = Surfaces.scale(g);
        holders.forEach((space, seat) -> {
            Rectangle2D token = token(space);
            if (token.getWidth() * scale >= 5 && token.intersects(visible)) {
                painter.paintToken(g, seat, token);
            }
        });
        for (Badge badge : badges) {
            Rectangle2D frame = badge.frame(SMALLEST_BADGE / scale);
            if (frame.intersects(visible)) {
                String seat = badge.mark().seat();
                Color fill = seat == null ? Colours.INK : painter.colour(seat);
                java.awt.Shape outline = Surfaces.rounded(frame, frame.getWidth() * 0.3);
                g.setColor(fill);
                g.fill(outline);
                g.setColor(Colours.inkOn(fill));
                g.setStroke(Surfaces.line(frame.getWidth() / 13));
                g.draw(outline);
                Rectangle2D room = Surfaces.grown(frame, -frame.getWidth() / 12);
                TextPainter.fitted(g, badge.mark().symbol(), room, frame.getWidth() * 0.7, true, Layout.Align.CENTER);
            }
        }
    }

    Stream<MapSign> signs() {
        return Stream.concat(
                holders.entrySet().stream()
                        .map(held ->
                                new MapSign(held.getValue(), "", held.getKey().id(), token(held.getKey()))),
                badges.stream()
                        .map(badge ->
                                new MapSign(badge.mark().seat(), badge.mark().symbol(), null, badge.frame(0))));
    }

    private Rectangle2D token(Space space) {
        Point2D centre = shapes.seen(space.at());
        double side = unit(space) * 0.3;
        double out = unit(space) * (space.cell() == null ? 0.5 : 0.3);
        return Surfaces.around(centre.getX() - out, centre.getY() - out, side, side);
    }

    private Optional<Point2D> anchor(Display.Mark mark) {
        String towards = mark.towards();
        if (towards == null) {
            return shapes.outline(mark.space()).map(java.awt.Shape::getBounds2D).map(frame -> {
                double down = shapes.space(mark.space())
                        .map(space -> unit(space) * (space.cell() == null ? 0.56 : 0.3))
                        .orElse(frame.getHeight() / 2);
                return new Point2D.Double(frame.getCenterX(), frame.getCenterY() + down);
            });
        }
        Set<String> ends = Set.copyOf(List.of(mark.space(), towards));
        return shapes.map().connections().stream()
                .filter(connection -> ends.contains(connection.from()) && ends.contains(connection.to()))
                .map(shapes::course)
                .filter(course -> !course.isEmpty())
                .findFirst()
                .map(course -> {
                    Point2D a = course.get((course.size() - 1) / 2);
                    Point2D b = course.get(course.size() / 2);
                    return new Point2D.Double((a.getX() + b.getX()) / 2, (a.getY() + b.getY()) / 2);
                });
    }

    private static double unit(Space space) {
        return Math.min(space.size(), LARGEST_SPACE);
    }
}
