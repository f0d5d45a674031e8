package liege.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.model.Kind;
import liege.model.Module;

/** Changes one setting of some pieces or cards. */
record ChangeKinds(String name, KindSet set, List<String> ids, Setting setting) implements Edit {
    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, set.source());
        ids.forEach(id -> file.put(List.of(set.key(), id), setting));
    }

    @Override
    public Module preview(Module module) {
        return Revised.kinds(
                module, set.page(), kinds -> kinds.map(old -> ids.contains(old.id()) ? changed(old, setting) : old));
    }

    static Kind changed(Kind old, Setting setting) {
        Object value = setting.value();
        if (setting.is("name")) {
            return Revised.kind(old, Objects.toString(value, old.id()), old.count(), old.attributes());
        }
        if (setting.is("count")) {
            return Revised.kind(old, old.name(), value instanceof Integer count ? count : 1, old.attributes());
        }
        Map<String, Object> attributes = new LinkedHashMap<>(old.attributes());
        if (!List.of("layout", "art", "faces", "event").contains(setting.keys().get(0))) {
            attributes.compute(setting.keys().get(0), (key, was) -> Setting.NONE.equals(value) ? null : value);
        }
        return Revised.kind(old, old.name(), old.count(), attributes);
    }
}
