package liege.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;

/** Puts spaces at positions of their own, by id. */
record PlaceSpaces(String name, GameMap map, Map<String, Point> places) implements Edit {
    static PlaceSpaces of(String name, GameMap map, List<Space> spaces, Function<Space, Point> place) {
        Map<String, Point> places = new LinkedHashMap<>();
        spaces.forEach(space -> places.put(space.id(), place.apply(space)));
        return new PlaceSpaces(name, map, places);
    }

    @Override
    public int size() {
        return places.size();
    }

    @Override
    public void write(Draft draft) {
        new Layers(draft, map.source())
                .each(
                        "spaces",
                        List.copyOf(places.keySet()),
                        (part, id) -> part.put(
                                List.of("spaces", id),
                                Setting.of("at", Corners.pair(Objects.requireNonNull(places.get(id.toString()))))));
    }

    @Override
    public Module preview(Module module) {
        return Revised.map(module, map.id(), this::placed);
    }

    private GameMap placed(GameMap now) {
        return Revised.spaces(now, now.spaces().stream().map(old -> {
            Point at = places.get(old.id());
            return at == null ? old : Revised.space(old, old.name(), at, old.terrain(), old.fortress());
        }));
    }
}
