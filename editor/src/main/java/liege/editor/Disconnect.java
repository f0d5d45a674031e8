package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import java.util.function.Predicate;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;

/** Deletes a connection. Between grid neighbours, that cuts the grid. */
record Disconnect(GameMap map, Connection connection) implements Edit {
    @Override
    public String name() {
        return say("Delete {0}", Ways.name(map, connection));
    }

    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        int index = Ways.index(file, map, connection);
        if (index >= 0) {
            file.own().remove(List.of("connections", index));
            file.prune(Ways.WRITTEN);
        } else if (!connection.fromGrid()) {
            throw Layers.inBase(Ways.name(map, connection));
        }
        Predicate<Object> same = Ways.between(connection.from(), connection.to());
        if (Ways.followsGrid(map, connection)
                && file.items(Ways.cuts(map, connection.from())).stream().noneMatch(same)) {
            file.add(Ways.cuts(map, connection.from()), List.of(connection.from(), connection.to()));
        }
    }

    @Override
    public Module preview(Module module) {
        return Revised.map(
                module,
                map.id(),
                now -> Revised.connections(now, now.connections().stream().filter(other -> !other.equals(connection))));
    }
}
