package liege.sheet;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Area;
import liege.model.Box;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Track;
import org.jspecify.annotations.Nullable;

/** Finds room for new spaces that come without x and y, below whatever the map holds. */
final class NewSpacePositions {
    private static final double STEP = 100;
    private static final double MARGIN = 60;

    private final @Nullable GameMap map;
    private final MatchedRows rows;
    private Point far = new Point(0, 0);

    NewSpacePositions(@Nullable GameMap map, MatchedRows rows) {
        this.map = map;
        this.rows = rows;
    }

    /** Positions by row number: as on the globe for the rows that have a longitude and a latitude, and else in lines. */
    Map<Integer, Point> place(List<Sheet.Row> unplaced) {
        Map<Integer, Point> degrees = new LinkedHashMap<>();
        int longitude = column("longitude", "lon", "lng", "long", "longitud");
        int latitude = column("latitude", "lat", "latitud");
        for (Sheet.Row row : longitude < 0 || latitude < 0 ? List.<Sheet.Row>of() : unplaced) {
            NumberFormats numbers = rows.cells().numbers();
            numbers.number(row, longitude)
                    .filter(east -> Math.abs(east) <= 360)
                    .ifPresent(east -> numbers.number(row, latitude)
                            .filter(north -> Math.abs(north) <= 90)
                            .ifPresent(north -> degrees.put(row.number(), new Point(east, north))));
        }
        Map<Integer, Point> placed = project(degrees, bottom() + MARGIN);
        List<Sheet.Row> rest = unplaced.stream()
                .filter(row -> !placed.containsKey(row.number()))
                .toList();
        double top = placed.values().stream().mapToDouble(Point::y).max().orElse(bottom()) + MARGIN;
        int across = Math.max(8, (int) Math.ceil(Math.sqrt(rest.size())));
        for (int i = 0; i < rest.size(); i++) {
            placed.put(
                    rest.get(i).number(),
                    new Point(MARGIN + STEP * (i % across), top + STEP * Math.floorDiv(i, across)));
        }
        if (!degrees.isEmpty()) {
            rows.findings().notice("New spaces with no x and y were placed by their longitude and latitude.");
        }
        if (!rest.isEmpty()) {
            rows.findings().notice("New spaces with no position were set out in lines, to be dragged into place.");
        }
        return placed;
    }

    private int column(String... headers) {
        List<String> all = rows.sheet().headers();
        return IntStream.range(0, all.size())
                .filter(i -> List.of(headers).contains(Slugs.of(all.get(i))))
                .findFirst()
                .orElse(-1);
    }

    /** Keeps shapes true at the middle latitude, on a map that grows with the number of spaces. */
    private static Map<Integer, Point> project(Map<Integer, Point> degrees, double top) {
        DoubleSummaryStatistics east =
                degrees.values().stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics north =
                degrees.values().stream().mapToDouble(Point::y).summaryStatistics();
        double narrowing = StrictMath.cos(Math.toRadians((north.getMin() + north.getMax()) / 2));
        double span = Math.max((east.getMax() - east.getMin()) * narrowing, north.getMax() - north.getMin());
        double scale = span > 0 ? 2.5 * STEP * Math.sqrt(degrees.size()) / span : 0;
        Map<Integer, Point> placed = new HashMap<>();
        degrees.forEach((row, at) -> placed.put(
                row,
                new Point(
                        Math.rint(MARGIN + (at.x() - east.getMin()) * narrowing * scale),
                        Math.rint(top + (north.getMax() - at.y()) * scale))));
        return placed;
    }

    private double bottom() {
        if (map == null) {
            return 0;
        }
        Stream<Area> areas = Stream.concat(
                map.boxes().stream().map(Box::area), map.tracks().stream().map(Track::area));
        return Math.ceil(Stream.concat(
                        map.spaces().stream().map(space -> space.at().y() + space.size() / 2),
                        areas.map(area -> area.y() + area.height()))
                .reduce(0.0, Math::max));
    }

    void include(Point at) {
        far = new Point(Math.max(far.x(), at.x()), Math.max(far.y(), at.y()));
    }

    /** A map with no size of its own fits its spaces anyway, and one with a picture has the picture's. */
    void growMap(TargetFile file) {
        if (map != null
                && !map.isPictured()
                && (file.find("size").isPresent() || file.isOverBase())
                && (far.x() > map.width() || far.y() > map.height())) {
            double width = Math.max(map.width(), Math.ceil(far.x() + MARGIN));
            double height = Math.max(map.height(), Math.ceil(far.y() + MARGIN));
            file.set(List.of(width, height), "size");
            rows.findings()
                    .notice("The map grew to " + NumberFormats.text(width) + " by " + NumberFormats.text(height)
                            + " to hold its spaces.");
        }
    }
}
