package liege.vassal;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import liege.model.Point;
import liege.vassal.encoding.EncodedList;
import org.jspecify.annotations.Nullable;

/** One of the boards that a map offers, in its own pixels. */
final class VassalBoard {
    private static final int ROOM = 120;
    private static final Point LEAST_GUESS = new Point(800, 600);
    private static final int CELLS_GUESSED = 12;
    private static final int MOST_CORNERS = 2000;

    /** @param grid its own, if it has one and does not use the board's */
    record Zone(
            BuildElement element,
            List<Point> corners,
            Path2D shape,
            Rectangle2D bounds,
            @Nullable BuildElement grid) {
        boolean usesBoardsGrid() {
            return element.flag("useParentGrid");
        }

        /** The middle of its bounds, which is where VASSAL sends a piece. */
        Point middle() {

            return new Point(Math.floor(bounds.getCenterX()), Math.floor(bounds.getCenterY()));
        }

        /** Where a stack that is set up by the zone's name stands. */
        Point mean() {
            Point mean = new Point(
                    (int) corners.stream().mapToDouble(Point::x).average().orElse(0),
                    (int) corners.stream().mapToDouble(Point::y).average().orElse(0));
            return shape.contains(mean.x(), mean.y()) ? mean : corners.get(0);
        }

        /** What it calls a place that its grid has this label for. */
        String label(String inGrid) {
            return element.get("locationFormat", "$name$")
                    .replace("$name$", element.name())
                    .replace("$gridLocation$", inGrid);
        }

        boolean quotesItsGrid() {
            return element.get("locationFormat").contains("$gridLocation$");
        }
    }

    final BuildElement element;
    final @Nullable ModuleImage image;
    final @Nullable BuildElement grid;
    final List<Zone> zones = new ArrayList<>();

    /** Whether its size has to be worked out from what stands on it. */
    final boolean guessed;

    private final BuildElement zoned;
    private double width;
    private double height;

    VassalBoard(BuildElement element, ModuleImages images, ImportAccount ledger) {
        this.element = element.take();
        image = images.find(element.get("image")).orElse(null);
        guessed = image == null && (!element.get("image").isBlank() || !element.has("width"));
        zoned = element.children("ZonedGrid").stream()
                .findFirst()
                .map(BuildElement::take)
                .orElse(element);
        grid = gridOf(zoned);
        zoned.children("Zone").forEach(zone -> addZone(zone.take(), ledger));
        width = image != null ? image.width() : Math.max(1, element.number("width", (int) LEAST_GUESS.x()));
        height = image != null ? image.height() : Math.max(1, element.number("height", (int) LEAST_GUESS.y()));
        zones.forEach(zone -> zone.corners().forEach(corner -> hold(corner.x() - ROOM / 2.0, corner.y() - ROOM / 2.0)));
        element.all("Region").forEach(region -> hold(region.number("originx", 0), region.number("originy", 0)));
        if (grid != null) {
            double cells = CELLS_GUESSED * Math.min(300, grid.decimal("dy", 0));
            hold(cells, cells);
        }
    }

    private static @Nullable BuildElement gridOf(BuildElement holder) {
        return holder.children("HexGrid", "SquareGrid").stream().findFirst().orElse(null);
    }

    private void addZone(BuildElement zone, ImportAccount ledger) {
        List<Point> corners = EncodedList.of(zone.get("path"), ';').values().stream()
                .map(pair -> EncodedList.of(pair, ','))
                .filter(pair -> pair.size() == 2)
                .map(pair -> new Point(pair.number(0, 0), pair.number(1, 0)))
                .toList();
        if (corners.size() < 3 || corners.size() > MOST_CORNERS) {
            ledger.skip("zone", "it has fewer than 3 corners or more than " + MOST_CORNERS, zone.where());
            return;
        }
        Path2D shape = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        shape.moveTo(corners.get(0).x(), corners.get(0).y());
        corners.forEach(corner -> shape.lineTo(corner.x(), corner.y()));
        shape.closePath();
        zones.add(
                new Zone(zone, corners, shape, shape.getBounds2D(), zone.flag("useParentGrid") ? null : gridOf(zone)));
    }

    /** Makes a board of unknown size large enough for something that stands here. */
    void hold(double x, double y) {
        if (guessed) {
            width = Math.max(width, Math.ceil(x) + ROOM);
            height = Math.max(height, Math.ceil(y) + ROOM);
        }
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    String name() {
        return element.get("name");
    }

    /** The irregular grid that a zone goes by, or with null the board itself. */
    Optional<BuildElement> regionGrid(@Nullable Zone zone) {
        return (zone == null || zone.usesBoardsGrid() ? zoned : zone.element())
                .children("RegionGrid").stream().findFirst();
    }

    boolean drawsToRegions(@Nullable Zone zone) {
        return regionGrid(zone)
                .filter(regions -> !regions.get("snapto").equals("false"))
                .isPresent();
    }

    /** The first zone that holds a point. */
    Optional<Zone> zoneAt(Point at) {
        for (Zone zone : zones) {
            if (zone.bounds().contains(at.x(), at.y()) && zone.shape().contains(at.x(), at.y())) {
                return Optional.of(zone);
            }
        }
        return Optional.empty();
    }
}
