package liege.editor;

import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import liege.ui.Widgets;

/** Something that a menu, a button, a key and the command search can all do. */
final class Command extends AbstractAction {
    private static final long serialVersionUID = 1L;

    private final String id;
    private final transient Runnable work;

    Command(String id, String title, Runnable work) {
        super(title);
        this.id = id;
        this.work = work;
        title(title);
    }

    Command key(int code, int modifiers) {
        putValue(ACCELERATOR_KEY, KeyStroke.getKeyStroke(code, modifiers));
        return title(title());
    }

    Command icon(Icon icon) {
        putValue(LARGE_ICON_KEY, icon);
        return this;
    }

    Command title(String title) {
        putValue(NAME, title);
        putValue(SHORT_DESCRIPTION, keyText().isEmpty() ? title : title + " (" + keyText() + ")");
        return this;
    }

    String id() {
        return id;
    }

    String title() {
        return String.valueOf(getValue(NAME));
    }

    String keyText() {
        if (!(getValue(ACCELERATOR_KEY) instanceof KeyStroke key)) {
            return "";
        }
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(key.getKeyCode());
    }

    JMenuItem item() {
        JMenuItem item = new JMenuItem(this);
        item.setName(id);
        item.setToolTipText(null);
        return item;
    }

    JButton button(boolean withText) {
        JButton button = new JButton(this);
        button.setHideActionText(!withText);
        button.setHorizontalTextPosition(SwingConstants.TRAILING);
        button.setVerticalTextPosition(SwingConstants.CENTER);
        button.setRequestFocusEnabled(false);
        return Widgets.named(button, id, title());
    }

    void run() {
        if (isEnabled()) {
            work.run();
        }
    }

    @Override
    public String toString() {
        return String.valueOf(getValue(SHORT_DESCRIPTION));
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }
}
