package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.function.Predicate;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;

/** Deletes a connection. Between grid neighbours, that cuts the grid. */
public record Disconnect(GameMap map, Connection connection) implements Edit {
    @Override
    public String name() {
        return say("Delete {0}", WrittenConnections.name(map, connection));
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        int index = WrittenConnections.index(file, map, connection);
        if (index >= 0) {
            file.own().remove(List.of("connections", index));
            file.prune(WrittenConnections.WRITTEN);
        } else if (!connection.fromGrid()) {
            throw LayeredFile.inBase(WrittenConnections.name(map, connection));
        }
        Predicate<Object> same = WrittenConnections.between(connection.from(), connection.to());
        if (WrittenConnections.followsGrid(map, connection)
                && file.items(WrittenConnections.cuts(map, connection.from())).stream()
                        .noneMatch(same)) {
            file.add(WrittenConnections.cuts(map, connection.from()), List.of(connection.from(), connection.to()));
        }
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.connections(
                        now, now.connections().stream().filter(other -> !other.equals(connection))));
    }
}
