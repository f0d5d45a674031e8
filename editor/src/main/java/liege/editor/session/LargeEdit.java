package liege.editor.session;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Objects;
import liege.editor.document.Document;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.FileChange;
import liege.model.Module;
import liege.ui.BackgroundWork;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** Makes an edit of many things on another thread, on a copy of the text, and then takes the result as one step. */
public final class LargeEdit {
    /** More things than this would hold up the window. */
    public static final int MOST_AT_ONCE = 200;

    private record Outcome(
            DraftFiles copy, List<String> paths, @Nullable String refusal) {}

    private LargeEdit() {}

    static void start(EditorSession session, Edit edit) {
        Document document = session.document();
        long revision = document.revision();
        ModuleFiles files = document.draft().files();
        session.tell(edit.name() + "…");
        BackgroundWork.run(session.window(), edit.name(), () -> make(new DraftFiles(files), edit), outcome -> {
            if (outcome.refusal() != null) {
                session.refuse(outcome.refusal());
            } else if (document.revision() != revision) {
                session.refuse(say("{0} was not done, because the module changed meanwhile.", edit.name()));
            } else if (session.perform(new Taken(edit, outcome))) {
                outcome.paths()
                        .forEach(path -> outcome.copy()
                                .lend(path)
                                .ifPresent(yaml -> document.draft().adopt(path, yaml)));
            }
        });
    }

    private static Outcome make(DraftFiles copy, Edit edit) {
        try {
            return new Outcome(
                    copy,
                    copy.make(edit).stream().map(FileChange::path).distinct().toList(),
                    null);
        } catch (Uneditable e) {
            return new Outcome(copy, List.of(), Objects.toString(e.getMessage()));
        }
    }

    private record Taken(Edit edit, Outcome outcome) implements Edit {
        @Override
        public String name() {
            return edit.name();
        }

        @Override
        public void write(DraftFiles draft) {
            outcome.paths().forEach(path -> draft.write(path, outcome.copy().text(path)));
        }

        @Override
        public Module preview(Module module) {
            return edit.preview(module);
        }
    }
}
