package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import liege.model.GameMap;
import liege.model.Space;
import liege.model.Terrain;

/** Deletes a kind of terrain. The spaces that had it take the map's default. */
record DeleteTerrain(GameMap map, Terrain terrain) implements Edit {
    @Override
    public String name() {
        return say("Delete {0}", terrain.name());
    }

    @Override
    public int size() {
        return spaces().size();
    }

    List<Space> spaces() {
        return map.spaces().stream()
                .filter(space -> terrain.id().equals(space.terrain()))
                .toList();
    }

    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        file.delete(List.of("terrain", terrain.id()), terrain.name());
        file.prune(List.of("terrain"));
        new ChangeSpaces(name(), map, spaces(), Setting.of("terrain", null)).write(draft);
    }
}
