package liege.editor;

import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import liege.engine.Manual;
import liege.model.Module;
import liege.model.Source;
import liege.table.Art;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** What the parts of one editor window share: the document, the open page, the selection and the status line. */
final class Session {
    private final Document document;
    private final Window window;
    private final Function<Session, Deletions> deletions;
    private final List<Runnable> watchers = new ArrayList<>();
    private final List<BiConsumer<String, String>> followers = new ArrayList<>();
    private final List<Runnable> typists = new ArrayList<>();
    private Page page;
    private Selection selection = Selection.NOTHING;
    private @Nullable Source revealed;
    private @Nullable Page awaited;
    private @Nullable Module described;
    private @Nullable Manual manual;
    private Art art;
    private String hint = "";
    private String message = "";
    private boolean refusal;
    private boolean pending;

    Session(Document document, Window window, Function<Session, Deletions> deletions) {
        this.deletions = deletions;
        this.document = document;
        this.window = window;
        art = new Art(document.draft().disk(), window::repaint);
        page = Page.byFile(module()).values().stream().findFirst().orElse(Page.OVERVIEW);
        document.onChange(this::changed);
    }

    Document document() {
        return document;
    }

    Deletions deletions() {
        return deletions.apply(this);
    }

    Window window() {
        return window;
    }

    Module module() {
        return document.module();
    }

    /** What the packs and rules offer. It is worked out when first asked for after each reading. */
    Manual manual() {
        if (manual == null || described != module()) {
            described = module();
            manual = Manual.of(described, manual);
        }
        return manual;
    }

    Page page() {
        return page;
    }

    Selection selection() {
        return selection;
    }

    Art art() {
        return art;
    }

    void reloadArt() {
        art = new Art(document.draft().disk(), window::repaint);
        changed();
    }

    /** Calls the watcher once soon after any number of changes, so a watcher may itself make an edit. */
    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Registers a part that may hold typed text which is not yet an edit. */
    void onFinishTyping(Runnable typist) {
        typists.add(typist);
    }

    /** Registers a part that follows each keystroke in a form, by the field's id and the text so far. */
    void onKeystroke(BiConsumer<String, String> follower) {
        followers.add(follower);
    }

    void keystroke(String field, String text) {
        followers.forEach(follower -> follower.accept(field, text));
    }

    void finishTyping() {
        List.copyOf(typists).forEach(Runnable::run);
    }

    void open(Page opened, Selection selected) {
        finishTyping();
        awaited = null;
        page = opened;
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
    void openWhenRead(Page added) {
        awaited = added;
        changed();
    }

    void select(Selection selected) {
        if (!selected.equals(selection)) {
            selection = selected;
            moveOn();
        }
    }

    /** Opens a page and asks it to bring a place into view: the selection, or in a text the given line. */
    void reveal(Page opened, Selection selected, Source place) {
        revealed = place;
        open(opened, selected);
    }

    /** The place that the open page should bring into view, once. */
    Optional<Source> takeRevealed() {
        Optional<Source> place = Optional.ofNullable(revealed);
        revealed = null;
        return place;
    }

    boolean perform(Edit edit) {
        return perform(edit, null);
    }

    /** Makes an edit, or says in the status bar why not. */
    boolean perform(Edit edit, @Nullable Object gesture) {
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
    void hint(String text) {
        if (!text.equals(hint)) {
            hint = text;
            changed();
        }
    }

    void tell(String text) {
        message = text;
        refusal = false;
        changed();
    }

    void refuse(String why) {
        tell(why);
        refusal = true;
    }

    String status() {
        return message.isEmpty() ? hint : message;
    }

    boolean isRefusing() {
        return refusal;
    }

    void changed() {
        if (!pending) {
            pending = true;
            SwingUtilities.invokeLater(this::tellWatchers);
        }
    }

    void tellWatchers() {
        pending = false;
        if (awaited != null && awaited.source(module()).isPresent()) {
            open(awaited, Selection.NOTHING);
        }
        List.copyOf(watchers).forEach(Runnable::run);
    }
}
