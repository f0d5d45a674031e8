package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Kind;
import liege.model.Module;

/** Deletes pieces or cards. */
public record DeleteKinds(KindSet set, List<Kind> kinds) implements Edit {
    @Override
    public String name() {
        return kinds.size() == 1 ? say("Delete {0}", kinds.get(0).name()) : say("Delete {0} rows", kinds.size());
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, set.source());
        kinds.forEach(kind -> file.delete(List.of(set.key(), kind.id()), kind.name()));
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.kinds(module, set.page(), all -> all.filter(kind -> !kinds.contains(kind)));
    }
}
