package liege.editor.text;

import static liege.editor.widget.EditorWords.say;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Point;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.editor.document.WriteText;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.engine.PackReference;
import liege.model.Module;
import liege.model.Source;
import liege.player.rulebook.RulebookPane;
import liege.rulebook.Rulebook;
import liege.rulebook.WrittenRules;
import liege.seat.RulebookHtml;
import liege.table.Translation;
import liege.ui.BackgroundWork;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** The designer's own rulebook beside what players will read. While it is empty, they read the rules as they are set. */
public final class RulebookView implements PageView {
    private static final Executor WRITER = BackgroundWork.thread("rulebook preview");
    private static final int PAUSE_MILLIS = 250;

    private final EditorSession session;
    private final String path;
    private final TextView text;
    private final RulebookPane page = new RulebookPane();
    private final JScrollPane scroller = Widgets.scrolling(page);
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JButton start = Widgets.button("rulebook-start", say("Start from these rules"), this::start);
    private final JButton insert = Widgets.button("rulebook-insert", say("Insert a part") + "…", this::offerParts);
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> preview());
    private List<Object> previewed = List.of();
    private @Nullable WrittenRules rules;
    private String shown = "";

    public RulebookView(EditorSession session, String path) {
        this.session = session;
        this.path = path;
        text = new TextView(session, path);
        pause.setRepeats(false);
        JSplitPane halves = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, text.component(), scroller);
        Stream.of(text.component(), scroller).forEach(half -> {
            half.setMinimumSize(new Dimension());
            half.setPreferredSize(new Dimension());
        });
        halves.setResizeWeight(0.45);
        panel.add(
                Widgets.header(
                        say("Rulebook"),
                        say(
                                "Write in Markdown on the left. The parts that you insert follow the rules as you change them."),
                        start,
                        insert),
                BorderLayout.NORTH);
        panel.add(halves);
    }

    /** The file of a module's own book in a language, which need not exist yet. */
    public static String path(Module module, List<String> paths, String language) {
        String named = "text/rulebook." + language + ".md";
        boolean plain = module.languages().indexOf(language) == 0
                && (module.languages().size() == 1 || paths.contains("text/rulebook.md"));
        return plain && !paths.contains(named) ? "text/rulebook.md" : named;
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        text.refresh();
        boolean open = session.document().draft().locked(path).isEmpty();
        String source = session.document().draft().text(path);
        start.setEnabled(open && source.isBlank() && rules != null);
        insert.setEnabled(open && rules != null);
        List<Object> now = List.of(source, System.identityHashCode(session.module()));
        if (!now.equals(previewed)) {
            previewed = now;
            pause.restart();
        }
    }

    private void preview() {
        List<Object> asked = previewed;
        Module module = session.module();
        PackReference reference = session.manual();
        ModuleFiles files = session.document().draft().files();
        Rulebook book = new Rulebook(session.document().draft().text(path));
        String language = path.replaceAll("^text/rulebook\\.?|\\.?md$", "");
        Translation words =
                language.isEmpty() || language.equals(module.languages().get(0))
                        ? new Translation(module.languages().get(0), Map.of())
                        : Translation.of(module, language);
        WRITER.execute(() -> {
            WrittenRules written = new WrittenRules(module, reference, words);
            try {
                RulebookHtml html =
                        RulebookHtml.of(book.source().isBlank() ? written.whole() : book.markdown(() -> written));
                SwingUtilities.invokeLater(() -> show(asked, written, html, files));
            } catch (IOException tooLong) {
                SwingUtilities.invokeLater(() -> session.refuse(path + ": " + tooLong.getMessage()));
            }
        });
    }

    private void show(List<Object> asked, WrittenRules written, RulebookHtml html, ModuleFiles files) {
        if (!asked.equals(previewed)) {
            return;
        }
        rules = written;
        if (!html.html().equals(shown)) {
            shown = html.html();
            Point place = scroller.getViewport().getViewPosition();
            page.show(html, files, path);
            SwingUtilities.invokeLater(() -> scroller.getVerticalScrollBar().setValue(place.y));
        }
        if (panel.isShowing()) {
            refresh();
        }
    }

    private void start() {
        if (rules != null) {
            session.perform(new WriteText(say("Start the rulebook"), path, rules.skeleton()));
            text.focus();
        }
    }

    private void offerParts() {
        JPopupMenu menu = new JPopupMenu();
        if (rules != null) {
            rules.parts().forEach((name, title) -> {
                JMenuItem item = new JMenuItem();
                item.putClientProperty("html.disable", true);
                item.setText(title);
                item.setName("rulebook-part:" + name);
                item.addActionListener(event -> text.insertLine("{{" + name + "}}"));
                menu.add(item);
            });
        }
        menu.show(insert, 0, insert.getHeight());
    }

    @Override
    public void reveal(Source place) {
        text.reveal(place);
    }

    @Override
    public void focus() {
        text.focus();
    }
}
