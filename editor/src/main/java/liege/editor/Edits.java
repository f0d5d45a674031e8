package liege.editor;

import java.util.List;
import liege.model.Module;

/** Several edits as one step. */
record Edits(String name, List<Edit> parts) implements Edit {
    @Override
    public void write(Draft draft) {
        parts.forEach(part -> part.write(draft));
    }

    @Override
    public Module preview(Module module) {
        Module shown = module;
        for (Edit part : parts) {
            shown = part.preview(shown);
        }
        return shown;
    }
}
