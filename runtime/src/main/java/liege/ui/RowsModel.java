package liege.ui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;

/** A table with a row for each item of a list, whose columns are functions of the item. */
public final class RowsModel<T> extends AbstractTableModel {
    private static final long serialVersionUID = 1L;
    private static final int TICK_WIDTH = 30;

    private record Column<T>(
            String title,
            Class<?> type,
            int width,
            Function<T, ?> read,
            @Nullable BiConsumer<T, Object> write) {}

    private final transient List<Column<T>> columns = new ArrayList<>();
    private transient List<T> rows = List.of();

    public RowsModel<T> text(String title, int width, Function<T, String> read) {
        columns.add(new Column<>(title, String.class, width, read, null));
        return this;
    }

    public RowsModel<T> typed(String title, int width, Function<T, String> read, BiConsumer<T, String> write) {
        columns.add(new Column<>(title, String.class, width, read, (row, text) -> write.accept(row, (String) text)));
        return this;
    }

    public RowsModel<T> tick(String title, Function<T, Boolean> read, BiConsumer<T, Boolean> write) {
        columns.add(new Column<>(title, Boolean.class, TICK_WIDTH, read, (row, on) -> write.accept(row, (Boolean) on)));
        return this;
    }

    public RowsModel<T> icon(Function<T, @Nullable Icon> read) {
        columns.add(new Column<>("", Icon.class, TICK_WIDTH, read, null));
        return this;
    }

    /** Shows these rows. While their number stays the same, so does the selection. */
    public RowsModel<T> rows(List<T> shown) {
        boolean resized = shown.size() != rows.size();
        rows = shown;
        if (resized) {
            fireTableDataChanged();
        } else if (!rows.isEmpty()) {
            fireTableRowsUpdated(0, rows.size() - 1);
        }
        return this;
    }

    public List<T> rows() {
        return rows;
    }

    public JTable table(String name, String spoken) {
        JTable table = Widgets.named(new JTable(this), name, spoken);
        table.putClientProperty(FlatClientProperties.STYLE, "rowHeight: 26; cellMargins: 2,8,2,8");
        table.putClientProperty("terminateEditOnFocusLost", true);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        ((JLabel) table.getTableHeader().getDefaultRenderer()).setHorizontalAlignment(JLabel.LEADING);
        table.getTableHeader().putClientProperty(FlatClientProperties.STYLE, "cellMargins: 2,8,2,8");
        // F8 is the next problem, not the header's.
        table.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke("F8"), "none");
        for (int i = 0; i < columns.size(); i++) {
            int width = UIScale.scale(columns.get(i).width());
            table.getColumnModel().getColumn(i).setPreferredWidth(width);
            if (columns.get(i).type() != String.class) {
                table.getColumnModel().getColumn(i).setMaxWidth(width);
            }
        }
        return table;
    }

    @Override
    public int getRowCount() {
        return rows.size();
    }

    @Override
    public int getColumnCount() {
        return columns.size();
    }

    @Override
    public String getColumnName(int column) {
        return columns.get(column).title();
    }

    @Override
    public Class<?> getColumnClass(int column) {
        return columns.get(column).type();
    }

    @Override
    public boolean isCellEditable(int row, int column) {
        return columns.get(column).write() != null;
    }

    @Override
    public @Nullable Object getValueAt(int row, int column) {
        return columns.get(column).read().apply(rows.get(row));
    }

    @Override
    public void setValueAt(Object value, int row, int column) {
        Objects.requireNonNull(columns.get(column).write()).accept(rows.get(row), value);
        fireTableCellUpdated(row, column);
    }
}
