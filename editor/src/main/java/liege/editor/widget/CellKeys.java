package liege.editor.widget;

import java.awt.event.KeyEvent;
import java.util.EventObject;
import org.jspecify.annotations.Nullable;

/** Tells the keys that type in a table's cell from the window's own. */
public final class CellKeys {
    private CellKeys() {}

    /** Function keys and shortcuts are the window's, and must not open a cell. */
    public static boolean opensCell(@Nullable EventObject cause) {
        return !(cause instanceof KeyEvent key
                && (key.isActionKey()
                        || key.isMetaDown()
                        || key.getKeyCode() == KeyEvent.VK_ESCAPE
                        || (key.isControlDown() && !key.isAltDown())));
    }
}
