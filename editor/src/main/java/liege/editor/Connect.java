package liege.editor;

import static liege.editor.Wording.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;

/** Joins two spaces that nothing joins. Between grid neighbours, that mends the cut. */
record Connect(GameMap map, String from, String to, String kind) implements Edit {
    @Override
    public String name() {
        return say("Connect {0}", Ways.name(map, connection()));
    }

    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        boolean usual = kind.equals(map.connectionKinds().get(0).id());
        if (!file.removeIf(Ways.cuts(map, from), Ways.between(from, to)) || !usual) {
            Map<String, Object> entry = new LinkedHashMap<>(Map.of("between", List.of(from, to)));
            if (!usual) {
                entry.put("kind", kind);
            }
            file.own().add(Ways.WRITTEN, entry);
        }
    }

    @Override
    public Module preview(Module module) {
        return Revised.map(
                module,
                map.id(),
                now -> Revised.connections(now, Stream.concat(now.connections().stream(), Stream.of(connection()))));
    }

    private Connection connection() {
        Source source = Source.of(Layers.ownFile(map.source()));
        return new Connection(from, to, kind, null, false, List.of(), false, Map.of(), source);
    }
}
