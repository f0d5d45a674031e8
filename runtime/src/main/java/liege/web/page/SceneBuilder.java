package liege.web.page;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.engine.Display;
import liege.engine.Result;
import liege.engine.View;
import liege.model.Pose;
import liege.model.Seat;
import liege.model.Track;
import liege.seat.FreeTableSeat;
import liege.seat.PickTree;
import liege.seat.RecentEvents;
import liege.seat.TrayPlaces;
import liege.table.Trays;
import org.jspecify.annotations.Nullable;

/** Makes the page's scene from one view, and from nothing else of the game. */
record SceneBuilder(PageDisplay kit, View view) {

    /** With {@code before}, an earlier view of the same seat, the scene also says what has just happened. */
    Scene scene(@Nullable View before, boolean turned, List<View.Line> results) {
        Map<String, Scene.Piece> pieces = new LinkedHashMap<>();
        Map<String, Scene.Place> places = new LinkedHashMap<>();
        List<View.Place> trays = TrayPlaces.of(view, kit);
        for (View.Place place :
                Stream.concat(trays.stream(), view.places().stream()).toList()) {
            place.pieces()
                    .forEach(piece -> pieces.computeIfAbsent(piece.handle(), handle -> kit.piece(piece, place.id())));
            places.computeIfAbsent(place.id(), id -> place(place));
        }
        Map<String, MapScene> maps = new LinkedHashMap<>();
        kit.module().mapsInPlay().forEach(map -> maps.put(map.id(), MapScene.of(kit, kit.shapes(map, turned), view)));
        maps.values()
                .forEach(map -> map.piles()
                        .keySet()
                        .forEach(pile -> places.computeIfAbsent(
                                pile,
                                id -> new Scene.Place(
                                        kit.names().place(id),
                                        id.endsWith(".deck") ? View.Role.DECK : View.Role.DISCARDS,
                                        null,
                                        false,
                                        0,
                                        List.of()))));
        Display display = view.display();
        return new Scene(
                view.at(),
                view.toAct(),
                view.prompt() == null ? null : kit.names().phrase(view.prompt()),
                view.result() == null
                        ? null
                        : new Result(
                                view.result().winners(),
                                kit.names().phrase(view.result().reason())),
                turned,
                pieces,
                places,
                trays.stream().map(View.Place::id).toList(),
                maps,
                tallies(),
                display.status(),
                display.highlighted(),
                display.stage() == null ? null : stage(display.stage(), pieces),
                display.overlays(),
                display.withheld().stream()
                        .filter(use -> !view.actions().isEmpty())
                        .map(use -> new Display.Withheld(
                                use.verb(), kit.names().phrase(use.label()), use.card(), use.reason()))
                        .toList(),
                RecentEvents.lastMove(before, view),
                RecentEvents.scene(view),
                results.stream().map(this::line).toList(),
                before == null || display.stage() != null
                        ? null
                        : RecentEvents.reveal(before, view).map(this::line).orElse(null),
                PickTree.of(view, kit.names()),
                view.table() == null ? null : FreeTableScene.of(kit, view.table(), HandGestures.buttons(kit, view)));
    }

    Scene.Line line(View.Line line) {
        return new Scene.Line(
                line.step(),
                line.text(),
                line.spaces(),
                line.shown().stream().map(piece -> kit.piece(piece, "")).toList(),
                line.detail().cards().stream()
                        .map(kind -> kit.face(kit.pieces().front(kind, null), Pose.PLAIN))
                        .toList(),
                line.detail());
    }

    /** What lies on a map is in its own scene, so only a box of it lists its piles. */
    private Scene.Place place(View.Place place) {
        boolean loose = place.role() == View.Role.SPACE || place.role() == View.Role.MAP;
        List<Scene.Pile> piles = loose
                ? List.of()
                : Trays.contents(place, kit.pieces(), true).stream()
                        .map(spot -> new Scene.Pile(
                                FreeTableSeat.handles(spot.pieces()),
                                spot.pieces().isEmpty() ? kit.face(spot.look(), Pose.PLAIN) : null,
                                spot.count()))
                        .toList();
        return new Scene.Place(
                kit.names().place(place.id()),
                place.role(),
                place.owner(),
                place.screened(),
                place.pieces().size() + place.unseen(),
                piles);
    }

    private Scene.Stage stage(Display.Stage stage, Map<String, Scene.Piece> known) {
        return new Scene.Stage(
                stage.title(),
                stage.space(),
                stage.sides().stream()
                        .map(side -> new Scene.Side(
                                side.seat(),
                                side.text(),
                                side.pieces().stream()
                                        .map(piece -> known.getOrDefault(piece.handle(), kit.piece(piece, "")))
                                        .toList()))
                        .toList());
    }

    private List<Scene.Tally> tallies() {
        List<String> seats = kit.module().seats().stream().map(Seat::id).toList();
        List<Scene.Tally> tallies = new ArrayList<>();
        for (Track track : kit.module().tracks()) {
            Map<String, String> values = new LinkedHashMap<>();
            for (String seat : track.perSeat() ? seats : List.of("")) {
                int value = view.tracks()
                        .getOrDefault(seat.isEmpty() ? track.id() : track.id() + "." + seat, track.start());
                long step = (long) value - track.min();
                boolean labelled = step >= 0 && step < track.labels().size();
                values.put(seat, labelled ? kit.names().text(track.labels().get((int) step)) : String.valueOf(value));
            }
            tallies.add(new Scene.Tally(kit.names().text(track.name()), values, track.id()));
        }
        Map<String, Map<String, String>> numbers = new LinkedHashMap<>();
        view.variables().forEach((key, value) -> {
            int dot = key.indexOf('.');
            String holder = key.substring(0, Math.max(0, dot));
            if (value instanceof Integer && (dot < 0 || seats.contains(holder))) {
                numbers.computeIfAbsent(key.substring(dot + 1), name -> new LinkedHashMap<>())
                        .put(holder, value.toString());
            }
        });
        numbers.forEach(
                (name, values) -> tallies.add(new Scene.Tally(kit.names().word(name), values, null)));
        return tallies;
    }
}
