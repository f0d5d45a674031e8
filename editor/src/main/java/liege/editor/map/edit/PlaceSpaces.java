package liege.editor.map.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.PointLists;
import liege.editor.document.RevisedRecords;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;

/** Puts spaces at positions of their own, by id. */
public record PlaceSpaces(String name, GameMap map, Map<String, Point> places) implements Edit {
    public static PlaceSpaces of(String name, GameMap map, List<Space> spaces, Function<Space, Point> place) {
        Map<String, Point> places = new LinkedHashMap<>();
        spaces.forEach(space -> places.put(space.id(), place.apply(space)));
        return new PlaceSpaces(name, map, places);
    }

    @Override
    public int size() {
        return places.size();
    }

    @Override
    public void write(DraftFiles draft) {
        new LayeredFile(draft, map.source())
                .each(
                        "spaces",
                        List.copyOf(places.keySet()),
                        (part, id) -> part.put(
                                List.of("spaces", id),
                                KeyChange.of(
                                        "at", PointLists.pair(Objects.requireNonNull(places.get(id.toString()))))));
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.map(module, map.id(), this::placed);
    }

    private GameMap placed(GameMap now) {
        return RevisedRecords.spaces(now, now.spaces().stream().map(old -> {
            Point at = places.get(old.id());
            return at == null ? old : RevisedRecords.space(old, old.name(), at, old.terrain(), old.fortress());
        }));
    }
}
