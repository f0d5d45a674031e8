package liege.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.EventObject;
import javax.swing.DefaultCellEditor;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.TableCellEditor;

/** A table that behaves like a spreadsheet: typing replaces a cell, and a reference is picked from a list. */
final class Spreadsheet extends JTable {
    private static final long serialVersionUID = 1L;

    static final int ROW_HEIGHT = 38;

    private final KindTable model;
    private final Picker picker = new Picker("cell", "");
    private final DefaultCellEditor picking = new DefaultCellEditor(picker);

    Spreadsheet(KindTable model) {
        super(model);
        this.model = model;
        picking.setClickCountToStart(2);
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

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getPreferredSize().width < getParent().getWidth();
    }

    @Override
    public boolean editCellAt(int row, int index, EventObject cause) {
        // Function keys and shortcuts are the window's, and must not open a cell.
        return !(cause instanceof KeyEvent key
                        && (key.isActionKey()
                                || key.isMetaDown()
                                || key.getKeyCode() == KeyEvent.VK_ESCAPE
                                || (key.isControlDown() && !key.isAltDown())))
                && super.editCellAt(row, index, cause);
    }

    @Override
    public TableCellEditor getCellEditor(int row, int index) {
        if (index >= KindTable.FIXED
                && model.columns().get(index - KindTable.FIXED).input() instanceof Input.Pick pick) {
            picker.offer(pick.options());
            return picking;
        }
        return super.getCellEditor(row, index);
    }

    @Override
    public Component prepareEditor(TableCellEditor editor, int row, int index) {
        Component component = super.prepareEditor(editor, row, index);
        if (component instanceof JTextField field) {
            field.selectAll();
        } else if (component == picker) {
            SwingUtilities.updateComponentTreeUI(picker);
            picker.choose(getValueAt(row, index).toString());
        }
        component.getAccessibleContext().setAccessibleName(getColumnName(index));
        return component;
    }
}
