package liege.check;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.PackUse;
import liege.model.Placement;
import liege.model.Scenario;
import liege.model.Space;
import liege.model.Value;
import org.jspecify.annotations.Nullable;

/** A scenario while it is read: everything that it inherits, with its own changes laid on as they are met. */
final class ScenarioDraft {
    /** A changed space, with what it was read from. */
    record Changed(Space space, Field field) {}

    final Map<String, Object> options = new LinkedHashMap<>();
    final Map<String, PackUse> packs = new LinkedHashMap<>();
    final Map<String, Changed> spaces = new LinkedHashMap<>();
    final Map<String, KindReader.Written> kinds = new LinkedHashMap<>();
    final Map<String, List<Placement>> setup = new LinkedHashMap<>();
    final Map<String, Integer> tracks = new LinkedHashMap<>();
    final Map<String, Value.Entry> variables = new LinkedHashMap<>();

    @Nullable
    String mainMap;

    List<String> maps = List.of();
    int turnMarker;
    final Map<String, String> values = new LinkedHashMap<>();

    void inherit(ScenarioDraft parent) {
        maps = parent.maps;
        turnMarker = parent.turnMarker;
        values.putAll(parent.values);
        mainMap = parent.mainMap;
        options.putAll(parent.options);
        packs.putAll(parent.packs);
        spaces.putAll(parent.spaces);
        kinds.putAll(parent.kinds);
        setup.putAll(parent.setup);
        tracks.putAll(parent.tracks);
        variables.putAll(parent.variables);
    }

    long size() {
        return Stream.of(options, packs, spaces, kinds, tracks, variables, values)
                        .mapToLong(Map::size)
                        .sum()
                + setup.values().stream().mapToLong(placed -> 1 + placed.size()).sum();
    }

    Scenario scenario(Field file, @Nullable String parent) {
        return new Scenario(
                file.id(),
                file.name(),
                file.get("description").text(),
                parent,
                mainMap,
                maps,
                turnMarker,
                Collections.unmodifiableMap(values),
                Collections.unmodifiableMap(options),
                List.copyOf(packs.values()),
                spaces.values().stream().map(Changed::space).toList(),
                kinds.values().stream().map(KindReader.Written::kind).toList(),
                setup.values().stream().flatMap(List::stream).toList(),
                Collections.unmodifiableMap(tracks),
                new Value.Entries(
                        List.copyOf(variables.values()), file.get("variables").valueSource()),
                file.source());
    }
}
