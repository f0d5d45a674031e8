package liege.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import liege.engine.Action;
import liege.engine.Display;
import liege.engine.Result;
import liege.engine.Tabletop;
import liege.engine.View;
import org.jspecify.annotations.Nullable;

/**
 * How one viewer's view differs from an earlier one. It is worked out from those two views alone, so it tells nothing
 * that they do not.
 *
 * @param undone how many lines have left the end of the log, before the new ones
 * @param gone the places that are no longer listed
 * @param unset likewise, the variables
 * @param display without its marks; null if that much is as it was
 */
record ViewChange(
        int at,
        List<String> toAct,
        @Nullable Result result,
        int undone,
        List<View.Line> log,
        @Nullable String prompt,
        List<ListPatch<Action>> actions,
        List<String> gone,
        List<Placing> places,
        Map<String, Integer> tracks,
        List<String> unset,
        Map<String, Object> variables,
        @Nullable Display display,
        List<ListPatch<Display.Mark>> marks,
        @Nullable Tabletop table) {

    /** A place that is new or has changed, given without its pieces. */
    record Placing(int index, View.Place place, List<ListPatch<View.Piece>> pieces) {}

    static ViewChange between(View before, View after) {
        int shared = 0;
        while (shared < Math.min(before.log().size(), after.log().size())
                && before.log().get(shared).equals(after.log().get(shared))) {
            shared++;
        }
        Map<String, View.Place> left = byId(before);
        List<Placing> places = new ArrayList<>();
        for (int index = 0; index < after.places().size(); index++) {
            View.Place place = after.places().get(index);
            View.Place was = left.remove(place.id());
            if (!Objects.equals(place, was)) {
                places.add(new Placing(
                        index, holding(place, List.of()), ListPatch.between(piecesOf(was), place.pieces())));
            }
        }
        Display unmarked = after.display().marked(List.of());
        return new ViewChange(
                after.at(),
                after.toAct(),
                after.result(),
                before.log().size() - shared,
                after.log().subList(shared, after.log().size()),
                after.prompt(),
                ListPatch.between(before.actions(), after.actions()),
                List.copyOf(left.keySet()),
                places,
                changed(before.tracks(), after.tracks()),
                before.variables().keySet().stream()
                        .filter(name -> !after.variables().containsKey(name))
                        .toList(),
                changed(before.variables(), after.variables()),
                unmarked.equals(before.display().marked(List.of())) ? null : unmarked,
                ListPatch.between(before.display().marks(), after.display().marks()),
                after.table());
    }

    View applyTo(View before) {
        Map<String, View.Place> kept = byId(before);
        gone.forEach(kept::remove);
        Map<Integer, View.Place> placed = new TreeMap<>();
        for (Placing each : places) {
            View.Place was = kept.remove(each.place().id());
            placed.put(each.index(), holding(each.place(), ListPatch.apply(piecesOf(was), each.pieces())));
        }
        List<View.Place> all = new ArrayList<>(kept.values());
        placed.forEach(all::add);
        List<View.Line> lines =
                new ArrayList<>(before.log().subList(0, before.log().size() - undone));
        lines.addAll(log);
        Map<String, Integer> markers = new LinkedHashMap<>(before.tracks());
        markers.putAll(tracks);
        Map<String, Object> values = new TreeMap<>(before.variables());
        unset.forEach(values::remove);
        values.putAll(variables);
        return new View(
                before.seat(),
                before.scenario(),
                before.options(),
                at,
                toAct,
                prompt,
                ListPatch.apply(before.actions(), actions),
                List.copyOf(all),
                Collections.unmodifiableMap(markers),
                Collections.unmodifiableMap(values),
                List.copyOf(lines),
                result,
                Objects.requireNonNullElse(display, before.display())
                        .marked(ListPatch.apply(before.display().marks(), marks)),
                table);
    }

    private static Map<String, View.Place> byId(View view) {
        Map<String, View.Place> places = new LinkedHashMap<>();
        view.places().forEach(place -> places.put(place.id(), place));
        return places;
    }

    private static List<View.Piece> piecesOf(View.@Nullable Place place) {
        return place == null ? List.of() : place.pieces();
    }

    private static View.Place holding(View.Place place, List<View.Piece> pieces) {
        return new View.Place(
                place.id(),
                place.role(),
                place.name(),
                place.owner(),
                place.screened(),
                pieces,
                place.unseen(),
                place.backs());
    }

    private static <T> Map<String, T> changed(Map<String, T> before, Map<String, T> after) {
        Map<String, T> changed = new LinkedHashMap<>(after);
        changed.entrySet().removeIf(entry -> entry.getValue().equals(before.get(entry.getKey())));
        return changed;
    }
}
