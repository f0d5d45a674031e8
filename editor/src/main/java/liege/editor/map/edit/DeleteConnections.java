package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.editor.session.Selection;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Module;
import liege.model.Space;

/** Deletes several connections, in one pass over the file. Between grid neighbours, that cuts the grid. */
public record DeleteConnections(GameMap map, List<Connection> connections) implements Edit {
    @Override
    public String name() {
        return say("Delete {0} connections", connections.size());
    }

    @Override
    public int size() {
        return connections.size();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        Map<Connection, Integer> written = WrittenConnections.indexes(file, map);
        for (Connection way : connections) {
            if (!way.fromGrid() && !written.containsKey(way)) {
                throw LayeredFile.inBase(WrittenConnections.name(map, way));
            }
        }
        file.each(
                "connections",
                connections.stream().map(written::get).filter(Objects::nonNull).toList(),
                (part, index) -> part.own().remove(List.of("connections", index)));
        file.prune(WrittenConnections.WRITTEN);
        for (Grid grid : map.allGrids()) {
            cut(file, grid);
        }
    }

    private void cut(LayeredFile file, Grid grid) {
        List<String> path = WrittenConnections.inGrid(grid.id(), "cut");
        Set<String> cells = map.spaces().stream()
                .filter(space -> space.cell() != null && space.cell().grid().equals(grid.id()))
                .map(Space::id)
                .collect(Collectors.toSet());
        Set<Set<?>> cut = file.items(path).stream()
                .<Set<?>>map(entry -> Set.copyOf(WrittenConnections.ends(entry)))
                .collect(Collectors.toCollection(HashSet::new));
        file.addAll(
                path,
                connections.stream()
                        .filter(way -> cells.contains(way.from())
                                && (way.fromGrid() || WrittenConnections.followsGrid(map, way))
                                && cut.add(WrittenConnections.pair(way)))
                        .map(way -> List.of(way.from(), way.to()))
                        .toList());
    }

    @Override
    public Module preview(Module module) {
        Set<Selection.Link> gone = connections.stream().map(Selection.Link::new).collect(Collectors.toSet());
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.connections(
                        now, now.connections().stream().filter(way -> !gone.contains(new Selection.Link(way)))));
    }
}
