package liege.editor;

import static liege.editor.Wording.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.table.TableColumn;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Source;
import org.jspecify.annotations.Nullable;

/** A roster's or a deck's page: its table, and the buttons that add and delete rows. */
final class KindsView implements PageView {
    private static final int WIDEST_COLUMN = 260;

    private final Session session;
    private final Page page;
    private final KindTable model;
    private final JTable table;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JLabel total = Widgets.quiet(new JLabel());
    private final Command delete;
    private @Nullable Module shown;
    private boolean syncing;

    KindsView(Session session, KindSet set) {
        this.session = session;
        page = set.page();
        model = new KindTable(session, set);
        table = Widgets.named(new Spreadsheet(model), "kinds", set.name());
        table.getSelectionModel().addListSelectionListener(event -> selected());
        Command add = new Command("add-row", set.isDeck() ? say("Add a card") : say("Add a piece"), this::add)
                .key(KeyEvent.VK_INSERT, 0)
                .icon(Glyph.ADD);
        add.setEnabled(!session.document().draft().isPacked());
        delete = new Command("delete-rows", say("Delete"), () -> new Deleting(session).selection())
                .key(KeyEvent.VK_DELETE, 0)
                .icon(Glyph.DELETE);
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("INSERT"), add::run);
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("DELETE"), delete::run);
        JToolBar bar = new JToolBar();
        bar.add(add.button(true));
        bar.add(delete.button(true));
        bar.add(javax.swing.Box.createHorizontalGlue());
        total.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(8)));
        bar.add(total);
        panel.add(bar, BorderLayout.NORTH);
        panel.add(Widgets.scrolling(table));
        session.onFinishTyping(() -> {
            if (table.isEditing()) {
                table.getCellEditor().stopCellEditing();
            }
        });
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        syncing = true;
        if (shown != session.module()) {
            shown = session.module();
            if (model.show(page.set(shown).orElse(model.set()))) {
                sizeColumns();
            }
        }
        List<Kind> kinds = model.set().kinds();
        List<Kind> selected = session.selection().kindsIn(model.set());
        int[] rows = selected.stream().mapToInt(kinds::indexOf).toArray();
        if (!Arrays.equals(rows, table.getSelectedRows())) {
            table.clearSelection();
            IntStream.of(rows).forEach(row -> table.addRowSelectionInterval(row, row));
            scrollToSelection();
        }
        syncing = false;
        delete.setEnabled(!selected.isEmpty());
        total.setText(say(
                "Kinds: {0} · In all: {1}",
                kinds.size(), kinds.stream().mapToInt(Kind::count).sum()));
        session.hint(
                kinds.isEmpty()
                        ? say("There is nothing here yet. Add the first row with the button above.")
                        : say(
                                "Type in a cell to change it. Select several rows to change them together in the inspector."));
        table.repaint();
    }

    @Override
    public void reveal(Source place) {
        scrollToSelection();
        focus();
    }

    @Override
    public void focus() {
        table.requestFocusInWindow();
    }

    private void scrollToSelection() {
        table.scrollRectToVisible(table.getCellRect(table.getSelectedRow(), 0, true));
    }

    private void selected() {
        if (!syncing) {
            List<String> ids = IntStream.of(table.getSelectedRows())
                    .mapToObj(row -> model.set().kinds().get(row).id())
                    .toList();
            session.select(ids.isEmpty() ? Selection.NOTHING : new Selection.Rows(ids));
        }
    }

    private void add() {
        session.finishTyping();
        KindSet set = model.set();
        Questions.name(session.window(), set.isDeck() ? say("Add a card") : say("Add a piece"), "")
                .ifPresent(name -> {
                    String id = Ids.from(
                            name, "new", session.module().kinds().stream().map(Kind::id));
                    if (session.perform(new AddKind(set, id, name))) {
                        session.select(new Selection.Rows(List.of(id)));
                    }
                });
    }

    private void sizeColumns() {
        for (int index = 0; index < table.getColumnCount(); index++) {
            int width = table.getFontMetrics(table.getFont()).stringWidth(model.getColumnName(index));
            for (int row = 0; row < Math.min(100, table.getRowCount()); row++) {
                Component cell = table.prepareRenderer(table.getCellRenderer(row, index), row, index);
                width = Math.max(width, cell.getPreferredSize().width);
            }
            TableColumn column = table.getColumnModel().getColumn(index);
            int least = UIScale.scale(index == 1 || index == 2 ? 90 : 34);
            column.setPreferredWidth(
                    Math.min(UIScale.scale(WIDEST_COLUMN), Math.max(least, width) + UIScale.scale(20)));
        }
        table.getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(Spreadsheet.ROW_HEIGHT + 12));
    }
}
