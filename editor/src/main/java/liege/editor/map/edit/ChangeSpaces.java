package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.PointLists;
import liege.editor.document.RevisedRecords;
import liege.model.Attribute;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Shape;
import liege.model.Space;
import liege.model.Terrain;

/** Changes one setting of some spaces. A grid cell gets an entry of its own for as long as it differs from the grid. */
public record ChangeSpaces(String name, GameMap map, List<Space> spaces, KeyChange setting) implements Edit {
    public static ChangeSpaces terrain(GameMap map, List<Space> spaces, Terrain terrain) {
        List<Space> differing = spaces.stream()
                .filter(space -> !terrain.id().equals(space.terrain()))
                .toList();
        KeyChange setting =
                KeyChange.of("terrain", terrain.id(), map.terrain().get(0).id());
        return new ChangeSpaces(say("Paint {0}", terrain.name()), map, differing, setting);
    }

    public static ChangeSpaces fortress(GameMap map, List<Space> spaces, boolean wanted) {
        return new ChangeSpaces(
                wanted ? say("Place a fortress") : say("Remove a fortress"),
                map,
                spaces.stream()
                        .filter(space -> (space.fortress() != null) != wanted)
                        .toList(),
                KeyChange.of("fortress", wanted ? Map.of() : false, false));
    }

    @Override
    public int size() {
        return spaces.size();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        Set<String> cells = spaces.stream()
                .filter(space -> space.cell() != null)
                .map(Space::id)
                .collect(Collectors.toSet());
        file.each("spaces", spaces.stream().map(Space::id).toList(), (part, id) -> {
            List<?> entry = List.of("spaces", id);
            List<?> fortress = List.of("spaces", id, "fortress");
            if (setting.keys().size() > 1 && part.own().get(fortress) instanceof String) {
                // "fortress: true" has no room for attributes.
                part.own().set(fortress, Map.of());
            }
            part.put(entry, setting);
            if (cells.contains(id.toString()) || part.baseHas(entry)) {
                part.prune(entry);
            }
        });
        if (!spaces.isEmpty()) {
            file.prune(List.of("spaces"));
        }
    }

    @Override
    public Module preview(Module module) {
        Set<String> ids = spaces.stream().map(Space::id).collect(Collectors.toSet());
        List<Attribute> ofSpaces = module.attributes(Attribute.Subject.SPACES);
        List<Attribute> ofFortresses = module.attributes(Attribute.Subject.FORTRESSES);
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.spaces(
                        now,
                        now.spaces().stream()
                                .map(space ->
                                        ids.contains(space.id()) ? changed(space, ofSpaces, ofFortresses) : space)));
    }

    private Space changed(Space old, List<Attribute> ofSpaces, List<Attribute> ofFortresses) {
        Object value = setting.value();
        Fortress fortress = old.fortress();
        if (setting.is("fortress")) {
            fortress = value instanceof Map ? new Fortress(Map.of()) : null;
        } else if (setting.keys().size() > 1 && fortress != null) {
            fortress = new Fortress(
                    KeyChange.of(setting.keys().get(1), value).applyTo(fortress.attributes(), ofFortresses));
        }
        return new Space(
                old.id(),
                setting.is("name") ? Objects.toString(value, old.id()) : old.name(),
                setting.is("at") ? Objects.requireNonNullElse(PointLists.point(value), old.at()) : old.at(),
                setting.is("shape")
                        ? Stream.of(Shape.values())
                                .filter(shape -> AddSpace.word(shape).equals(value))
                                .findFirst()
                                .orElse(old.shape())
                        : old.shape(),
                setting.is("size") && value instanceof Double size ? size : old.size(),
                setting.is("outline") ? PointLists.points(value) : old.outline(),
                setting.is("label") ? PointLists.point(value) : old.label(),
                setting.is("terrain") ? (String) value : old.terrain(),
                !setting.is("region") ? old.region() : KeyChange.NONE.equals(value) ? null : (String) value,
                fortress,
                old.cell(),
                setting.applyTo(old.attributes(), ofSpaces),
                old.source());
    }
}
