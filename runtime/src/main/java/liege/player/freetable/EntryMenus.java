package liege.player.freetable;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import liege.seat.MenuEntry;
import liege.text.Words;
import liege.ui.Theme;

/** Makes Swing's menus and keys from the free table's entries. */
final class EntryMenus {
    private static final Words WORDS = Words.of(EntryMenus.class);
    private static final int LONGEST_MENU = 28;
    private static final int MODIFIERS = InputEvent.CTRL_DOWN_MASK
            | InputEvent.META_DOWN_MASK
            | InputEvent.ALT_DOWN_MASK
            | InputEvent.SHIFT_DOWN_MASK;

    private EntryMenus() {}

    /** Runs the entry whose key was pressed, and says whether there was one. */
    static boolean press(List<MenuEntry> orders, KeyEvent event) {
        for (MenuEntry order : orders) {
            if (answers(order, event)) {
                order.run().run();
                return true;
            } else if (press(order.more(), event)) {
                return true;
            }
        }
        return false;
    }

    static JPopupMenu menu(List<MenuEntry> orders) {
        JPopupMenu menu = new JPopupMenu();
        menu.setName("table-popup");
        fill(menu, orders);
        return menu;
    }

    static void fill(JPopupMenu menu, List<MenuEntry> orders) {
        boolean gap = false;
        for (int i = 0; i < orders.size(); i++) {
            MenuEntry order = orders.get(i);
            if (!order.listed()) {
                continue;
            } else if (order.name().isEmpty()) {
                gap = menu.getComponentCount() > 0;
                continue;
            }
            if (gap) {
                menu.addSeparator();
                gap = false;
            }
            if (menu.getComponentCount() >= LONGEST_MENU && i < orders.size() - 1) {
                menu.add(item(MenuEntry.group("more", WORDS.say("More"), orders.subList(i, orders.size()))));
                return;
            }
            menu.add(item(order));
        }
    }

    static JMenuItem item(MenuEntry order) {
        JMenuItem item;
        if (order.more().isEmpty()) {
            item = new JMenuItem(order.text());
            stroke(order.key()).ifPresent(item::setAccelerator);
            item.addActionListener(event -> order.run().run());
        } else {
            JMenu submenu = new JMenu(order.text());
            fill(submenu.getPopupMenu(), order.more());
            item = submenu;
        }
        item.setName(order.name());
        item.setEnabled(order.enabled());
        item.setToolTipText(order.tip().isEmpty() ? null : tip(order.tip()));
        return item;
    }

    /** A space in front keeps Swing from taking a module's text for HTML. */
    static String tip(String text) {
        return " " + text + " ";
    }

    static Optional<KeyStroke> stroke(String key) {
        List<String> words = List.of(key.split(" ", -1));
        String last = words.get(words.size() - 1);
        KeyStroke bare = last.length() == 1
                ? KeyStroke.getKeyStroke(KeyEvent.getExtendedKeyCodeForChar(last.charAt(0)), 0)
                : KeyStroke.getKeyStroke(
                        last.toUpperCase(Locale.ROOT).replace('-', '_').replace("BACKSPACE", "BACK_SPACE"));
        int held = (words.contains("ctrl") ? Theme.menuKey() : 0)
                | (words.contains("shift") ? InputEvent.SHIFT_DOWN_MASK : 0)
                | (words.contains("alt") ? InputEvent.ALT_DOWN_MASK : 0);
        return Optional.ofNullable(bare).map(stroke -> KeyStroke.getKeyStroke(stroke.getKeyCode(), held));
    }

    /** A sign such as + is known by its character, since keyboards differ in which keys make it. */
    private static boolean answers(MenuEntry order, KeyEvent event) {
        String key = order.key();
        int held = event.getModifiersEx() & MODIFIERS;
        if (key.length() == 1 && !Character.isLetter(key.charAt(0)) && event.getKeyChar() == key.charAt(0)) {
            return (held & ~InputEvent.SHIFT_DOWN_MASK) == 0;
        }
        return stroke(key)
                .filter(stroke -> (stroke.getModifiers() & MODIFIERS) == held)
                .filter(stroke ->
                        stroke.getKeyCode() == event.getKeyCode() || stroke.getKeyCode() == event.getExtendedKeyCode())
                .isPresent();
    }
}
