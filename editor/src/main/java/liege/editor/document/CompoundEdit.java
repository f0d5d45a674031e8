package liege.editor.document;

import java.util.List;
import liege.model.Module;

/** Several edits as one step. */
public record CompoundEdit(String name, List<Edit> parts) implements Edit {
    @Override
    public void write(DraftFiles draft) {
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
