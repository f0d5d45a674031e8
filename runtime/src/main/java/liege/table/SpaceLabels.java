package liege.table;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Space;
import liege.model.SpaceStyle;

/**
 * Places the names and badges of the spaces outside a grid. Each takes the spot round its space that covers the least,
 * and then chooses again once its neighbours have chosen. Names grow with the map, so the result holds at every zoom.
 */
final class SpaceLabels {
    /** Past this many, the time would show when a space is dragged, and each name goes below its space. */
    static final int MOST_PLACED = 2000;

    private static final int ROUNDS = 2;

    /** How far an ellipse stays from the corner of its frame, as a share of each side. */
    private static final double ROUND_CORNER = (1 - Math.sqrt(0.5)) / 2;

    /** From the best to the worst: below, above, the sides, the corners, and what lies between those. */
    private static final double[][] SIDES = {
        {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1},
        {0.5, 1}, {-0.5, 1}, {0.5, -1}, {-0.5, -1}, {1, 0.5}, {-1, 0.5}, {1, -0.5}, {-1, -0.5}
    };

    private final MapShapes shapes;
    private final SpaceSymbols symbols;
    private final Map<String, SpaceLabel> placed = new ConcurrentHashMap<>();
    private final List<Space> loose;
    private final double styledLettering;
    private final double badges;

    SpaceLabels(MapShapes shapes, SpaceSymbols symbols) {
        this.shapes = shapes;
        this.symbols = symbols;
        loose = shapes.map().spaces().stream()
                .filter(space -> space.cell() == null)
                .toList();
        List<SpaceStyle> styles = shapes.map().style().spaces();
        styledLettering = styles.stream()
                .flatMap(style -> Stream.ofNullable(style.lettering()))
                .reduce(0.0, Math::max);
        badges = styles.stream()
                .flatMap(style -> Stream.ofNullable(style.badge()))
                .map(SpaceStyle.Badge::size)
                .reduce(0.0, Math::max);
        if (!loose.isEmpty() && loose.size() <= MOST_PLACED) {
            settle(loose, new OccupiedAreas(shapes));
        }
    }

    List<SpaceLabel> all() {
        return loose.stream().map(this::of).toList();
    }

    /** The labels that reach into an area. On a crowded map, only those that would show at this scale are made. */
    List<SpaceLabel> within(Rectangle2D area, double scale) {
        List<SpaceLabel> found = new ArrayList<>();
        for (Space space : loose) {
            double lettering = Math.max(styledLettering, SpaceSymbols.usualLettering(space));
            double reach = space.size() + badges + lettering * (space.name().length() + 2);
            boolean shows = badges > 0 || lettering * scale >= SpacePainter.SMALLEST_TEXT;
            if (shows && (space.label() != null || Surfaces.grown(area, reach).contains(shapes.seen(space.at())))) {
                found.add(of(space));
            }
        }
        found.removeIf(label -> label.parts().noneMatch(area::intersects));
        return found;
    }

    SpaceLabel of(Space space) {
        return placed.computeIfAbsent(
                space.id(),
                id -> place(space, new OccupiedAreas.Nearby(shapes.bounds(), new ArrayList<>(), List.of()), 1));
    }

    private void settle(List<Space> spaces, OccupiedAreas clutter) {

        for (int round = 0; round < ROUNDS; round++) {
            for (Space space : spaces) {
                Stream.ofNullable(placed.get(space.id()))
                        .flatMap(SpaceLabel::parts)
                        .forEach(clutter::remove);
                double reach = symbols.of(space).lettering() * (space.name().length() + 2) + space.size();
                SpaceLabel label = place(space, clutter.around(shapes.footprint(space), reach), SIDES.length);
                label.parts().forEach(clutter::add);
                placed.put(space.id(), label);
            }
        }
    }

    private SpaceLabel place(Space space, OccupiedAreas.Nearby nearby, int sides) {
        SpaceSymbol symbol = symbols.of(space);
        Rectangle2D footprint = shapes.footprint(space);
        List<String> lines = List.of(space.name());
        Rectangle2D frame = Surfaces.around(footprint.getCenterX(), footprint.getCenterY(), 0, 0);
        Point chosen = space.label();
        if (chosen != null) {
            Point2D at = shapes.seen(
                    new Point(space.at().x() + chosen.x(), space.at().y() + chosen.y()));
            Rectangle2D size = SpaceLabel.measure(lines, symbol.lettering());
            frame = Surfaces.around(at.getX(), at.getY(), size.getWidth(), size.getHeight());
        } else if (!space.name().isBlank()) {
            double least = Double.MAX_VALUE;
            for (List<String> wording : SpaceLabel.wordings(space.name())) {
                Rectangle2D size = SpaceLabel.measure(wording, symbol.lettering());
                for (int side = 0; side < sides; side++) {
                    Rectangle2D tried = beside(space, footprint, size, SIDES[side]);
                    double cost = nearby.cost(tried)
                            + side * 0.02
                            + (wording.size() - 1) * 0.3
                            + distance(tried, footprint) / symbol.lettering() * 0.15;
                    if (cost < least) {
                        least = cost;
                        lines = wording;
                        frame = tried;
                    }
                }
            }
        }
        nearby.solids().add(frame);
        List<Rectangle2D> badges = new ArrayList<>();
        for (SpaceSymbol.Badge badge : symbol.badges()) {
            Rectangle2D size = new Rectangle2D.Double(0, 0, badge.size(), badge.size());
            Rectangle2D best = Stream.of(SIDES)
                    .map(side -> beside(space, footprint, size, side))
                    .min(Comparator.comparingDouble(
                            tried -> nearby.cost(tried) + distance(tried, footprint) / footprint.getWidth() / 4))
                    .orElseThrow();
            nearby.solids().add(best);
            badges.add(best);
        }
        return new SpaceLabel(space, lines, symbol.lettering(), frame, List.copyOf(badges));
    }

    private static double distance(Rectangle2D one, Rectangle2D other) {
        return Point2D.distance(one.getCenterX(), one.getCenterY(), other.getCenterX(), other.getCenterY());
    }

    /** A frame of the given size just outside the footprint. One at a corner is tucked in as far as the shape allows. */
    private static Rectangle2D beside(Space space, Rectangle2D footprint, Rectangle2D size, double[] side) {
        double across = (footprint.getWidth() + size.getWidth()) / 2 + 0.5;
        double down = (footprint.getHeight() + size.getHeight()) / 2 + 0.5;
        if (Math.abs(side[0] * side[1]) == 1) {
            boolean square = space.shape() == Shape.SQUARE;
            across -= footprint.getWidth() * (square ? 0.3 : ROUND_CORNER);
            down -= footprint.getHeight() * (square ? 0 : ROUND_CORNER);
        }
        return Surfaces.around(
                footprint.getCenterX() + side[0] * across,
                footprint.getCenterY() + side[1] * down,
                size.getWidth(),
                size.getHeight());
    }
}
