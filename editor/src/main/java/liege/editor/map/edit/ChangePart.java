package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.PointLists;
import liege.editor.document.RevisedRecords;
import liege.editor.session.MapPart;
import liege.model.Area;
import liege.model.Box;
import liege.model.GameMap;
import liege.model.MapStyle;
import liege.model.Module;
import liege.model.Track;

/** Changes one setting of a region, a kind of connection, a style, or something drawn in a rectangle. */
public record ChangePart(String name, GameMap map, MapPart.Item item, KeyChange setting) implements Edit {
    public static ChangePart place(GameMap map, MapPart.Item item, Area area) {
        return new ChangePart(
                say("Move {0}", item.name()),
                map,
                item,
                KeyChange.of(item.sort().areaKey(), numbers(area)));
    }

    public static List<Double> numbers(Area area) {
        return Stream.of(area.x(), area.y(), area.width(), area.height())
                .map(PointLists::tidy)
                .toList();
    }

    /** An add-on's list of inscriptions takes the place of its base's, so it starts as a copy. */
    static void ownInscriptions(LayeredFile file, GameMap map) {
        List<String> path = List.of(MapPart.INSCRIPTION.section());
        if (!file.own().has(path)) {
            for (MapStyle.Inscription old : map.style().inscriptions()) {
                Map<String, Object> entry = new LinkedHashMap<>();
                entry.put("text", old.text());
                entry.put("in", numbers(old.area()));
                entry.put("size", old.size());
                entry.put("color", old.color());
                entry.put("bold", old.bold());
                file.own().add(path, entry);
            }
        }
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        if (item.sort() == MapPart.INSCRIPTION) {
            ownInscriptions(file, map);
        } else if (item.sort() == MapPart.KIND) {
            AddPart.keepUsualKind(file, map);
        }
        file.put(item.path(), setting);
        if (item.sort() == MapPart.STYLE) {
            file.prune(List.of(item.sort().section(), item.id(), "when"));
        }
    }

    @Override
    public Module preview(Module module) {
        if (!setting.is(item.sort().areaKey()) || item.area() == null || !(setting.value() instanceof List<?> at)) {
            return module;
        }
        Area area = new Area((Double) at.get(0), (Double) at.get(1), (Double) at.get(2), (Double) at.get(3));
        return RevisedRecords.map(module, map.id(), now -> moved(now, area));
    }

    private GameMap moved(GameMap now, Area area) {
        List<Box> boxes = now.boxes().stream()
                .map(old -> !is(MapPart.BOX, old.id())
                        ? old
                        : new Box(old.id(), old.name(), area, old.color(), old.owner(), old.seenBy(), old.source()))
                .toList();
        List<Track> tracks = now.tracks().stream()
                .map(old -> !is(MapPart.TRACK, old.id())
                        ? old
                        : new Track(
                                old.id(),
                                old.name(),
                                area,
                                old.rows(),
                                old.min(),
                                old.max(),
                                old.start(),
                                old.perSeat(),
                                old.labels(),
                                old.source()))
                .toList();
        List<MapStyle.Inscription> words = new ArrayList<>();
        for (MapStyle.Inscription old : now.style().inscriptions()) {
            words.add(
                    is(MapPart.INSCRIPTION, String.valueOf(words.size()))
                            ? new MapStyle.Inscription(old.text(), area, old.size(), old.color(), old.bold())
                            : old);
        }
        MapStyle.Legend legend = now.style().legend();
        MapStyle style = new MapStyle(
                now.style().lettering(),
                now.style().spaces(),
                words,
                legend != null && item.sort() == MapPart.LEGEND ? new MapStyle.Legend(legend.name(), area) : legend,
                now.style().pictures(),
                now.style().hidden());
        return new GameMap(
                now.id(),
                now.name(),
                now.width(),
                now.height(),
                now.color(),
                now.image(),
                now.grid(),
                now.terrain(),
                now.regions(),
                now.connectionKinds(),
                now.spaces(),
                now.connections(),
                boxes,
                tracks,
                style,
                now.source(),
                now.grids());
    }

    private boolean is(MapPart sort, String id) {
        return item.sort() == sort && item.id().equals(id);
    }
}
