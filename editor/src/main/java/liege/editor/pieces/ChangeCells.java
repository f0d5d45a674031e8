package liege.editor.pieces;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Kind;
import liege.model.Module;

/**
 * Changes any cells of a roster or a deck in one step.
 *
 * @param cells by the row's id; an id that the set does not have makes a new row
 */
record ChangeCells(String name, KindSet set, Map<String, List<KeyChange>> cells) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, set.source());
        Set<String> known = set.kinds().stream().map(Kind::id).collect(Collectors.toSet());
        cells.forEach((id, settings) -> {
            if (known.contains(id)) {
                settings.forEach(setting -> file.put(List.of(set.key(), id), setting));
            } else {
                Map<String, Object> row = new LinkedHashMap<>();
                for (KeyChange setting : settings) {
                    Object value = setting.value();
                    if (value != null && !value.equals(setting.usual())) {
                        row.put(setting.keys().get(0), value);
                    }
                }
                file.own().set(List.of(set.key(), id), row);
            }
        });
    }

    @Override
    public Module preview(Module module) {
        Map<String, Kind> rows = new LinkedHashMap<>();
        set.kinds().forEach(kind -> rows.put(kind.id(), kind));
        cells.forEach((id, settings) -> {
            Kind kind = rows.getOrDefault(id, new AddKind(set, id, id, Map.of()).added());
            for (KeyChange setting : settings) {
                kind = ChangeKinds.changed(kind, setting);
            }
            rows.put(id, kind);
        });
        return RevisedRecords.kinds(module, set.page(), old -> rows.values().stream());
    }
}
