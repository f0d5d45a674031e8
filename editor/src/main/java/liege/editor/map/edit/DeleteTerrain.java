package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.model.GameMap;
import liege.model.Space;
import liege.model.Terrain;

/** Deletes a kind of terrain. The spaces that had it take the map's default. */
public record DeleteTerrain(GameMap map, Terrain terrain) implements Edit {
    @Override
    public String name() {
        return say("Delete {0}", terrain.name());
    }

    @Override
    public int size() {
        return spaces().size();
    }

    public List<Space> spaces() {
        return map.spaces().stream()
                .filter(space -> terrain.id().equals(space.terrain()))
                .toList();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        file.delete(List.of("terrain", terrain.id()), terrain.name());
        file.prune(List.of("terrain"));
        new ChangeSpaces(name(), map, spaces(), KeyChange.of("terrain", null)).write(draft);
    }
}
