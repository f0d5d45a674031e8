package liege.editor.map.edit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.PointLists;
import liege.editor.document.RevisedRecords;
import liege.editor.session.Selection;
import liege.model.Attribute;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Module;
import org.jspecify.annotations.Nullable;

/** Changes one setting of any number of connections, in one pass over the file. */
public record ChangeConnections(String name, GameMap map, List<Connection> connections, KeyChange setting)
        implements Edit {
    private static final int FEW = 6;

    /** On a grid with diagonals, an unsaid kind is whichever the grid gives. */
    public static @Nullable String usualKind(GameMap map) {
        return map.allGrids().stream().anyMatch(Grid::diagonals)
                ? null
                : map.connectionKinds().get(0).id();
    }

    @Override
    public int size() {
        return connections.size();
    }

    @Override
    public void write(DraftFiles draft) {
        if (connections.size() <= FEW) {
            connections.forEach(way -> new ChangeConnection(name, map, way, setting).write(draft));
            return;
        }
        LayeredFile file = new LayeredFile(draft, map.source());
        Map<Connection, Integer> written = WrittenConnections.indexes(file, map);
        // An override replaces every connection between its two spaces, so all of them are written out.
        Set<Set<String>> lacking = connections.stream()
                .filter(way -> !written.containsKey(way)
                        && !(way.fromGrid() && Objects.equals(setting.value(), setting.usual())))
                .map(WrittenConnections::pair)
                .collect(Collectors.toSet());
        List<Connection> added = map.connections().stream()
                .filter(way -> lacking.contains(WrittenConnections.pair(way)))
                .toList();
        int next = added.isEmpty() ? 0 : file.items(WrittenConnections.WRITTEN).size();
        for (Connection way : added) {
            written.put(way, next++);
        }
        file.own()
                .addAll(
                        WrittenConnections.WRITTEN,
                        added.stream().map(ChangeConnection::entry).toList());
        file.each(
                "connections",
                connections.stream().map(written::get).filter(Objects::nonNull).toList(),
                (part, index) -> part.put(List.of("connections", index), setting));
    }

    @Override
    public Module preview(Module module) {
        Set<String> starts = connections.stream().map(Connection::from).collect(Collectors.toSet());
        Set<Selection.Link> links =
                connections.stream().map(Selection.Link::new).collect(Collectors.toSet());
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.connections(
                        now,
                        now.connections().stream()
                                .map(way -> starts.contains(way.from()) && links.contains(new Selection.Link(way))
                                        ? changed(way, module)
                                        : way)));
    }

    private Connection changed(Connection old, Module module) {
        Object value = setting.value();
        return new Connection(
                old.from(),
                old.to(),
                setting.is("kind") && value instanceof String kind ? kind : old.kind(),
                old.direction(),
                setting.is("one-way") ? Boolean.TRUE.equals(value) : old.oneWay(),
                setting.is("via") ? PointLists.points(value) : old.via(),
                old.fromGrid() && Objects.equals(value, setting.usual()),
                setting.applyTo(old.attributes(), module.attributes(Attribute.Subject.CONNECTIONS)),
                old.source());
    }
}
