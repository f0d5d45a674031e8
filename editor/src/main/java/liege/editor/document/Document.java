package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import liege.check.Reading;
import liege.model.Module;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** An open module: its text, its history, and what was last read from the text. */
public final class Document {
    private final DraftFiles draft;
    private final UndoHistory history = new UndoHistory();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Map<String, OpenFile> conflicts = new TreeMap<>();
    private Module module;
    private List<Problem> problems;
    private long revision;
    private boolean checked;
    private long recoveredAt = -1;

    public Document(ModuleFiles files, Reading reading) {
        draft = new DraftFiles(files);
        module = reading.module();
        problems = reading.problems();
    }

    public DraftFiles draft() {
        return draft;
    }

    public UndoHistory history() {
        return history;
    }

    public Module module() {
        return module;
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Grows with every change to the text. */
    public long revision() {
        return revision;
    }

    /** Whether the problems, those of the rules included, belong to the text as it is now. */
    public boolean isChecked() {
        return checked;
    }

    public boolean isChanged() {
        return !draft.unsaved().isEmpty();
    }

    /** The files that have changed both here and on disk. */
    public Set<String> conflicts() {
        return Collections.unmodifiableSet(conflicts.keySet());
    }

    /** Whether the last thing that happened is that edits came back after a crash. */
    public boolean isRecovered() {
        return recoveredAt == revision && isChanged();
    }

    public void recovered(boolean justNow) {
        recoveredAt = justNow ? revision : -1;
        tell();
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Makes an edit, as a step of its own or as part of a gesture. Throws {@link Uneditable} if it cannot be made. */
    public void perform(Edit edit, @Nullable Object gesture) {
        List<FileChange> changes = draft.make(edit);
        if (!changes.isEmpty()) {
            history.add(edit.name(), changes, gesture, module);
            changed(edit.preview(module));
        }
    }

    /** Takes back a gesture that is still being made, leaving nothing to redo. */
    public void cancel(Object gesture) {
        if (history.isMaking(gesture)) {
            undo();
            history.forgetUndone();
            tell();
        }
    }

    public void undo() {
        UndoHistory.Step step = history.undo(module);
        draft.revert(step.changes());
        changed(Objects.requireNonNullElse(step.otherSide().get(), module));
    }

    public void redo() {
        UndoHistory.Step step = history.redo(module);
        step.changes().forEach(draft::apply);
        changed(Objects.requireNonNullElse(step.otherSide().get(), module));
    }

    /** Takes what was read from the text at some revision, unless the text has changed since. */
    public void accept(long readAt, Module read, List<Problem> found, boolean complete) {
        if (readAt == revision) {
            module = read;
            problems = found;
            checked = complete;
            tell();
        }
    }

    void saved(List<OpenFile> onDisk) {
        for (OpenFile file : onDisk) {
            draft.settle(file);
            conflicts.remove(file.path());
        }
        tell();
    }

    /** Takes in what changed on disk, as a step that can be undone. A file with unsaved edits becomes a conflict. */
    public void reload(ModuleFiles fresh) {
        conflicts.clear();
        boolean news = !draft.knows(fresh);
        List<OpenFile> taken = new ArrayList<>();
        for (OpenFile theirs : draft.meet(fresh)) {
            OpenFile ours = draft.file(theirs.path());
            if (ours.isChanged() && !Objects.equals(ours.text(), theirs.text())) {
                conflicts.put(theirs.path(), theirs);
            } else {
                taken.add(theirs);
            }
        }
        if (news) {
            take(taken);
        } else {
            tell();
        }
    }

    /** Settles the conflicts for the disk's version, which undo can take back, or for the editor's. */
    public void resolve(boolean takeTheirs) {
        List<OpenFile> theirs = List.copyOf(conflicts.values());
        conflicts.clear();
        if (takeTheirs) {
            take(theirs);
        } else {
            saved(theirs);
        }
    }

    private void take(List<OpenFile> files) {
        List<FileChange> changes = new ArrayList<>();
        for (OpenFile theirs : files) {
            String ours = draft.file(theirs.path()).text();
            if (!Objects.equals(ours, theirs.text())) {
                FileChange change = FileChange.between(theirs.path(), ours, theirs.text());
                draft.apply(change);
                changes.add(change);
            }
            draft.settle(theirs);
        }
        if (!changes.isEmpty()) {
            history.add(say("Reload {0}", changes.get(0).path()), changes, null, module);
        }
        changed(module);
    }

    private void changed(Module preview) {
        module = preview;
        revision++;
        checked = false;
        tell();
    }

    private void tell() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
