package liege.player.rulebook;

import java.awt.Component;
import java.awt.Window;
import java.util.List;
import javax.swing.SwingUtilities;
import liege.model.Module;
import liege.rulebook.Rulebook;
import liege.seat.DisplayNames;
import liege.seat.RulebookHtml;
import liege.table.Translation;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A module's rulebook in the user's language: the designer's, or else one that the packs write. It is read when it is first opened. */
public final class GameRulebook {
    private static final Words WORDS = Words.of(GameRulebook.class);

    private final Module module;
    private final Translation words;
    private final ModuleFiles files;
    private final String title;
    private final @Nullable String path;
    private @Nullable RulebookWindow window;

    public GameRulebook(Module module, ModuleFiles files, DisplayNames names) {
        this.module = module;
        words = names.translation();
        this.files = files;
        title = names.text(module.title());
        path = names.translation().rulebook(module, files).orElse(null);
    }

    public boolean exists() {
        return Rulebook.exists(module, files, words);
    }

    /** The rules that a text cites, if there is a book to look them up in. */
    public List<String> cited(String text) {
        return path != null ? RulebookHtml.cited(text) : List.of();
    }

    /** Shows the book at a rule; with an empty number, where it was left. */
    public void open(Component near, String rule) {
        String file = path == null ? "text/" : path;
        if (window != null) {
            window.turnTo(rule);
        } else if (exists()) {
            Window owner = near instanceof Window itself ? itself : SwingUtilities.getWindowAncestor(near);
            BackgroundWork.await(
                    owner,
                    WORDS.say("Opening the rulebook…"),
                    () -> RulebookHtml.read(module, files, words),
                    text -> {
                        window = new RulebookWindow(owner, title, text, files, file);
                        window.turnTo(rule);
                    },
                    failure -> Dialogs.complain(
                            near,
                            WORDS.say("{0} cannot be opened.", path == null ? title : path) + "\n"
                                    + Dialogs.cause(failure)));
        }
    }
}
