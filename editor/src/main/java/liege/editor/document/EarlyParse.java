package liege.editor.document;

import java.util.Optional;
import javax.swing.SwingUtilities;
import liege.ui.BackgroundWork;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;

/** Parses a long file on another thread before it is first edited, so that the edit does not wait for it. */
public final class EarlyParse {
    private static final int LONG = 30_000;

    private final DraftFiles draft;
    private String tried = "";
    private boolean busy;

    public EarlyParse(DraftFiles draft) {
        this.draft = draft;
    }

    public void ready(String path) {
        if (busy || draft.lend(path).isPresent() || draft.locked(path).isPresent()) {
            return;
        }
        String text = draft.text(path);
        if (text.length() > LONG && !text.equals(tried)) {
            busy = true;
            BackgroundWork.daemon("liege-ready", () -> {
                        Optional<YamlEditor> parsed = parse(text);
                        SwingUtilities.invokeLater(() -> {
                            busy = false;
                            tried = parsed.isEmpty() ? text : "";
                            parsed.ifPresent(yaml -> draft.adopt(path, yaml));
                            ready(path);
                        });
                    })
                    .start();
        }
    }

    private static Optional<YamlEditor> parse(String text) {
        try {
            return Optional.of(new YamlEditor(text));
        } catch (Uneditable brokenAndListedAmongTheProblems) {
            return Optional.empty();
        }
    }
}
