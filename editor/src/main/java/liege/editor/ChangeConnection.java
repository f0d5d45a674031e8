package liege.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;

/** Changes one setting of a connection. One from the grid or a base module first gets an entry that overrides it. */
record ChangeConnection(String name, GameMap map, Connection connection, Setting setting) implements Edit {
    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        if (Ways.index(file, map, connection) < 0) {
            // An override replaces every connection between its two spaces, so all of them are written out.
            map.connections().stream()
                    .filter(other -> Selection.joins(other, connection.from(), connection.to()))
                    .forEach(other -> file.add(Ways.WRITTEN, entry(other)));
        }
        List<?> path = List.of("connections", Ways.index(file, map, connection));
        file.put(path, setting);
        Predicate<Object> same = Ways.between(connection.from(), connection.to());
        if (!setting.is("between")
                && file.own().get(path) instanceof Map<?, ?> keys
                && keys.size() == 1
                && Ways.followsGrid(map, connection)
                && !file.baseHas(Ways.WRITTEN)
                && file.items(Ways.cuts(map, connection.from())).stream().noneMatch(same)
                && file.items(Ways.WRITTEN).stream().filter(same).count() == 1) {
            file.removeIf(Ways.WRITTEN, same);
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
