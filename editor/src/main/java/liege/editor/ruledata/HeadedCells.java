package liege.editor.ruledata;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Font;
import java.util.EventObject;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.DefaultCellEditor;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.text.JTextComponent;
import liege.editor.widget.CellKeys;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Texts in a grid whose first row and column are headings, and can be typed over like the rest. */
final class HeadedCells extends JTable {
    private static final long serialVersionUID = 1L;

    interface Typing {
        void typed(int row, int column, String text);
    }

    private transient List<List<String>> cells = List.of();

    /** @param typing null if the cells are only to be read */
    HeadedCells(String name, String spoken, @Nullable Typing typing) {
        Widgets.named(this, name, spoken);
        setModel(new AbstractTableModel() {
            @Override
            public int getRowCount() {
                return cells.size();
            }

            @Override
            public int getColumnCount() {
                return width(cells);
            }

            @Override
            public Object getValueAt(int row, int column) {
                return row + column == 0 ? "" : cells.get(row).get(column);
            }

            @Override
            public boolean isCellEditable(int row, int column) {
                return typing != null && row + column > 0;
            }

            @Override
            public void setValueAt(Object text, int row, int column) {
                if (typing != null && !text.equals(getValueAt(row, column))) {
                    typing.typed(row, column, text.toString());
                }
            }
        });
        JTextField field = new JTextField();
        setDefaultEditor(Object.class, new DefaultCellEditor(field));
        CellKeys.enterGoesDown(this, field);
        setSurrendersFocusOnKeystroke(true);
        setTableHeader(null);
        setCellSelectionEnabled(true);
        putClientProperty(
                FlatClientProperties.STYLE,
                "rowHeight: 23; showHorizontalLines: true; showVerticalLines: true; intercellSpacing: 1,1");
        putClientProperty("terminateEditOnFocusLost", true);
        setDefaultRenderer(Object.class, new DefaultTableCellRenderer() {
            @Override
            public Component getTableCellRendererComponent(
                    JTable table, Object value, boolean selected, boolean focused, int row, int column) {
                boolean heading = row == 0 || column == 0;
                setBackground(heading ? UIManager.getColor("Button.toolbar.hoverBackground") : null);
                super.getTableCellRendererComponent(table, value, selected, focused, row, column);
                setHorizontalAlignment(SwingConstants.CENTER);
                setFont(table.getFont().deriveFont(heading ? Font.BOLD : Font.PLAIN));
                return this;
            }
        });
    }

    private static int width(List<List<String>> rows) {
        return rows.isEmpty() ? 0 : rows.get(0).size();
    }

    void show(List<List<String>> shown) {
        boolean reshaped = shown.size() != cells.size() || width(shown) != width(cells);
        cells = shown;
        if (reshaped) {
            ((AbstractTableModel) getModel()).fireTableStructureChanged();
        }
        repaint();
    }

    List<List<String>> selected() {
        return IntStream.of(getSelectedRows())
                .mapToObj(row -> IntStream.of(getSelectedColumns())
                        .mapToObj(cells.get(row)::get)
                        .toList())
                .toList();
    }

    void finish() {
        if (isEditing()) {
            getCellEditor().stopCellEditing();
        }
    }

    /** As in a spreadsheet, typing replaces what a cell holds. */
    @Override
    public boolean editCellAt(int row, int column, @Nullable EventObject event) {
        boolean editing = CellKeys.opensCell(event) && super.editCellAt(row, column, event);
        if (editing && getEditorComponent() instanceof JTextComponent text) {
            text.selectAll();
        }
        return editing;
    }
}
