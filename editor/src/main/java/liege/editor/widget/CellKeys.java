package liege.editor.widget;

import java.awt.event.KeyEvent;
import java.util.EventObject;
import javax.swing.JTable;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The keys of a table whose cells are typed in. */
public final class CellKeys {
    private CellKeys() {}

    /** As in a spreadsheet, Enter in a cell's field goes on to the cell below. */
    public static void enterGoesDown(JTable table, JTextField field) {
        field.addActionListener(event -> {
            int row = table.getEditingRow();
            int column = table.getEditingColumn();
            if (table.isEditing() && table.getCellEditor().stopCellEditing() && row + 1 < table.getRowCount()) {
                table.changeSelection(row + 1, column, false, false);
            }
        });
    }

    /** Function keys and shortcuts are the window's, and must not open a cell. */
    public static boolean opensCell(@Nullable EventObject cause) {
        return !(cause instanceof KeyEvent key
                && (key.isActionKey()
                        || key.isMetaDown()
                        || key.getKeyCode() == KeyEvent.VK_ESCAPE
                        || (key.isControlDown() && !key.isAltDown())));
    }
}
