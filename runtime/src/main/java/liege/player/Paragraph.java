package liege.player;

import com.formdev.flatlaf.util.UIScale;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Quiet text that wraps at a given width. */
final class Paragraph extends JTextArea {
    private static final long serialVersionUID = 1L;

    Paragraph(String name, String text, int width) {
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setName(name);
        setText(text);
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setLineWrap(true);
        setWrapStyleWord(true);
        setDropTarget(null);
        setBorder(BorderFactory.createEmptyBorder());
        setSize(UIScale.scale(width), Short.MAX_VALUE);
        Kit.styled(this, "foreground: $Liege.quiet");
    }

    /** Changes the text, and makes room for it. */
    void say(String text) {
        if (!text.equals(getText())) {
            setText(text);
            revalidate();
        }
    }
}
