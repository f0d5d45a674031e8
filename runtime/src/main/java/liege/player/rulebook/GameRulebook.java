package liege.player.rulebook;

import java.awt.Component;
import java.awt.Window;
import java.util.List;
import javax.swing.SwingUtilities;
import liege.model.Module;
import liege.seat.DisplayNames;
import liege.seat.RulebookHtml;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A module's rulebook in the user's language, if it has one. It is read when it is first opened. */
public final class GameRulebook {
    private static final Words WORDS = Words.of(GameRulebook.class);

    private final ModuleFiles files;
    private final String title;
    private final @Nullable String path;
    private @Nullable RulebookWindow window;

    public GameRulebook(Module module, ModuleFiles files, DisplayNames names) {
        this.files = files;
        title = names.text(module.title());
        path = names.translation().rulebook(module, files).orElse(null);
    }

    public boolean exists() {
        return path != null;
    }

    /** The rules that a text cites, if there is a book to look them up in. */
    public List<String> cited(String text) {
        return exists() ? RulebookHtml.cited(text) : List.of();
    }

    /** Shows the book at a rule; with an empty number, where it was left. */
    public void open(Component near, String rule) {
        String file = path;
        if (window != null) {
            window.turnTo(rule);
        } else if (file != null) {
            Window owner = near instanceof Window itself ? itself : SwingUtilities.getWindowAncestor(near);
            BackgroundWork.await(
                    owner,
                    WORDS.say("Opening the rulebook…"),
                    () -> RulebookHtml.read(files, file),
                    text -> {
                        window = new RulebookWindow(owner, title, text, new RulebookPictures(files, file));
                        window.turnTo(rule);
                    },
                    failure -> Dialogs.complain(
                            near, WORDS.say("{0} cannot be opened.", file) + "\n" + Dialogs.cause(failure)));
        }
    }
}
