package liege.editor.session;

import static liege.editor.widget.EditorWords.say;

import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import liege.editor.document.ChangeValue;
import liege.editor.document.Document;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.Page;
import liege.editor.document.RevisedRecords;
import liege.engine.PackReference;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;
import liege.table.Art;
import liege.table.EventSentences;
import liege.table.PiecePainter;
import liege.table.Translation;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** What the parts of one editor window share: the document, the open page, the selection and the status line. */
public final class EditorSession {
    private final Document document;
    private final Window window;
    private final Function<EditorSession, Deletions> deletions;
    private final List<Runnable> watchers = new ArrayList<>();
    private final List<BiConsumer<String, String>> followers = new ArrayList<>();
    private final List<Runnable> typists = new ArrayList<>();
    private Page page;
    private Selection selection = Selection.NOTHING;
    private @Nullable Source revealed;
    private @Nullable Page awaited;
    private @Nullable Module described;
    private @Nullable PackReference manual;
    private @Nullable Module worded;
    private @Nullable EventSentences sentences;
    private Art art;
    private @Nullable String scenario;
    private String language = Locale.getDefault().getLanguage();
    private String hint = "";
    private String message = "";
    private boolean refusal;
    private boolean pending;

    public EditorSession(Document document, Window window, Function<EditorSession, Deletions> deletions) {
        this.deletions = deletions;
        this.document = document;
        this.window = window;
        art = new Art(document.draft().disk(), window::repaint);
        page = Page.byFile(module()).values().stream()
                .findFirst()
                .filter(first -> first.map(module()).filter(this::isBlank).isEmpty())
                .orElse(Page.OVERVIEW);
        document.onChange(this::changed);
    }

    /** Whether a map has yet to be drawn, as opposed to one that an error has emptied. */
    private boolean isBlank(GameMap map) {
        return map.spaces().isEmpty()
                && map.boxes().isEmpty()
                && map.image() == null
                && document.problems().stream()
                        .noneMatch(problem -> problem.isError()
                                && problem.source().file().equals(map.source().file()));
    }

    public Document document() {
        return document;
    }

    public Deletions deletions() {
        return deletions.apply(this);
    }

    public Window window() {
        return window;
    }

    public Module module() {
        return document.module();
    }

    /** What the packs and rules offer. It is worked out when first asked for after each reading. */
    public PackReference manual() {
        if (manual == null || described != module()) {
            described = module();
            manual = PackReference.of(described, manual);
        }
        return manual;
    }

    /** Words the module's rules in the user's language. */
    public EventSentences sentences() {
        if (sentences == null || worded != module()) {
            worded = module();
            sentences = new EventSentences(
                    worded, new Translation(Locale.getDefault().getLanguage(), words().texts()));
        }
        return sentences;
    }

    public Page page() {
        return page;
    }

    public Selection selection() {
        return selection;
    }

    public Art art() {
        return art;
    }

    public void reloadArt() {
        art = new Art(document.draft().disk(), window::repaint);
        changed();
    }

    /** Calls the watcher once soon after any number of changes, so a watcher may itself make an edit. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Registers a part that may hold typed text which is not yet an edit. */
    public void onFinishTyping(Runnable typist) {
        typists.add(typist);
    }

    /** Registers a part that follows each keystroke in a form, by the field's id and the text so far. */
    public void onKeystroke(BiConsumer<String, String> follower) {
        followers.add(follower);
    }

    public void keystroke(String field, String text) {
        followers.forEach(follower -> follower.accept(field, text));
    }

    public void finishTyping() {
        List.copyOf(typists).forEach(Runnable::run);
    }

    public void open(Page opened, Selection selected) {
        finishTyping();
        awaited = null;
        page = opened;
        scenario = opened.sort() == Page.Sort.SCENARIO ? opened.id() : scenario;
        selection = selected;
        moveOn();
    }

    /** Clears the message, unless it is a refusal that this very click or key has caused. */
    private void moveOn() {
        if (!(refusal && pending)) {
            tell("");
        }
    }

    /** Opens the page of a file just added, as soon as the module has it. */
    public void openWhenRead(Page added) {
        awaited = added;
        changed();
    }

    public void select(Selection selected) {
        if (!selected.equals(selection)) {
            selection = selected;
            moveOn();
        }
    }

    /** Opens a page and asks it to bring a place into view: the selection, or in a text the given line. */
    public void reveal(Page opened, Selection selected, Source place) {
        revealed = place;
        open(opened, selected);
    }

    /** The place that the open page should bring into view, once. */
    public Optional<Source> takeRevealed() {
        Optional<Source> place = Optional.ofNullable(revealed);
        revealed = null;
        return place;
    }

    public boolean perform(Edit edit) {
        return perform(edit, null);
    }

    /** Makes an edit, or says in the status bar why not. */
    public boolean perform(Edit edit, @Nullable Object gesture) {
        if (edit.size() > LargeEdit.MOST_AT_ONCE && gesture == null) {
            LargeEdit.start(this, edit);
            return true;
        }
        try {
            document.perform(edit, gesture);
            tell("");
            return true;
        } catch (Uneditable e) {
            refuse(Objects.toString(e.getMessage()));
            return false;
        }
    }

    /** What the status bar says when there is no message. */
    public void hint(String text) {
        if (!text.equals(hint)) {
            hint = text;
            changed();
        }
    }

    public void tell(String text) {
        message = text;
        refusal = false;
        changed();
    }

    public void refuse(String why) {
        tell(why);
        refusal = true;
    }

    public String status() {
        return message.isEmpty() ? hint : message;
    }

    public boolean isRefusing() {
        return refusal;
    }

    public void changed() {
        if (!pending) {
            pending = true;
            SwingUtilities.invokeLater(this::tellWatchers);
        }
    }

    public void tellWatchers() {
        pending = false;
        if (awaited != null && awaited.source(module()).isPresent()) {
            open(awaited, Selection.NOTHING);
        }
        List.copyOf(watchers).forEach(Runnable::run);
    }

    /** The scenario that was last open, which is the one to try out; or else the main one. */
    public String scenario() {
        return Optional.ofNullable(scenario)
                .flatMap(module()::scenario)
                .orElse(module().scenarios().get(0))
                .id();
    }

    /** The module's texts in the language that the designer reads and edits them in. At first that is the user's own. */
    public Translation words() {
        String first = module().languages().get(0);
        return language.equals(first) || !module().languages().contains(language)
                ? new Translation(first, Map.of())
                : Translation.of(module(), language);
    }

    public void showIn(String chosen) {
        finishTyping();
        language = chosen;
        // The pages draw themselves anew for each new reading of the module.
        Module copy = RevisedRecords.parts(module(), module().layouts(), module().scenarios());
        document.accept(document.revision(), copy, document.problems(), document.isChecked());
    }

    /** Paints the pieces of this module, or of a variant of it, with the designer's language and art. */
    public PiecePainter painter(Module shown) {
        return new PiecePainter(shown, art, Map.of(), words());
    }

    /** Takes what was typed over a text that is shown translated as its new translation. Says whether it was such a text. */
    public boolean retranslate(@Nullable Object written, @Nullable Object typed) {
        if (!(written instanceof String original
                && typed instanceof String text
                && words().texts().containsKey(original))) {
            return false;
        }
        Source file = Source.of("text/" + language + ".yaml");
        if (perform(new ChangeValue(say("Translate"), file, List.of(), KeyChange.of(original, text)))) {
            tell(say("The translation has changed. The original is still \"{0}\".", original));
        }
        return true;
    }
}
