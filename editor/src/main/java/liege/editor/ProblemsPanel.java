package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import liege.design.OnPurpose;
import liege.editor.document.DraftFiles;
import liege.editor.document.Page;
import liege.editor.refactor.RepairEdit;
import liege.editor.refactor.ThingLocator;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.EditorIcon;
import liege.model.Problem;
import liege.model.Repair;
import liege.model.Source;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/**
 * Lists the module's problems. A click selects the culprit; a double click opens its line in the text; buttons mend it. Only the designer
 * opens and closes the list, so that no edit moves the page from under the pointer. While it is closed, the first shows.
 */
final class ProblemsPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient EditorSession session;
    private final RepairButtons repairs;
    private final transient Map<Source, String> places = new HashMap<>();
    private final DefaultListModel<Problem> rows = new DefaultListModel<>();
    private final JList<Problem> list = Widgets.named(new JList<>(rows), "problems", say("Problems"));
    private final JLabel summary = Widgets.quiet(new JLabel());
    private final JScrollPane pane = Widgets.scrollingBothWays(list);
    private final JButton first = Widgets.button("first-problem", "", () -> {
        list.setSelectedIndex(Math.max(0, list.getSelectedIndex()));
        open(false);
    });
    private final JToggleButton toggle = new JToggleButton(say("Show the list"));
    private transient List<Problem> shown = List.of();

    ProblemsPanel(EditorSession session) {
        super(new MigLayout("insets 0, fill, hidemode 3, gap 0", "[][][0:0,grow][][]", "[28!][grow]"));
        this.session = session;
        repairs = new RepairButtons(session);
        list.addListSelectionListener(event -> arrange());
        summary.setName("problems-summary");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);

        list.setCellRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> owner, Object value, int index, boolean selected, boolean focused) {
                Problem problem = (Problem) value;
                String text = places.computeIfAbsent(problem.source(), at -> ThingLocator.where(session, at)) + "   "
                        + problem.message();
                super.getListCellRendererComponent(owner, text, index, selected, focused);
                setIcon(problem.isError() ? EditorIcon.ERROR : EditorIcon.WARNING);
                getAccessibleContext().setAccessibleName(problem.toString());
                return this;
            }
        });
        list.putClientProperty(FlatClientProperties.STYLE, "cellMargins: 3,10,3,10");
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                open(event.getClickCount() > 1);
            }
        });
        Widgets.onKey(list, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), () -> open(false));
        Stream.of(first, toggle)
                .forEach(button -> button.putClientProperty(
                        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON));
        first.setVisible(false);
        toggle.setName("problems-toggle");
        toggle.addItemListener(event -> arrange());
        list.setFixedCellHeight(UIScale.scale(22));
        add(Widgets.heading(say("Problems"), "semibold"), "gap 10 10");
        add(summary, "gapright 10");
        add(first, "wmin 0, hidemode 0");
        add(repairs, "gap 6 6");
        add(toggle, "gapright 6, wrap");
        add(pane, "span, grow, w 0:0:, h 110!");
        toggle.setSelected(session.document().problems().stream().anyMatch(Problem::isError));
        arrange();
        session.watch(this::refresh);
    }

    private void arrange() {
        pane.setVisible(toggle.isSelected());
        first.setVisible(!toggle.isSelected() && !rows.isEmpty());
        List<Repair> ways = List.of();
        if (!rows.isEmpty()) {
            Problem problem = rows.get(Math.min(rows.size() - 1, Math.max(0, list.getSelectedIndex())));
            // While the list is closed, the problem's words need the room.
            ways = RepairEdit.offered(problem).stream()
                    .filter(way -> toggle.isSelected() || !OnPurpose.accepts(way))
                    .limit(toggle.isSelected() ? Long.MAX_VALUE : 1)
                    .toList();
            first.setToolTipText(problem.message());
            first.setText(problem.message());
            first.setIcon(problem.isError() ? EditorIcon.ERROR : EditorIcon.WARNING);
        }
        repairs.offer(ways);
        revalidate();
    }

    void focus() {
        toggle.setSelected(true);
        if (list.isSelectionEmpty()) {
            list.setSelectedIndex(0);
        }
        list.requestFocusInWindow();
    }

    void next() {
        if (!rows.isEmpty()) {
            list.setSelectedIndex((list.getSelectedIndex() + 1) % rows.size());
            list.ensureIndexIsVisible(list.getSelectedIndex());
            arrange();
            open(false);
        }
    }

    private void open(boolean asText) {
        Problem problem = list.getSelectedValue();
        if (problem != null) {
            open(session, problem, asText);
        }
    }

    static void open(EditorSession session, Problem problem, boolean asText) {
        if (!problem.source().inSharedPack()
                && !isEditable(session, problem.source().file())) {
            session.tell(problem.source().file() + ": " + problem.message());
        } else if (asText && !problem.source().inSharedPack()) {
            session.reveal(Page.text(problem.source().file()), Selection.NOTHING, problem.source());
        } else {
            ThingLocator.show(session, problem);
        }
    }

    /** A problem may also lie in a picture. */
    private static boolean isEditable(EditorSession session, String path) {
        return DraftFiles.isText(path) && session.document().draft().files().has(path);
    }

    private void refresh() {
        List<Problem> problems = session.document().problems();
        long errors = problems.stream().filter(Problem::isError).count();
        if (!problems.isEmpty()) {
            summary.setText(say("Errors: {0} · Warnings: {1}", errors, problems.size() - errors));
        } else {
            summary.setText(session.document().isChecked() ? say("None. Press F5 to play.") : say("Checking…"));
        }
        if (!problems.equals(shown)) {
            shown = problems;
            int selected = list.getSelectedIndex();
            places.clear();
            rows.clear();
            rows.addAll(problems.stream()
                    .sorted(Comparator.comparing(Problem::severity).thenComparing(Problem::source))
                    .toList());
            // The next problem takes the place of one that is mended.
            if (selected >= 0 && !rows.isEmpty()) {
                list.setSelectedIndex(Math.min(selected, rows.size() - 1));
            }
        }
        arrange();
    }
}
