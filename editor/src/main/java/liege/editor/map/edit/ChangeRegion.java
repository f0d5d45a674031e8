package liege.editor.map.edit;

import java.util.List;
import java.util.Objects;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Space;
import org.jspecify.annotations.Nullable;

/** Puts spaces in a region, or with null in none. */
public record ChangeRegion(
        String name,
        GameMap map,
        List<Space> spaces,
        @Nullable Object region) implements Edit {
    @Override
    public int size() {
        return spaces.size();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, map.source());
        // Where regions list their spaces, saying nothing would leave a space in the one that lists it.
        boolean listed = map.regions().stream()
                .map(each -> List.of("regions", each.id(), "spaces"))
                .anyMatch(path -> file.own().has(path) || file.baseHas(path));
        change(listed ? null : KeyChange.NONE).write(draft);
    }

    @Override
    public Module preview(Module module) {
        return change(null).preview(module);
    }

    private Edit change(@Nullable String usual) {
        return new ChangeSpaces(
                name, map, spaces, KeyChange.of("region", Objects.requireNonNullElse(region, KeyChange.NONE), usual));
    }
}
