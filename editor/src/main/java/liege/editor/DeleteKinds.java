package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import liege.model.Kind;
import liege.model.Module;

/** Deletes pieces or cards. */
record DeleteKinds(KindSet set, List<Kind> kinds) implements Edit {
    @Override
    public String name() {
        return kinds.size() == 1 ? say("Delete {0}", kinds.get(0).name()) : say("Delete {0} rows", kinds.size());
    }

    @Override
    public void write(Draft draft) {
        Layers file = new Layers(draft, set.source());
        kinds.forEach(kind -> file.delete(List.of(set.key(), kind.id()), kind.name()));
    }

    @Override
    public Module preview(Module module) {
        return Revised.kinds(module, set.page(), all -> all.filter(kind -> !kinds.contains(kind)));
    }
}
