package liege.editor.scenario;

import java.util.List;
import java.util.Map;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Module;
import liege.model.Source;
import org.jspecify.annotations.Nullable;

/** Sets values in a scenario's file. A null takes one away, so that it is inherited again. */
record ChangeScenario(String name, ScenarioFile file, Map<List<String>, @Nullable Object> values) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        LayeredFile layers = new LayeredFile(draft, Source.of(file.path()));
        values.forEach((keys, value) -> put(layers, keys, value));
    }

    static void put(LayeredFile layers, List<String> keys, @Nullable Object value) {
        if (value != null) {
            layers.own().set(keys, value);
        } else if (layers.own().has(keys)) {
            layers.own().remove(keys);
            for (int depth = keys.size() - 1; depth > 0; depth--) {
                layers.prune(keys.subList(0, depth));
            }
        }
    }

    /** The forms read the file itself, and only need to be told that it has changed. */
    @Override
    public Module preview(Module module) {
        return RevisedRecords.parts(module, module.layouts(), module.scenarios());
    }
}
