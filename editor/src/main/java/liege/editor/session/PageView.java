package liege.editor.session;

import javax.swing.JComponent;
import liege.model.Source;

/** Shows one page in the middle of the window. */
public interface PageView {
    JComponent component();

    /** Brings the view up to date with the session. It is called only while its page is the open one. */
    void refresh();

    /** Brings the selection, or in a text the given place, into view, and takes the keyboard. */
    void reveal(Source place);

    void focus();
}
