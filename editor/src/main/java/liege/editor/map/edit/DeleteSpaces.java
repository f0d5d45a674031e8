package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Module;
import liege.model.Space;

/** Deletes spaces, with their connections and their places in regions' lists. A grid cell is omitted from its grid. */
public record DeleteSpaces(GameMap map, List<Space> spaces) implements Edit {
    @Override
    public String name() {
        return spaces.size() == 1 ? say("Delete {0}", spaces.get(0).name()) : say("Delete {0} spaces", spaces.size());
    }

    @Override
    public int size() {
        return spaces.size();
    }

    /** The written connections that go with them. */
    public List<Connection> connections() {
        return map.connections().stream()
                .filter(touching().and(connection -> !connection.fromGrid()))
                .toList();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        List<Connection> ways = connections();
        for (Connection connection : ways) {
            if (LayeredFile.isBase(connection.source())) {
                throw LayeredFile.inBase(WrittenConnections.name(map, connection));
            }
        }
        Map<String, String> names = spaces.stream().collect(Collectors.toMap(Space::id, Space::name));
        file.each(
                "spaces",
                spaces.stream().map(Space::id).toList(),
                (part, id) -> part.delete(List.of("spaces", id), names.getOrDefault(id.toString(), "")));
        for (Grid grid : map.allGrids()) {
            file.addAll(
                    WrittenConnections.inGrid(grid.id(), "omit"),
                    spaces.stream()
                            .filter(space ->
                                    space.cell() != null && space.cell().grid().equals(grid.id()))
                            .map(Space::id)
                            .toList());
        }
        Set<String> ids = ids();
        file.prune(List.of("spaces"));
        Optional<List<Integer>> few = WrittenConnections.inOrder(file, map, ways);
        few.ifPresent(indexes ->
                file.each("connections", indexes, (part, index) -> part.own().remove(List.of("connections", index))));
        if (few.isEmpty()) {
            file.removeIf(
                    WrittenConnections.WRITTEN,
                    entry -> WrittenConnections.ends(entry).stream().anyMatch(ids::contains));
        }
        file.prune(WrittenConnections.WRITTEN);
        map.regions().forEach(region -> file.removeIf(List.of("regions", region.id(), "spaces"), ids::contains));
    }

    @Override
    public Module preview(Module module) {
        Set<String> ids = ids();
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.connections(
                        RevisedRecords.spaces(now, now.spaces().stream().filter(space -> !ids.contains(space.id()))),
                        now.connections().stream().filter(touching().negate())));
    }

    public Set<String> ids() {
        return spaces.stream().map(Space::id).collect(Collectors.toSet());
    }

    private Predicate<Connection> touching() {
        Set<String> ids = ids();
        return connection -> ids.contains(connection.from()) || ids.contains(connection.to());
    }
}
