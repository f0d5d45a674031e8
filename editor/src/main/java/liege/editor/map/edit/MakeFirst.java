package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.session.MapPart;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import liege.yaml.Uneditable;

/** Moves a terrain, a kind of connection or a style before the others. Spaces and written connections stay as they are. */
public record MakeFirst(String name, GameMap map, String section, String id) implements Edit {
    @Override
    public int size() {
        return map.spaces().size();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        if (file.baseHas(List.of(section))) {
            throw new Uneditable(say("The base module decides this order."));
        }
        file.own().toFront(List.of(section, id));
        if (section.equals("terrain")) {
            String old = map.terrain().get(0).id();
            List<Space> spaces = map.spaces().stream()
                    .filter(space -> old.equals(space.terrain()))
                    .toList();
            new ChangeSpaces(name, map, spaces, KeyChange.of("terrain", old)).write(draft);
        } else if (section.equals(MapPart.KIND.section())) {
            String old = map.connectionKinds().get(0).id();
            List<Connection> ways = map.connections().stream()
                    .filter(way -> !way.fromGrid() && way.kind().equals(old))
                    .toList();
            new ChangeConnections(name, map, ways, KeyChange.of("kind", old)).write(draft);
        }
    }
}
