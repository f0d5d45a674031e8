package liege.editor;

import static liege.editor.Wording.say;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Module;
import liege.model.Space;

/** Deletes several connections, in one pass over the file. Between grid neighbours, that cuts the grid. */
record DeleteConnections(GameMap map, List<Connection> connections) implements Edit {
    @Override
    public String name() {
        return say("Delete {0} connections", connections.size());
    }

    @Override
    public int size() {
        return connections.size();
    }

    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        Map<Connection, Integer> written = Ways.indexes(file, map);
        for (Connection way : connections) {
            if (!way.fromGrid() && !written.containsKey(way)) {
                throw Layers.inBase(Ways.name(map, way));
            }
        }
        file.each(
                "connections",
                connections.stream().map(written::get).filter(Objects::nonNull).toList(),
                (part, index) -> part.own().remove(List.of("connections", index)));
        file.prune(Ways.WRITTEN);
        for (Grid grid : map.allGrids()) {
            cut(file, grid);
        }
    }

    private void cut(Layers file, Grid grid) {
        List<String> path = Ways.inGrid(grid.id(), "cut");
        Set<String> cells = map.spaces().stream()
                .filter(space -> space.cell() != null && space.cell().grid().equals(grid.id()))
                .map(Space::id)
                .collect(Collectors.toSet());
        Set<Set<?>> cut = file.items(path).stream()
                .<Set<?>>map(entry -> Set.copyOf(Ways.ends(entry)))
                .collect(Collectors.toCollection(HashSet::new));
        file.addAll(
                path,
                connections.stream()
                        .filter(way -> cells.contains(way.from())
                                && (way.fromGrid() || Ways.followsGrid(map, way))
                                && cut.add(Ways.pair(way)))
                        .map(way -> List.of(way.from(), way.to()))
                        .toList());
    }

    @Override
    public Module preview(Module module) {
        Set<Selection.Link> gone = connections.stream().map(Selection.Link::new).collect(Collectors.toSet());
        return Revised.map(
                module,
                map.id(),
                now -> Revised.connections(
                        now, now.connections().stream().filter(way -> !gone.contains(new Selection.Link(way)))));
    }
}
