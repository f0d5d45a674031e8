package liege.web.page;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.seat.FreeTableSeat;
import liege.table.Arrangement;
import liege.table.MapShapes;
import liege.table.PieceSpot;
import liege.table.Stack;
import org.jspecify.annotations.Nullable;

/**
 * What lies on one map, where the painter would put it.
 *
 * @param spots under keys that last while a piece moves, so that it can glide
 * @param order those keys, from the bottom up
 * @param piles where each deck and discard pile lies
 * @param trails each as its points
 */
record MapScene(
        Map<String, Spot> spots,
        List<String> order,
        List<Sign> signs,
        Map<String, List<Double>> piles,
        List<List<List<Double>>> trails,
        List<Pointer> pointers,
        List<Shade> shades) {
    /** How much wider than its space a stack may be drawn, on a map that is seen from afar. */
    private static final double WIDEST = 1.7;

    /**
     * One counter or card.
     *
     * @param pieces the handles of those that pointing at it means, the top one first
     * @param widest the size that it may grow to
     */
    record Spot(
            String place,
            @Nullable String owner,
            List<String> pieces,
            Scene.Face face,
            List<Double> frame,
            int angle,
            int count,
            String label,
            boolean revealed,
            double widest) {}

    record Sign(
            @Nullable String seat, String symbol, @Nullable String holds, List<Double> frame) {}

    record Shade(String path, String colour) {}

    /** A ping, with one point, or a line of sight, with two. */
    record Pointer(int number, String seat, List<List<Double>> points, int range) {}

    static MapScene of(PageDisplay kit, MapShapes shapes, View view) {
        Arrangement shown = new Arrangement(shapes, kit.pieces(), view);
        Map<String, Spot> spots = new LinkedHashMap<>();
        Set<List<List<Double>>> trails = new LinkedHashSet<>();
        for (PieceSpot spot : shown.spots()) {
            Optional<Stack> stack = shown.stack(spot);
            List<View.Piece> pieces = new ArrayList<>(stack.map(Stack::pieces).orElse(spot.pieces()));
            if (stack.isPresent()) {
                Collections.reverse(pieces);
            }
            spots.put(
                    spot.pieces().isEmpty()
                            ? spot.place() + " " + spot.look().set()
                            : spot.pieces().get(0).handle(),
                    new Spot(
                            spot.place(),
                            spot.look().owner(),
                            FreeTableSeat.handles(pieces),
                            kit.face(spot.look(), spot.pose()),
                            PageJson.box(spot.frame()),
                            spot.pose().angle(),
                            spot.count(),
                            spot.pose().label(),
                            spot.count() == 1 && spot.pieces().stream().anyMatch(View.Piece::revealed),
                            shapes.space(spot.place())
                                    .filter(space -> space.cell() == null && view.table() == null)
                                    .map(space -> PageJson.rounded(space.size() * WIDEST))
                                    .orElse(0.0)));
            if (stack.isPresent() && !spot.pose().trail().isEmpty()) {
                trails.add(points(Stream.concat(
                        spot.pose().trail().stream().map(shapes::seen),
                        Stream.of(stack.get().centre()))));
            }
        }
        Map<String, List<Double>> piles = new LinkedHashMap<>();
        shown.piles().forEach((place, frame) -> piles.put(place, PageJson.box(frame)));
        return new MapScene(
                spots,
                List.copyOf(spots.keySet()),
                shown.signs().stream()
                        .map(sign -> new Sign(sign.seat(), sign.symbol(), sign.holds(), PageJson.box(sign.frame())))
                        .toList(),
                piles,
                List.copyOf(trails),
                view.table() == null ? List.of() : pointers(shapes, view.table()),
                shown.shades().stream()
                        .map(shade -> new Shade(MapOutlines.path(shade.outline()), PageJson.colour(shade.colour())))
                        .toList());
    }

    private static List<Pointer> pointers(MapShapes shapes, Tabletop table) {
        return table.pointers().stream()
                .filter(pointer -> pointer.map().equals(shapes.map().id()))
                .map(pointer -> new Pointer(
                        pointer.number(),
                        pointer.seat(),
                        points(Stream.concat(Stream.of(pointer.from()), Stream.ofNullable(pointer.to()))
                                .map(shapes::seen)),
                        pointer.range()))
                .toList();
    }

    private static List<List<Double>> points(Stream<Point2D> points) {
        return points.map(point -> List.of(point.getX(), point.getY())).toList();
    }
}
