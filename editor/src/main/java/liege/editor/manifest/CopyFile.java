package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.form.ValueCell;
import liege.editor.layout.LayoutFile;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/**
 * Copies a scenario's or a layout's file, comments and all.
 *
 * @param scenario the name of the new scenario; null for a layout
 */
record CopyFile(String from, String to, @Nullable String scenario) implements Edit {
    @Override
    public String name() {
        return say("Duplicate");
    }

    @Override
    public void write(DraftFiles draft) {
        List<String> layers = Stream.iterate(
                        "", base -> draft.disk().has(base + ModuleFiles.MANIFEST), base -> base + ModuleFiles.BASE)
                .map(base -> base + from)
                .filter(draft.files()::has)
                .toList();
        if (layers.size() == 1) {
            draft.write(to, draft.text(layers.get(0)));
        } else if (scenario != null && !layers.isEmpty()) {
            // No one file says what an add-on and its base say together.
            draft.yaml(to).set(List.of("extends"), from.replaceAll("^.*/|\\.yaml$", ""));
        } else if (LayoutFile.numbers(ValueCell.plain(new LayeredFile(draft, Source.of(from)).merged(List.of())))
                instanceof Map<?, ?> keys) {
            keys.forEach((key, value) -> draft.yaml(to).set(List.of(key), value));
        }
        if (scenario != null) {
            draft.yaml(to).set(List.of("name"), scenario);
        }
    }
}
