package liege.editor.refactor;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.ManifestText;
import liege.editor.document.Mention;
import liege.editor.document.NamedThing;
import liege.editor.freetable.TableEntry;
import liege.editor.freetable.TableText;
import liege.yaml.Splice;
import liege.yaml.Uneditable;

/** Deletes a file, or an entry of the manifest, the rules or the free table. The values of an attribute or a state go with it. */
record DeleteThing(NamedThing thing, List<Mention> mentions) implements Edit {
    @Override
    public String name() {
        return say("Delete {0}", thing.name());
    }

    @Override
    public void write(DraftFiles draft) {
        if (thing.isFile()) {
            if (LayeredFile.isBase(thing.source())) {
                throw LayeredFile.inBase(thing.name());
            }
            draft.delete(thing.source().file());
            return;
        }
        Mention.byFile(mentions).forEach((file, found) -> {
            String text = draft.text(file);
            for (int i = found.size() - 1; i >= 0; i--) {
                Splice removal = found.get(i).removal();
                if (removal != null && !text.startsWith(removal.removed(), removal.start())) {
                    throw new Uneditable(say("{0} has changed meanwhile. Try again.", file));
                }
                text = removal == null ? text : removal.applyTo(text);
            }
            draft.write(file, text);
        });
        if (thing.isOnTable()) {
            new TableText(draft, new TableEntry(thing.path(), thing.name(), thing.source())).delete();
        } else if (thing.isInRules()) {
            LayeredFile file = new LayeredFile(draft, thing.source());
            file.delete(thing.path(), thing.name());
            file.prune(thing.path().subList(0, 1));
        } else {
            new ManifestText(draft).remove(thing.path(), thing.name());
        }
    }
}
