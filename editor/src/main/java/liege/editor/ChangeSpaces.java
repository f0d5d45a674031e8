package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;
import liege.model.Terrain;

/** Changes one setting of some spaces. A grid cell gets an entry of its own for as long as it differs from the grid. */
record ChangeSpaces(String name, GameMap map, List<Space> spaces, Setting setting) implements Edit {
    static ChangeSpaces terrain(GameMap map, List<Space> spaces, Terrain terrain) {
        List<Space> differing = spaces.stream()
                .filter(space -> !terrain.id().equals(space.terrain()))
                .toList();
        Setting setting =
                Setting.of("terrain", terrain.id(), map.terrain().get(0).id());
        return new ChangeSpaces(say("Paint {0}", terrain.name()), map, differing, setting);
    }

    static ChangeSpaces fortress(GameMap map, List<Space> spaces, boolean wanted) {
        return new ChangeSpaces(
                wanted ? say("Place a fortress") : say("Remove a fortress"),
                map,
                spaces.stream()
                        .filter(space -> (space.fortress() != null) != wanted)
                        .toList(),
                Setting.of("fortress", wanted ? Map.of() : false, false));
    }

    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        for (Space space : spaces) {
            List<String> entry = List.of("spaces", space.id());
            List<String> fortress = List.of("spaces", space.id(), "fortress");
            if (setting.keys().size() > 1 && file.own().get(fortress) instanceof String) {
                // "fortress: true" has no room for attributes.
                file.own().set(fortress, Map.of());
            }
            file.put(entry, setting);
            if (space.cell() != null || file.baseHas(entry)) {
                file.prune(entry);
            }
        }
        if (!spaces.isEmpty()) {
            file.prune(List.of("spaces"));
        }
    }

    @Override
    public Module preview(Module module) {
        if (Stream.of("name", "at", "terrain", "fortress").noneMatch(setting::is)) {
            // The field that was changed shows its new value already.
            return module;
        }
        Set<String> ids = spaces.stream().map(Space::id).collect(Collectors.toSet());
        return Revised.map(
                module,
                map.id(),
                now -> Revised.spaces(
                        now, now.spaces().stream().map(space -> ids.contains(space.id()) ? changed(space) : space)));
    }

    private Space changed(Space space) {
        Object value = setting.value();
        Fortress placed = value instanceof Map ? new Fortress(Map.of()) : null;
        return Revised.space(
                space,
                setting.is("name") ? Objects.toString(value, space.id()) : space.name(),
                value instanceof List<?> at && setting.is("at")
                        ? new Point((Double) at.get(0), (Double) at.get(1))
                        : space.at(),
                setting.is("terrain") ? (String) value : space.terrain(),
                setting.is("fortress") ? placed : space.fortress());
    }
}
