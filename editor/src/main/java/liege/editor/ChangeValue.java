package liege.editor;

import java.util.List;
import liege.model.Source;

/** Changes one setting of the thing at a path in a file. */
record ChangeValue(String name, Source file, List<?> owner, Setting setting) implements Edit {
    @Override
    public void write(Draft draft) {
        new Layers(draft, file).put(owner, setting);
    }
}
