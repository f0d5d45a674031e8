package liege.editor.session;

import static liege.editor.widget.EditorWords.say;

import java.awt.Window;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.DocumentFolder;
import liege.ui.Dialogs;
import liege.yaml.FolderSave;

/** Saving as the designer meets it: the questions before a file is overwritten or edits are dropped, and the failures. */
public final class SavePrompts {
    private final Window window;
    private final EditorSession session;
    private final DocumentFolder disk;
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    public SavePrompts(Window window, EditorSession session, DocumentFolder disk) {
        this.window = window;
        this.session = session;
        this.disk = disk;
    }

    /** Saves, after any save that is under way, and runs {@code then} only if it succeeds. */
    public void save(Runnable then) {
        session.finishTyping();
        waiting.add(then);
        if (waiting.size() == 1) {
            attempt(Set.of());
        }
    }

    /** Runs {@code close} once no unsaved edit would be lost without the designer's leave. */
    public void beforeClosing(Runnable close) {
        session.finishTyping();
        if (!session.document().isChanged()) {
            close.run();
            return;
        }
        String question =
                say("Save the changes to {0} before closing?", session.module().title());
        int answer = Dialogs.choose(window, say("Unsaved changes"), question, say("Save"), say("Don't save"));
        if (answer == 0) {
            save(close);
        } else if (answer == 1) {
            close.run();
        }
    }

    private void attempt(Set<String> overwrite) {
        disk.save(overwrite, failure -> {
            if (failure == null) {
                session.tell(say("Saved."));
                Runnable then = waiting.remove();
                if (!waiting.isEmpty()) {
                    attempt(Set.of());
                }
                then.run();
            } else if (failure instanceof FolderSave.ChangedOnDisk stale) {
                overwrite(stale.paths(), overwrite);
            } else {
                waiting.clear();
                Dialogs.tell(
                        window,
                        say("Not saved"),
                        say(
                                "Nothing was saved: {0}. The files are as they were, and your edits are still here.",
                                Objects.toString(failure.getMessage())));
            }
        });
    }

    private void overwrite(List<String> paths, Set<String> allowed) {
        String question = say(
                "{0} changed on disk while you were editing. Replace the version on disk with yours?",
                String.join(", ", paths));
        if (Dialogs.choose(window, say("Changed on disk"), question, say("Replace")) == 0) {
            attempt(Stream.concat(paths.stream(), allowed.stream()).collect(Collectors.toSet()));
        } else {
            waiting.clear();
        }
    }
}
