package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.NewIds;
import liege.editor.document.RevisedRecords;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;
import liege.model.Terrain;
import liege.ui.Dialogs;

/** Adds a kind of terrain, in a colour that the map does not use yet. */
public record AddTerrain(GameMap map, String id, String title) implements Edit {
    private static final List<String> COLOURS =
            List.of("#f4eedd", "#7fa86b", "#b08d63", "#8fbcd9", "#e0c878", "#9a9a9a", "#86ab9c", "#c98a7d", "#b39ac9");

    /** Asks for a name and adds the terrain, which is then selected. */
    public static void ask(EditorSession session, GameMap map) {
        Dialogs.name(session.window(), say("Add a terrain"), "")
                .map(name -> new AddTerrain(
                        map, NewIds.from(name, "terrain", map.terrain().stream().map(Terrain::id)), name))
                .filter(session::perform)
                .ifPresent(added -> session.select(new Selection.Ground(added.id())));
    }

    @Override
    public String name() {
        return say("Add {0}", title);
    }

    @Override
    public void write(DraftFiles draft) {
        if (needsDefault()) {
            plain().enter(draft, COLOURS.get(0));
        }
        enter(draft, colour());
    }

    /** The first terrain is every space's, so a map's first forest must not be it. */
    private boolean needsDefault() {
        return map.terrain().isEmpty() && !id.equals(plain().id());
    }

    private AddTerrain plain() {
        return new AddTerrain(map, "clear", say("Clear"));
    }

    private void enter(DraftFiles draft, String colour) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", title);
        entry.put("color", colour);
        new LayeredFile(draft, map.source()).own().set(List.of("terrain", id), entry);
    }

    @Override
    public Module preview(Module module) {
        if (needsDefault()) {
            return module;
        }
        Terrain added = new Terrain(id, title, colour(), null, Map.of(), Source.of(LayeredFile.ownFile(map.source())));
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.terrain(now, Stream.concat(now.terrain().stream(), Stream.of(added))));
    }

    private String colour() {
        return COLOURS.stream()
                .skip(id.equals(plain().id()) ? 0 : 1)
                .filter(colour ->
                        map.terrain().stream().noneMatch(old -> old.color().equals(colour)))
                .findFirst()
                .orElse(COLOURS.get(map.terrain().size() % COLOURS.size()));
    }
}
