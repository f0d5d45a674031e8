package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.ui.RowsModel;
import liege.ui.Widgets;

/** Some of the free table's entries as rows, of which the selected one is in the inspector. */
final class EntryList {
    /** An entry, and what its columns after the name say. */
    record Row(TableEntry entry, boolean warned, List<String> cells) {}

    private final RowsModel<Row> rows = new RowsModel<>();
    private final JTable table;
    private final JScrollPane pane;
    private boolean syncing;

    EntryList(EditorSession session, String name, String spoken, List<String> columns, Runnable add) {
        rows.text(say("Name"), 170, row -> row.entry().name());
        for (int i = 0; i < columns.size(); i++) {
            int column = i;
            rows.text(
                    columns.get(i),
                    i + 1 == columns.size() ? 320 : 110,
                    row -> row.cells().get(column));
        }
        rows.icon(row -> row.warned() ? EditorIcon.WARNING : null);
        table = rows.table(name, spoken);
        pane = Widgets.scrollingBothWays(table);
        Runnable select = () -> {
            if (!syncing && table.getSelectedRow() >= 0) {
                session.select(rows.rows().get(table.getSelectedRow()).entry().selection());
            }
        };
        table.getSelectionModel().addListSelectionListener(event -> select.run());
        // A trait's row stays lit while one of its commands is selected, so a click on it changes nothing in the table.
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                select.run();
            }
        });
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), select);
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("INSERT"), add);
        Widgets.onDelete(table, () -> {
            if (table.getSelectedRow() >= 0) {
                select.run();
                session.deletions().selection();
            }
        });
    }

    JComponent component() {
        return pane;
    }

    void focus() {
        table.requestFocusInWindow();
    }

    /** Shows some rows, and lights the one that the given keys lead into. */
    void show(List<Row> shown, List<String> selected) {
        syncing = true;
        rows.rows(shown);
        int lit = IntStream.range(0, shown.size())
                .filter(i -> shown.get(i).entry().holds(selected))
                .findFirst()
                .orElse(-1);
        if (lit < 0) {
            table.clearSelection();
        } else if (lit != table.getSelectedRow()) {
            table.changeSelection(lit, 0, false, false);
        }
        syncing = false;
    }
}
