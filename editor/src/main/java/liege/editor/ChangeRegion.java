package liege.editor;

import java.util.List;
import java.util.Objects;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Space;
import org.jspecify.annotations.Nullable;

/** Puts spaces in a region, or with null in none. */
record ChangeRegion(
        String name,
        GameMap map,
        List<Space> spaces,
        @Nullable Object region) implements Edit {
    @Override
    public int size() {
        return spaces.size();
    }

    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        // Where regions list their spaces, saying nothing would leave a space in the one that lists it.
        boolean listed = map.regions().stream()
                .map(each -> List.of("regions", each.id(), "spaces"))
                .anyMatch(path -> file.own().has(path) || file.baseHas(path));
        change(listed ? null : Setting.NONE).write(draft);
    }

    @Override
    public Module preview(Module module) {
        return change(null).preview(module);
    }

    private Edit change(@Nullable String usual) {
        return new ChangeSpaces(
                name, map, spaces, Setting.of("region", Objects.requireNonNullElse(region, Setting.NONE), usual));
    }
}
