package liege.ui;

import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;

/** Something that a menu, a button, a key and the command search can all do. */
public final class MenuCommand extends AbstractAction {
    private static final long serialVersionUID = 1L;

    private final String id;
    private final transient Runnable work;

    public MenuCommand(String id, String title, Runnable work) {
        super(title);
        this.id = id;
        this.work = work;
        title(title);
    }

    public MenuCommand key(int code, int modifiers) {
        putValue(ACCELERATOR_KEY, KeyStroke.getKeyStroke(code, modifiers));
        return title(title());
    }

    public MenuCommand icon(Icon icon) {
        putValue(LARGE_ICON_KEY, icon);
        return this;
    }

    public MenuCommand title(String title) {
        putValue(NAME, title);
        putValue(SHORT_DESCRIPTION, keyText().isEmpty() ? title : title + " (" + keyText() + ")");
        return this;
    }

    public String id() {
        return id;
    }

    public String title() {
        return String.valueOf(getValue(NAME));
    }

    String keyText() {
        if (!(getValue(ACCELERATOR_KEY) instanceof KeyStroke key)) {
            return "";
        }
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(key.getKeyCode());
    }

    public JMenuItem item() {
        JMenuItem item = new JMenuItem(this);
        item.setName(id);
        item.setToolTipText(null);
        return item;
    }

    public JButton button(boolean withText) {
        JButton button = new JButton(this);
        button.setHideActionText(!withText);
        button.setHorizontalTextPosition(SwingConstants.TRAILING);
        button.setVerticalTextPosition(SwingConstants.CENTER);
        button.setRequestFocusEnabled(false);
        return Widgets.named(button, id, title());
    }

    public void run() {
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
