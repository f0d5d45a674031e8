package liege.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.model.Source;
import liege.yaml.ModuleFiles;

/** Changes one setting of a seat. Seats that are only listed by id become entries first. */
record ChangeSeat(String name, String seat, Setting setting) implements Edit {
    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, Source.of(ModuleFiles.MANIFEST));
        if (file.own().get(List.of("seats")) instanceof List<?> ids) {
            Map<String, Object> entries = new LinkedHashMap<>();
            ids.forEach(id -> entries.put(id.toString(), Map.of()));
            file.own().set(List.of("seats"), entries);
        }
        file.put(List.of("seats", seat), setting);
    }
}
