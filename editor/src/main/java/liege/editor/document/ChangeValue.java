package liege.editor.document;

import java.util.List;
import liege.model.Source;

/** Changes one setting of the thing at a path in a file. */
public record ChangeValue(String name, Source file, List<?> owner, KeyChange setting) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        new LayeredFile(draft, file).put(owner, setting);
    }
}
