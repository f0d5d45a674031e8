package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.NewIds;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.Module;
import liege.ui.Dialogs;
import liege.yaml.Uneditable;

/** Adds a region, a kind of connection, a style, or something drawn in a rectangle. */
public record AddPart(GameMap map, MapPart sort, String id, String title, Area area) implements Edit {
    private static final List<String> COLOURS =
            List.of("#c0504d", "#3b82c4", "#5a9a4a", "#d9a520", "#8064a2", "#2fa3a0", "#d9782d", "#b5628f");
    private static final int STEPS = 10;

    /** Asks for a name and adds the thing, which is then selected. Only what has a rectangle uses the area. */
    public static void ask(EditorSession session, GameMap map, MapPart sort, Area area) {
        Optional<String> name =
                sort == MapPart.LEGEND ? Optional.of(sort.title()) : Dialogs.name(session.window(), sort.adding(), "");
        name.map(title -> new AddPart(map, sort, id(session.module(), map, sort, title), title, area))
                .filter(session::perform)
                .ifPresent(added -> session.select(new Selection.OnMap(sort, added.id())));
    }

    public static void ask(EditorSession session, GameMap map, MapPart sort) {
        ask(session, map, sort, new Area(40, 40, 300, sort == MapPart.BOX || sort == MapPart.LEGEND ? 200 : 40));
    }

    private static String id(Module module, GameMap map, MapPart sort, String title) {
        String word = sort.name().toLowerCase(Locale.ROOT);
        return switch (sort) {
            case LEGEND -> "";
            case INSCRIPTION -> String.valueOf(sort.on(map).count());
            case BOX -> NewIds.from(title, word, NewIds.places(module));
            case TRACK ->
                NewIds.from(
                        title, word, module.maps().stream().flatMap(sort::on).map(MapPart.Item::id));
            default -> NewIds.from(title, word, sort.on(map).map(MapPart.Item::id));
        };
    }

    @Override
    public String name() {
        return say("Add {0}", title);
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put(sort == MapPart.INSCRIPTION ? "text" : "name", title);
        switch (sort) {
            case REGION, KIND ->
                entry.put("color", COLOURS.get((int) (sort.on(map).count() % COLOURS.size())));
            case STYLE -> {}
            default -> entry.put(sort.areaKey(), ChangePart.numbers(area));
        }
        if (sort == MapPart.TRACK) {
            entry.put("max", STEPS);
        } else if (sort == MapPart.KIND) {
            keepUsualKind(file, map);
        }
        if (sort == MapPart.INSCRIPTION) {
            ChangePart.ownInscriptions(file, map);
            file.own().add(List.of(sort.section()), entry);
        } else if (sort == MapPart.LEGEND && map.style().legend() != null) {
            file.own().set(List.of(sort.section(), "area"), ChangePart.numbers(area));
        } else if (file.own().has(sort.path(id))) {
            throw new Uneditable(say("{0} is there already.", title));
        } else {
            file.own().set(sort.path(id), entry);
        }
    }

    /** The first kind is every connection's, so a map's first river must not be it. */
    static void keepUsualKind(LayeredFile file, GameMap map) {
        List<String> usual =
                List.of(MapPart.KIND.section(), map.connectionKinds().get(0).id());
        if (!file.own().has(usual) && !file.baseHas(usual)) {
            file.own().set(usual, Map.of());
        }
    }
}
