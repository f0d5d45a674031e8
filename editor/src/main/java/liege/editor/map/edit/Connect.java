package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;

/** Joins two spaces that nothing joins. Between grid neighbours, that mends the cut. */
public record Connect(GameMap map, String from, String to, String kind) implements Edit {
    @Override
    public String name() {
        return say("Connect {0}", WrittenConnections.name(map, connection()));
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        boolean usual = kind.equals(map.connectionKinds().get(0).id());
        if (!file.removeIf(WrittenConnections.cuts(map, from), WrittenConnections.between(from, to)) || !usual) {
            Map<String, Object> entry = new LinkedHashMap<>(Map.of("between", List.of(from, to)));
            if (!usual) {
                entry.put("kind", kind);
            }
            file.own().add(WrittenConnections.WRITTEN, entry);
        }
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.connections(
                        now, Stream.concat(now.connections().stream(), Stream.of(connection()))));
    }

    private Connection connection() {
        Source source = Source.of(LayeredFile.ownFile(map.source()));
        return new Connection(from, to, kind, null, false, List.of(), false, Map.of(), source);
    }
}
