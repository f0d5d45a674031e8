package liege.editor.form;

import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.DefaultListCellRenderer;
import javax.swing.text.JTextComponent;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.Completion;
import org.fife.ui.autocomplete.CompletionProviderBase;
import org.fife.ui.autocomplete.ParameterizedCompletion;

/** Offers what could be typed next: on Ctrl+Space, and by itself where the hints are eager. */
public final class Completions extends CompletionProviderBase {
    private static final int DELAY_MILLIS = 150;
    private static final int MOST = 200;

    /** What to insert, and what it is. */
    public record Hint(String text, String note) {}

    /**
     * @param typed the end of the line that a hint replaces
     * @param eager whether they are worth showing unasked
     */
    public record Hints(String typed, List<Hint> all, boolean eager) {
        /** Those of some texts, each with its note, that start as what is typed does. */
        public static Hints among(Map<String, String> offered, String typed, boolean eager) {
            List<Hint> all = offered.entrySet().stream()
                    .filter(entry -> entry.getKey().regionMatches(true, 0, typed, 0, typed.length()))
                    .map(entry -> new Hint(entry.getKey(), entry.getValue()))
                    .sorted(Comparator.comparing(Hint::text))
                    .limit(MOST)
                    .toList();
            // Once the only match is typed out, Enter has its usual meaning.
            return new Hints(typed, all.size() == 1 && all.get(0).text().equals(typed) ? List.of() : all, eager);
        }
    }

    private final Function<String, Hints> source;

    private Completions(Function<String, Hints> source) {
        this.source = source;
    }

    /** @param source gives the hints after the text up to the caret */
    public static void install(JTextComponent area, Function<String, Hints> source) {
        AutoCompletion completion = new AutoCompletion(new Completions(source));
        completion.setAutoActivationEnabled(true);
        completion.setAutoActivationDelay(DELAY_MILLIS);
        completion.setAutoCompleteSingleChoices(false);
        completion.setChoicesWindowSize(UIScale.scale(460), UIScale.scale(200));
        // The library's own cells would read a module's words as HTML.
        completion.setListCellRenderer(new DefaultListCellRenderer());
        completion.install(area);
    }

    private Hints hints(JTextComponent area) {
        return source.apply(area.getText().substring(0, area.getCaretPosition()));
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
        return area.hasFocus() && source.apply(upTo).eager();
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
