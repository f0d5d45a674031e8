package liege.ui;

import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** Makes named menus and their items. */
public final class MenuItems {
    private MenuItems() {}

    public static JMenu menu(String name, String text) {
        JMenu menu = new JMenu(text);
        menu.setName(name);
        menu.setMnemonic(text.charAt(0));
        return menu;
    }

    public static JMenuItem item(JMenu menu, String name, String text, Runnable action) {
        JMenuItem item = new JMenuItem(text);
        item.setName(name);
        item.addActionListener(event -> action.run());
        return menu.add(item);
    }

    /** An item whose shortcut is a key with the platform's menu key. */
    public static JMenuItem item(JMenu menu, String name, String text, int key, Runnable action) {
        JMenuItem item = item(menu, name, text, action);
        item.setAccelerator(KeyStroke.getKeyStroke(key, Theme.menuKey()));
        return item;
    }
}
