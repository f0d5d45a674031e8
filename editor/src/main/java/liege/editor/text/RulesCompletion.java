package liege.editor.text;

import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.DefaultListCellRenderer;
import javax.swing.text.JTextComponent;
import liege.editor.session.EditorSession;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.Completion;
import org.fife.ui.autocomplete.CompletionProviderBase;
import org.fife.ui.autocomplete.ParameterizedCompletion;

/** Offers {@link RulesHints} on Ctrl+Space, and by itself after a dot or an opening quote. */
final class RulesCompletion extends CompletionProviderBase {
    private static final int DELAY_MILLIS = 150;

    private final EditorSession session;
    private final String file;

    private RulesCompletion(EditorSession session, String file) {
        this.session = session;
        this.file = file;
    }

    static void install(JTextComponent area, EditorSession session, String file) {
        AutoCompletion completion = new AutoCompletion(new RulesCompletion(session, file));
        completion.setAutoActivationEnabled(true);
        completion.setAutoActivationDelay(DELAY_MILLIS);
        completion.setAutoCompleteSingleChoices(false);
        completion.setChoicesWindowSize(UIScale.scale(460), UIScale.scale(200));
        // The library's own cells would read a module's words as HTML.
        completion.setListCellRenderer(new DefaultListCellRenderer());
        completion.install(area);
    }

    private RulesHints.Hints hints(JTextComponent area) {
        return RulesHints.after(
                area.getText().substring(0, area.getCaretPosition()), file, session.module(), session.manual());
    }

    @Override
    public String getAlreadyEnteredText(JTextComponent area) {
        return hints(area).typed();
    }

    @Override
    protected List<Completion> getCompletionsImpl(JTextComponent area) {
        return hints(area).all().stream()
                .<Completion>map(hint ->
                        new BasicCompletion(this, hint.text(), hint.note().isEmpty() ? null : hint.note()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The library asks as a letter goes in, before the caret has passed it. */
    @Override
    public boolean isAutoActivateOkay(JTextComponent area) {
        String text = area.getText();
        String upTo = text.substring(0, Math.min(text.length(), area.getCaretPosition() + 1));
        return area.hasFocus()
                && (upTo.endsWith(".") || upTo.endsWith("\""))
                && RulesHints.after(upTo, file, session.module(), session.manual())
                        .eager();
    }

    @Override
    public List<Completion> getCompletionsAt(JTextComponent area, java.awt.Point point) {
        return List.of();
    }

    @Override
    public List<ParameterizedCompletion> getParameterizedCompletions(JTextComponent area) {
        return List.of();
    }
}
