package liege.ui;

import com.formdev.flatlaf.util.UIScale;
import javax.swing.JTextArea;

/** Quiet text that wraps at a given width. */
public final class Paragraph extends JTextArea {
    private static final long serialVersionUID = 1L;

    public Paragraph(String name, String text, int width) {
        Widgets.quiet(Widgets.paragraph(this, text));
        setName(name);
        setSize(UIScale.scale(width), Short.MAX_VALUE);
    }

    /** Changes the text, and makes room for it. */
    public void say(String text) {
        if (!text.equals(getText())) {
            setText(text);
            revalidate();
        }
    }
}
