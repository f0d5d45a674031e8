package liege.seat;

import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.engine.View;
import liege.model.Track;

/** One step of a track on a map, to which markers can be moved by hand. */
public record TrackStep(Track track, int value) {

    public static Optional<TrackStep> at(MapSurface board, Point point) {
        Point2D onMap = board.toMap(point);
        return board.map().tracks().stream()
                .filter(track -> board.shapes().frame(track.area()).contains(onMap))
                .flatMap(track -> IntStream.rangeClosed(track.min(), track.max())
                        .filter(value -> board.shapes().step(track, value).contains(onMap))
                        .mapToObj(value -> new TrackStep(track, value)))
                .findFirst();
    }

    /** The marker that stands here; of several, the viewer's own. */
    public Optional<String> marker(View view) {
        return view.tracks().entrySet().stream()
                .filter(marker -> marker.getValue() == value)
                .map(Map.Entry::getKey)
                .filter(marker -> marker.equals(track.id()) || marker.startsWith(track.id() + "."))
                .min(Comparator.comparing(marker -> !marker.endsWith("." + view.seat())));
    }

    public String action(String marker) {
        return "count " + marker + " " + (value < 0 ? "=" : "") + value;
    }

    List<MenuEntry> orders(FreeTableSeat hand) {
        if (!track.perSeat()) {
            return List.of(
                    new MenuEntry("marker", hand.say("Move the marker here"), "", () -> hand.act(action(track.id()))));
        }
        return hand.kit.module().seats().stream()
                .map(seat -> new MenuEntry(
                        "marker:" + seat.id(),
                        hand.say("Move the marker of {0} here", hand.kit.names().seat(seat.id())),
                        "",
                        () -> hand.act(action(track.id() + "." + seat.id()))))
                .toList();
    }
}
