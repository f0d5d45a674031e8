package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.ListSelectionModel;
import liege.editor.document.Document;
import liege.editor.document.UndoHistory;
import liege.editor.session.EditorSession;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Lists the steps by name. Choosing one undoes or redoes all the way to it. */
final class HistoryPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient EditorSession session;
    private final JList<String> steps = Widgets.named(new JList<>(), "history", say("History"));
    private transient List<String> shown = List.of();
    private boolean syncing;

    HistoryPanel(EditorSession session) {
        super(new MigLayout("insets 0, fill, gap 0, wrap", "[0:0,grow,fill]", "[][][200!,fill]"));
        this.session = session;
        steps.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        steps.putClientProperty(FlatClientProperties.STYLE, "cellMargins: 3,10,3,10");
        steps.setCellRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, Object value, int index, boolean selected, boolean focused) {
                super.getListCellRendererComponent(list, value, index, selected, focused);
                setEnabled(index <= session.document().history().depth());
                return this;
            }
        });
        steps.addListSelectionListener(event -> {
            if (!syncing && steps.getSelectedIndex() >= 0) {
                travel(steps.getSelectedIndex());
            }
        });
        add(new JSeparator());
        add(Widgets.heading(say("History"), "semibold"), "gap 10 10 6 6");
        add(Widgets.scrollingBothWays(steps), "wmin 0");
        setVisible(false);
        session.watch(this::refresh);
    }

    MenuCommand command() {
        return new MenuCommand("show-history", say("Show or hide the history"), () -> {
                    setVisible(!isVisible());
                    refresh();
                    steps.requestFocusInWindow();
                })
                .key(KeyEvent.VK_H, Theme.menuKey() | InputEvent.SHIFT_DOWN_MASK);
    }

    private void travel(int depth) {
        session.finishTyping();
        Document document = session.document();
        UndoHistory history = document.history();
        while (history.depth() > depth) {
            document.undo();
        }
        while (history.depth() < depth && history.redoName().isPresent()) {
            document.redo();
        }
    }

    private void refresh() {
        if (!isVisible()) {
            return;
        }
        UndoHistory history = session.document().history();
        List<String> names = Stream.concat(Stream.of(say("As it was opened")), history.names().stream())
                .toList();
        syncing = true;
        if (!names.equals(shown)) {
            shown = names;
            steps.setListData(names.toArray(String[]::new));
        }
        if (steps.getSelectedIndex() != history.depth()) {
            steps.setSelectedIndex(history.depth());
            steps.ensureIndexIsVisible(history.depth());
        }
        steps.repaint();
        syncing = false;
    }
}
