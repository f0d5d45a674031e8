package liege.editor.text;

import static liege.editor.widget.EditorWords.say;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import liege.editor.document.WriteText;
import liege.editor.form.Completions;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.widget.CodeColours;
import liege.model.IdPattern;
import liege.model.Problem;
import liege.model.Source;
import liege.ui.Theme;
import liege.ui.Widgets;
import liege.yaml.Splice;
import liege.yaml.Uneditable;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SquiggleUnderlineHighlightPainter;
import org.fife.ui.rtextarea.RTextScrollPane;
import org.fife.ui.rtextarea.RUndoManager;
import org.jspecify.annotations.Nullable;

/** A YAML, rules or Markdown file as text. Typing makes edits like any other, on the document's one history. */
public final class TextView implements PageView {
    /** Typing after a pause this long starts a new undo step. */
    private static final long PAUSE_NANOS = 1_500_000_000L;

    private static final int CONTEXT_LINES = 5;

    private final EditorSession session;
    private final String path;
    private final RSyntaxTextArea area = new Area();
    private final RTextScrollPane pane = new RTextScrollPane(area);
    private final List<Object> squiggles = new ArrayList<>();
    private List<Problem> marked = List.of();
    private @Nullable String shown;
    private @Nullable Boolean dark;
    private Object burst = new Object();
    private long lastTyped;
    private boolean syncing;

    public TextView(EditorSession session, String path) {
        this.session = session;
        this.path = path;
        Widgets.named(area, "text", path);
        boolean rules = path.endsWith(".rules");
        if (rules) {
            ((RSyntaxDocument) area.getDocument()).setSyntaxStyle(new RulesTokens());
            Completions.install(area, before -> RulesHints.after(before, path, session.module(), session.manual()));
        } else if (path.endsWith(".md")) {
            area.setLineWrap(true);
            area.setWrapStyleWord(true);
        } else {
            ((RSyntaxDocument) area.getDocument()).setSyntaxStyle(new YamlTokens());
        }
        area.setTabsEmulated(true);
        area.setTabSize(rules ? 4 : 2);
        area.setClearWhitespaceLinesEnabled(false);
        area.setPopupMenu(null);
        area.setUseFocusableTips(false);
        area.setToolTipSupplier((source, event) -> problemAt(area.viewToModel2D(event.getPoint())));
        ToolTipManager.sharedInstance().registerComponent(area);
        pane.setBorder(BorderFactory.createEmptyBorder());
        // The window's Undo and Redo take these keys.
        for (int key : new int[] {KeyEvent.VK_Z, KeyEvent.VK_Y}) {
            area.getInputMap().put(KeyStroke.getKeyStroke(key, Theme.menuKey()), "none");
        }
        Widgets.onTyping(area, this::typed);
        // The problems list opens under the text, and must not cover the line being typed.
        pane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (area.hasFocus()) {
                    showCaret(1);
                }
            }
        });
        // A reload must not be taken for typing by a key that is already on its way.
        session.document().onChange(() -> {
            if (pane.isShowing()) {
                sync();
            }
        });
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public void refresh() {
        if (!Objects.equals(dark, Theme.isDark())) {
            dark = Theme.isDark();
            CodeColours.apply(area, pane);
        }
        sync();
        mark();
        session.hint(session.document()
                .draft()
                .locked(path)
                .orElse(
                        path.endsWith(".rules")
                                ? say("The rules are checked as you type. Ctrl+Space completes a name or an id.")
                                : say("Type to change the file; it is checked as you go. Ctrl+Tab leaves the text.")));
    }

    @Override
    public void reveal(Source place) {
        area.setCaretPosition(offset(place));
        showCaret(CONTEXT_LINES);
        focus();
    }

    private void showCaret(int linesAround) {
        int height = area.getLineHeight();
        int top = (area.getCaretLineNumber() - linesAround) * height;
        area.scrollRectToVisible(new Rectangle(area.getVisibleRect().x, top, 1, (2 * linesAround + 1) * height));
    }

    @Override
    public void focus() {
        area.requestFocusInWindow();
    }

    /** Puts a line of its own after the caret's, as one step to undo. */
    void insertLine(String line) {
        int end = area.getText().indexOf('\n', area.getCaretPosition());
        int at = end < 0 ? area.getText().length() : end;
        burst = new Object();
        area.insert((at == 0 ? "" : "\n\n") + line + (end < 0 ? "\n" : ""), at);
        burst = new Object();
        area.setCaretPosition(at + (at == 0 ? 0 : 2) + line.length());
        focus();
    }

    /** The caret's place. */
    public Source place() {
        return new Source(path, area.getCaretLineNumber() + 1, area.getCaretOffsetFromLineStart() + 1);
    }

    /** The id or the name that the caret touches. */
    public String word() {
        String text = area.getText();
        int caret = area.getCaretPosition();
        return IdPattern.WORD
                .matcher(text)
                .region(text.lastIndexOf('\n', caret - 1) + 1, text.length())
                .results()
                .filter(word -> word.end() >= caret)
                .findFirst()
                .filter(word -> word.start() <= caret)
                .map(MatchResult::group)
                .orElse("");
    }

    private @Nullable String problemAt(int offset) {
        int line = area.getDocument().getDefaultRootElement().getElementIndex(offset) + 1;
        return marked.stream()
                .filter(problem -> problem.source().line() == line)
                .map(Problem::message)
                .findFirst()
                .orElse(null);
    }

    private void typed() {
        if (syncing) {
            return;
        }
        if (System.nanoTime() - lastTyped > PAUSE_NANOS) {
            burst = new Object();
        }
        lastTyped = System.nanoTime();
        shown = LineEnds.typed(session.document().draft().text(path), area.getText());
        session.perform(new WriteText(say("Typing in {0}", path), path, shown), burst);
    }

    private void sync() {
        String text;
        try {
            text = session.document().draft().text(path);
            area.setEditable(session.document().draft().locked(path).isEmpty());
        } catch (Uneditable unreadable) {
            text = Objects.toString(unreadable.getMessage());
            area.setEditable(false);
        }
        if (!text.equals(shown)) {
            Splice change = Splice.between(area.getText(), LineEnds.plain(text));
            syncing = true;
            // Tabs in the file stay tabs; only typed ones become spaces.
            area.setTabsEmulated(false);
            area.replaceRange(change.inserted(), change.start(), change.end());
            area.setTabsEmulated(true);
            area.setCaretPosition(
                    shown == null ? 0 : change.start() + change.inserted().length());
            syncing = false;
            shown = text;
        }
    }

    private void mark() {
        List<Problem> problems = session.document().problems().stream()
                .filter(problem -> problem.source().file().equals(path))
                .toList();
        if (problems.equals(marked)) {
            return;
        }
        marked = problems;
        squiggles.forEach(area.getHighlighter()::removeHighlight);
        squiggles.clear();
        for (Problem problem : problems) {
            Color colour = UIManager.getColor(problem.isError() ? "Actions.Red" : "Actions.Yellow");
            try {
                int start = offset(problem.source());
                int end = area.getLineEndOffset(area.getLineOfOffset(start));
                squiggles.add(area.getHighlighter()
                        .addHighlight(start, Math.max(start, end - 1), new SquiggleUnderlineHighlightPainter(colour)));
            } catch (BadLocationException e) {
                throw new IllegalStateException("offset() stays within the text", e);
            }
        }
    }

    private int offset(Source place) {
        var lines = area.getDocument().getDefaultRootElement();
        var line = lines.getElement(Math.max(0, Math.min(place.line(), lines.getElementCount()) - 1));
        return Math.min(line.getStartOffset() + Math.max(0, place.column() - 1), line.getEndOffset() - 1);
    }

    /** A text area that keeps no history of its own. */
    private static final class Area extends RSyntaxTextArea {
        private static final long serialVersionUID = 1L;

        @Override
        protected RUndoManager createUndoManager() {
            RUndoManager none = super.createUndoManager();
            none.setLimit(0);
            return none;
        }
    }
}
