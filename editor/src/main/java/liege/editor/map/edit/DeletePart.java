package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Set;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.session.MapPart;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import liege.yaml.Uneditable;

/** Deletes one of a map's parts. A region's spaces are then in none, and a kind's connections take the default. */
public record DeletePart(GameMap map, MapPart.Item item) implements Edit {
    @Override
    public String name() {
        return say("Delete {0}", item.name());
    }

    public List<Space> spaces() {
        return map.spaces().stream()
                .filter(space -> item.sort() == MapPart.REGION && item.id().equals(space.region()))
                .toList();
    }

    public List<Connection> connections() {
        return map.connections().stream()
                .filter(way -> item.sort() == MapPart.KIND
                        && !way.fromGrid()
                        && item.id().equals(way.kind()))
                .toList();
    }

    /** The id that other files may name. */
    public Set<String> ids() {
        return item.source() == null ? Set.of() : Set.of(item.id());
    }

    @Override
    public int size() {
        return spaces().size() + connections().size();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        if (item.sort() == MapPart.INSCRIPTION) {
            ChangePart.ownInscriptions(file, map);
            file.own().remove(item.path());
        } else if (item.sort() == MapPart.KIND && !file.own().has(item.path()) && !file.baseHas(item.path())) {
            throw new Uneditable(say("The map needs this kind of connection."));
        } else {
            file.delete(item.path(), item.name());
        }
        if (!file.baseHas(List.of(item.sort().section()))) {
            file.prune(List.of(item.sort().section()));
        }
        new ChangeSpaces(name(), map, spaces(), KeyChange.of("region", null)).write(draft);
        new ChangeConnections(name(), map, connections(), KeyChange.of("kind", null)).write(draft);
    }
}
