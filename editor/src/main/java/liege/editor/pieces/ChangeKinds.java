package liege.editor.pieces;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Kind;
import liege.model.Module;

/** Changes one setting of some pieces or cards. */
public record ChangeKinds(String name, KindSet set, List<String> ids, KeyChange setting) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, set.source());
        ids.forEach(id -> file.put(List.of(set.key(), id), setting));
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.kinds(
                module, set.page(), kinds -> kinds.map(old -> ids.contains(old.id()) ? changed(old, setting) : old));
    }

    static Kind changed(Kind old, KeyChange setting) {
        Object value = setting.value();
        if (setting.is("name")) {
            return RevisedRecords.kind(old, Objects.toString(value, old.id()), old.count(), old.attributes());
        }
        if (setting.is("count")) {
            return RevisedRecords.kind(old, old.name(), value instanceof Integer count ? count : 1, old.attributes());
        }
        Map<String, Object> attributes = new LinkedHashMap<>(old.attributes());
        if (!List.of("layout", "art", "faces", "event").contains(setting.keys().get(0))) {
            attributes.compute(setting.keys().get(0), (key, was) -> KeyChange.NONE.equals(value) ? null : value);
        }
        return RevisedRecords.kind(old, old.name(), old.count(), attributes);
    }
}
