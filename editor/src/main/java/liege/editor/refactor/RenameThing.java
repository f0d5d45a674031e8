package liege.editor.refactor;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.ManifestText;
import liege.editor.document.Mention;
import liege.editor.document.NamedThing;
import liege.editor.freetable.TablePart;
import liege.editor.freetable.TableText;
import liege.editor.manifest.TranslationTexts;
import liege.model.IdPattern;
import liege.model.Module;
import liege.model.Source;
import liege.model.Table;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;

/**
 * Gives a thing a new id wherever it is mentioned, and a new name, which its translations follow.
 *
 * @param module as it is before
 */
public record RenameThing(Module module, NamedThing thing, List<Mention> mentions, String id, String newName)
        implements Edit {
    @Override
    public String name() {
        return say("Rename {0}", thing.name());
    }

    /** Why the thing cannot have this id, if it cannot. */
    static Optional<String> objection(List<NamedThing> all, NamedThing thing, String id) {
        if (id.equals(thing.id())) {
            return Optional.empty();
        } else if (!IdPattern.isId(id) || id.matches("[\\p{M}_-].*|none|null")) {
            return Optional.of(say("An id is one word of letters, digits, - and _, and not \"none\"."));
        }
        // On some disks, file names that differ only in case are one file.
        return all.stream()
                .filter(other -> other.rivals(thing)
                        && (thing.isFile()
                                ? other.id().equalsIgnoreCase(id)
                                : other.id().equals(id)))
                .findFirst()
                .map(other -> say("{0} has that id already.", other.title()));
    }

    @Override
    public void write(DraftFiles draft) {
        if (!id.equals(thing.id())) {
            respell(draft);
        }
        if (!newName.equals(thing.name())) {
            name(draft);
        }
    }

    private void respell(DraftFiles draft) {
        Mention.byFile(mentions)
                .forEach((file, found) -> draft.write(
                        file,
                        Mention.replace(draft.text(file), found, each -> each.snake() ? id.replace('-', '_') : id)));
        if (thing.isFile()) {
            String file = thing.source().file();
            if (draft.files().has(thing.fileAs(id)) || draft.disk().has(ModuleFiles.BASE + file)) {
                throw new Uneditable(say("{0} cannot take the place of {1}.", file, thing.fileAs(id)));
            }
            draft.write(thing.fileAs(id), draft.text(file));
            draft.delete(file);
        }
        if (thing.sort() == NamedThing.Sort.MAP && module.maps().size() > 1) {
            // A deck that names no map lies on the first by file name, and that may just have changed.
            for (Table.Pile pile : module.table().decks()) {
                TableText text = new TableText(draft, TablePart.DECKS.entry(pile.deck(), pile.deck(), pile.source()));
                if (pile.map() != null && text.get("map") == null) {
                    text.put(KeyChange.of("map", pile.map().equals(thing.id()) ? id : pile.map()));
                }
            }
        }
        if (thing.sort() == NamedThing.Sort.SCENARIO && module.scenarios().size() > 1) {
            // Unless one is named, the main scenario is the first by file name, and that may just have changed.
            YamlEditor manifest = draft.yaml(ModuleFiles.MANIFEST);
            String main = module.scenarios().get(0).id();
            if (!manifest.has(List.of("main-scenario"))) {
                manifest.set(List.of("main-scenario"), main.equals(thing.id()) ? id : main);
            }
        }
    }

    private void name(DraftFiles draft) {
        List<String> path = new ArrayList<>(thing.path());
        if (!path.isEmpty()) {
            path.set(path.size() - 1, id);
        }
        String file = thing.isFile() ? thing.fileAs(id) : thing.source().file();
        if (file.equals(ModuleFiles.MANIFEST)) {
            new ManifestText(draft).put(path, "name", newName);
        } else {
            new LayeredFile(draft, Source.of(file)).put(path, KeyChange.of("name", newName));
        }
        boolean shared = NamedThing.all(module).stream()
                .anyMatch(other -> !other.equals(thing) && other.name().equals(thing.name()));
        String old = thing.name().equals(thing.id()) ? id : thing.name();
        for (String language : module.translations().keySet()) {
            String texts = TranslationTexts.file(language);
            Object translation = draft.yaml(texts).get(List.of(old));
            if (translation != null && !draft.yaml(texts).has(List.of(newName))) {
                draft.yaml(texts).set(List.of(newName), translation);
                if (!shared) {
                    draft.yaml(texts).remove(List.of(old));
                }
            }
        }
    }
}
