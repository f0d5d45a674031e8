package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import liege.yaml.ModuleFiles;
import liege.yaml.Splice;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;

/** The text of a module's files, with the changes that are not saved yet. Edits write here. */
public final class DraftFiles {
    private final Map<String, OpenFile> open = new TreeMap<>();
    private final Map<String, YamlEditor> editors = new HashMap<>();
    private final List<FileChange> recorded = new ArrayList<>();
    private final boolean packed;
    private ModuleFiles disk;

    public DraftFiles(ModuleFiles disk) {
        this.disk = disk;
        packed = !disk.origin().map(Files::isDirectory).orElse(false);
    }

    public static boolean isText(String path) {
        return path.matches("(?is).*\\.(ya?ml|rules)");
    }

    /** Whether it is one of the module's own rulebooks, in any language. */
    public static boolean isRulebook(String path) {
        return path.matches("text/rulebook(\\.[\\w-]+)?\\.md");
    }

    public boolean isPacked() {
        return packed;
    }

    /** Why a file may not be edited, if it may not. */
    public Optional<String> locked(String path) {
        if (packed) {
            return Optional.of(say("A packed module is read-only. Unpack it to make changes."));
        }
        return path.startsWith(ModuleFiles.BASE)
                ? Optional.of(say("{0} belongs to the base module, which an add-on never changes.", path))
                : Optional.empty();
    }

    public ModuleFiles files() {
        return new UnsavedFiles(disk, Map.copyOf(open));
    }

    public ModuleFiles disk() {
        return disk;
    }

    /** A file's text; empty if there is no such file. */
    public String text(String path) {
        return Objects.toString(file(path).text(), "");
    }

    /** The editor of a file's YAML. Use it before the next call to {@link #write}, and change it only in an edit. */
    public YamlEditor yaml(String path) {
        collect();
        YamlEditor editor = editors.get(path);
        if (editor == null) {
            try {
                editor = new YamlEditor(text(path));
            } catch (Uneditable e) {
                throw new Uneditable(
                        say("{0}: {1}. Mend it in the text view (F4).", path, Objects.toString(e.getMessage())));
            }
            editors.put(path, editor);
        }
        return editor;
    }

    /** The editor of a file, if it has been parsed already. */
    public Optional<YamlEditor> lend(String path) {
        return Optional.ofNullable(editors.get(path));
    }

    /** Takes an editor that another thread has parsed, if it is still of the file's text. */
    public void adopt(String path, YamlEditor editor) {
        if (editor.text().equals(text(path))) {
            editors.putIfAbsent(path, editor);
        }
    }

    /** Replaces or creates a whole file. */
    public void write(String path, String text) {
        collect();
        if (!text.equals(file(path).text())) {
            FileChange change = FileChange.between(path, file(path).text(), text);
            apply(change);
            recorded.add(change);
        }
    }

    public void delete(String path) {
        collect();
        if (file(path).text() != null) {
            FileChange change = FileChange.between(path, file(path).text(), null);
            apply(change);
            recorded.add(change);
        }
    }

    /** Makes an edit wholly or not at all, and returns what it changed. */
    public List<FileChange> make(Edit edit) {
        try {
            edit.write(this);
            collect();
            for (FileChange change : recorded) {
                locked(change.path()).ifPresent(why -> {
                    throw new Uneditable(why);
                });
            }
            return List.copyOf(recorded);
        } catch (RuntimeException e) {
            collect();
            revert(recorded);
            throw e;
        } finally {
            recorded.clear();
        }
    }

    /** The files as an edit would leave them. The edit is not kept. */
    public ModuleFiles trial(Edit edit) {
        List<FileChange> changes = make(edit);
        ModuleFiles after = files();
        revert(changes);
        return after;
    }

    void apply(FileChange change) {
        OpenFile file = file(change.path());
        open.put(change.path(), file.with(change.applyTo(file.text())));
        YamlEditor editor = editors.remove(change.path());
        if (editor != null && change.wholeValues()) {
            editor.replay(change.splice());
            editors.put(change.path(), editor);
        }
    }

    void revert(List<FileChange> changes) {
        for (int i = changes.size() - 1; i >= 0; i--) {
            apply(changes.get(i).inverse());
        }
    }

    public List<OpenFile> unsaved() {
        return open.values().stream().filter(OpenFile::isChanged).toList();
    }

    /** Notes what the disk now holds. The editor's text stays as it is. */
    public void settle(OpenFile onDisk) {
        open.put(onDisk.path(), onDisk.with(file(onDisk.path()).text()));
    }

    /** Whether a reading of the disk has the files and the text that the editor takes it to have. */
    boolean knows(ModuleFiles fresh) {
        Map<String, OpenFile> asSaved = new HashMap<>();
        open.forEach((path, file) -> asSaved.put(path, file.with(file.savedText())));
        ModuleFiles known = new UnsavedFiles(disk, asSaved);
        try {
            for (String path : fresh.paths()) {
                if ((isText(path) || isRulebook(path)) && !Arrays.equals(fresh.read(path), known.read(path))) {
                    return false;
                }
            }
            return fresh.paths().equals(known.paths()) && fresh.problems().equals(known.problems());
        } catch (IOException e) {
            return false;
        }
    }

    /** Takes a fresh reading of the disk, and returns the files in use that differ from the last, as they are there. */
    List<OpenFile> meet(ModuleFiles fresh) {
        disk = fresh;
        List<OpenFile> differing = new ArrayList<>();
        for (OpenFile file : open.values()) {
            try {
                OpenFile found = OpenFile.read(fresh, file.path());
                if (!Arrays.equals(found.onDisk(), file.onDisk())) {
                    differing.add(found);
                }
            } catch (IOException unreadableForNow) {
                continue;
            }
        }
        return differing;
    }

    public OpenFile file(String path) {
        return open.computeIfAbsent(path, unread -> {
            try {
                return OpenFile.read(disk, path);
            } catch (IOException e) {
                throw new Uneditable(say("{0} cannot be read: {1}", path, Objects.toString(e.getMessage())));
            }
        });
    }

    private void collect() {
        editors.forEach((path, editor) -> {
            for (Splice splice : editor.takeSplices()) {
                recorded.add(new FileChange(path, splice, file(path).text() != null, true, true));
                open.put(path, file(path).with(editor.text()));
            }
        });
    }
}
