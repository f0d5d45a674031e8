package liege.editor.pieces;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EventObject;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.DefaultCellEditor;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.RowFilter;
import javax.swing.SortOrder;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellEditor;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableRowSorter;
import liege.editor.document.Edit;
import liege.editor.form.FieldInput;
import liege.editor.form.Picker;
import liege.editor.widget.CellKeys;
import liege.model.Kind;
import liege.ui.RowOrder;
import liege.ui.Widgets;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** A table that behaves like a spreadsheet: typing replaces a cell, a reference is picked from a list, a heading sorts. */
final class Spreadsheet extends JTable {
    private static final long serialVersionUID = 1L;
    private static final int ROW_HEIGHT = 38;
    private static final int WIDEST_COLUMN = 260;

    private final KindTable model;
    private final transient TableRowSorter<KindTable> sorter;
    private final Picker picker = new Picker("cell", "");
    private final DefaultCellEditor picking = new DefaultCellEditor(picker);
    private final DefaultCellEditor typing;
    private final Named named = new Named();
    private final transient Consumer<@Nullable Edit> sketch;

    /** The consumer hears of the edit that each keystroke would make, and of null when typing ends. */
    Spreadsheet(KindTable model, Consumer<@Nullable Edit> sketch) {
        super(model);
        this.model = model;
        this.sketch = sketch;
        sorter = new TableRowSorter<>(model) {
            @Override
            public Comparator<?> getComparator(int index) {
                return (one, other) -> RowOrder.compare(model.shown(index, one), model.shown(index, other));
            }

            @Override
            protected boolean useToString(int index) {
                return false;
            }

            @Override
            public boolean isSortable(int index) {
                return index > 0;
            }

            /** A third click brings back the order of the file. */
            @Override
            public void toggleSortOrder(int index) {
                if (getSortKeys().stream().limit(1).anyMatch(new SortKey(index, SortOrder.DESCENDING)::equals)) {
                    setSortKeys(null);
                } else {
                    super.toggleSortOrder(index);
                }
            }
        };
        setRowSorter(sorter);
        JTextField field = new JTextField();
        typing = new DefaultCellEditor(field);
        CellKeys.enterGoesDown(this, field);
        Widgets.onTyping(field, () -> typed(field.getText()));
        picking.setClickCountToStart(2);
        setCellSelectionEnabled(true);
        setRowHeight(UIScale.scale(ROW_HEIGHT));
        setFillsViewportHeight(true);
        setAutoResizeMode(AUTO_RESIZE_ALL_COLUMNS);
        setSurrendersFocusOnKeystroke(true);
        putClientProperty("terminateEditOnFocusLost", Boolean.TRUE);
        putClientProperty(FlatClientProperties.STYLE, "showHorizontalLines: true; cellMargins: 2,8,2,8");
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().putClientProperty(FlatClientProperties.STYLE, "cellMargins: 2,8,2,8");
        ((JLabel) getTableHeader().getDefaultRenderer()).setHorizontalAlignment(SwingConstants.LEADING);
    }

    /** Lists only the rows that have all these words. */
    void filter(String words) {
        Predicate<String> wanted = RowOrder.matching(words);
        sorter.setRowFilter(
                words.isBlank()
                        ? null
                        : new RowFilter<>() {
                            @Override
                            public boolean include(Entry<? extends KindTable, ? extends Integer> row) {
                                return wanted.test(IntStream.range(1, row.getValueCount())
                                        .mapToObj(index -> row.getValue(index) instanceof Boolean ticked
                                                ? (ticked ? getColumnName(index) : "")
                                                : row.getValue(index) + " " + model.shown(index, row.getValue(index)))
                                        .collect(Collectors.joining(" ")));
                            }
                        });
    }

    /** The kinds in some of the listed rows. */
    List<Kind> kinds(IntStream rows) {
        return rows.filter(row -> row < getRowCount())
                .mapToObj(row -> model.set().kinds().get(convertRowIndexToModel(row)))
                .toList();
    }

    /** Selects rows, and says whether the filter lets all of them through. */
    boolean select(List<Kind> wanted) {
        Set<String> ids = wanted.stream().map(Kind::id).collect(Collectors.toSet());
        int[] rows = IntStream.range(0, getRowCount())
                .filter(row -> ids.contains(
                        model.set().kinds().get(convertRowIndexToModel(row)).id()))
                .toArray();
        if (!Arrays.equals(rows, getSelectedRows())) {
            getSelectionModel().clearSelection();
            IntStream.of(rows).forEach(row -> addRowSelectionInterval(row, row));
            if (getSelectedColumnCount() == 0) {
                setColumnSelectionInterval(getColumnCount() - 1, 0);
            }
            scrollToSelection();
        }
        return rows.length == ids.size();
    }

    void scrollToSelection() {
        scrollRectToVisible(getCellRect(getSelectedRow(), Math.max(0, getSelectedColumn()), true));
    }

    void sizeColumns() {
        for (int index = 0; index < getColumnCount(); index++) {
            int width = getFontMetrics(getFont()).stringWidth(getColumnName(index)) + UIScale.scale(10);
            for (int row = 0; row < Math.min(100, getRowCount()); row++) {
                width = Math.max(
                        width,
                        prepareRenderer(getCellRenderer(row, index), row, index).getPreferredSize().width
                                - UIScale.scale(14));
            }
            int least = UIScale.scale(index == 1 || index == 2 ? 90 : 34);
            getColumnModel()
                    .getColumn(index)
                    .setPreferredWidth(
                            Math.min(UIScale.scale(WIDEST_COLUMN), Math.max(least, width) + UIScale.scale(20)));
        }
        getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(ROW_HEIGHT + 12));
    }

    private void typed(String text) {
        if (isEditing()) {
            try {
                sketch.accept(model.edit(text, convertRowIndexToModel(getEditingRow()), getEditingColumn()));
            } catch (Uneditable notYetAValue) {
                sketch.accept(null);
            }
        }
    }

    @Override
    public void removeEditor() {
        if (isEditing()) {
            sketch.accept(null);
        }
        super.removeEditor();
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getPreferredSize().width < getParent().getWidth();
    }

    @Override
    public boolean editCellAt(int row, int index, EventObject cause) {
        return CellKeys.opensCell(cause) && super.editCellAt(row, index, cause);
    }

    @Override
    public TableCellRenderer getCellRenderer(int row, int index) {
        return getColumnClass(index) == String.class ? named : super.getCellRenderer(row, index);
    }

    @Override
    public TableCellEditor getCellEditor(int row, int index) {
        if (index >= KindTable.FIXED && model.column(index).input() instanceof FieldInput.Pick pick) {
            picker.offer(pick.options());
            return picking;
        }
        return getColumnClass(index) == String.class ? typing : super.getCellEditor(row, index);
    }

    @Override
    public Component prepareEditor(TableCellEditor editor, int row, int index) {
        Component component = super.prepareEditor(editor, row, index);
        SwingUtilities.updateComponentTreeUI(component);
        if (component instanceof JTextField field) {
            field.selectAll();
        } else if (component == picker) {
            picker.choose(getValueAt(row, index).toString());
        }
        component.getAccessibleContext().setAccessibleName(getColumnName(index));
        return component;
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // It is null while the superclass is being made.
        if (named != null) {
            named.updateUI();
        }
    }

    /** Shows a word by its name. */
    private final class Named extends DefaultTableCellRenderer {
        private static final long serialVersionUID = 1L;

        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object value, boolean selected, boolean focused, int row, int index) {
            return super.getTableCellRendererComponent(table, model.shown(index, value), selected, focused, row, index);
        }
    }

    /** The menu is about the row that it is opened on, unless that is one of several selected. */
    @Override
    public @Nullable Point getPopupLocation(@Nullable MouseEvent event) {
        int row = event == null ? -1 : rowAtPoint(event.getPoint());
        if (event != null && row >= 0 && !isRowSelected(row)) {
            changeSelection(row, Math.max(0, columnAtPoint(event.getPoint())), false, false);
        }
        return null;
    }
}
