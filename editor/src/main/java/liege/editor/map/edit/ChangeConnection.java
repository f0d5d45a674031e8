package liege.editor.map.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.session.Selection;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;

/** Changes one setting of a connection. One from the grid or a base module first gets an entry that overrides it. */
public record ChangeConnection(String name, GameMap map, Connection connection, KeyChange setting) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        if (WrittenConnections.index(file, map, connection) < 0) {
            // An override replaces every connection between its two spaces, so all of them are written out.
            map.connections().stream()
                    .filter(other -> Selection.joins(other, connection.from(), connection.to()))
                    .forEach(other -> file.add(WrittenConnections.WRITTEN, entry(other)));
        }
        List<?> path = List.of("connections", WrittenConnections.index(file, map, connection));
        file.put(path, setting);
        Predicate<Object> same = WrittenConnections.between(connection.from(), connection.to());
        if (!setting.is("between")
                && file.own().get(path) instanceof Map<?, ?> keys
                && keys.size() == 1
                && WrittenConnections.followsGrid(map, connection)
                && !file.baseHas(WrittenConnections.WRITTEN)
                && file.items(WrittenConnections.cuts(map, connection.from())).stream()
                        .noneMatch(same)
                && file.items(WrittenConnections.WRITTEN).stream().filter(same).count() == 1) {
            file.removeIf(WrittenConnections.WRITTEN, same);
        }
    }

    @Override
    public Module preview(Module module) {
        return new ChangeConnections(name, map, List.of(connection), setting).preview(module);
    }

    static Map<String, Object> entry(Connection old) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("between", List.of(old.from(), old.to()));
        if (old.fromGrid()) {
            return entry;
        }
        entry.put("kind", old.kind());
        if (old.direction() != null) {
            entry.put("direction", old.direction().id());
        }
        if (old.oneWay()) {
            entry.put("one-way", true);
        }
        if (!old.via().isEmpty()) {
            entry.put(
                    "via", old.via().stream().map(at -> List.of(at.x(), at.y())).toList());
        }
        entry.putAll(old.attributes());
        return entry;
    }
}
