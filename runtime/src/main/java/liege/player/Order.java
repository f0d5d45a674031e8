package liege.player;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;

/**
 * An entry of a menu of the free table. Menus and keys are both made from these, so they always agree.
 *
 * @param name that of its menu item; empty for a gap
 * @param key as {@link liege.model.Keys} spells it, or empty
 * @param more the entries of its submenu
 */
record Order(String name, String text, String key, Runnable run, List<Order> more) {
    static final Order GAP = new Order("", "", "", () -> {});

    private static final Words WORDS = Words.of(Order.class);
    private static final int LONGEST_MENU = 28;
    private static final int MODIFIERS = InputEvent.CTRL_DOWN_MASK
            | InputEvent.META_DOWN_MASK
            | InputEvent.ALT_DOWN_MASK
            | InputEvent.SHIFT_DOWN_MASK;

    Order(String name, String text, String key, Runnable run) {
        this(name, text, key, run, List.of());
    }

    /** A submenu, or a gap if it would be empty. */
    static Order group(String name, String text, List<Order> more) {
        return more.isEmpty() ? GAP : new Order(name, text, "", () -> {}, more);
    }

    /** The same entries, where only the first that asks for a key has it. */
    static List<Order> withDistinctKeys(List<Order> orders, Set<String> taken) {
        List<Order> distinct = new ArrayList<>();
        for (Order order : orders) {
            String key = taken.add(order.key) ? order.key : "";
            distinct.add(new Order(order.name, order.text, key, order.run, withDistinctKeys(order.more, taken)));
        }
        return distinct;
    }

    /** Runs the entry whose key was pressed, and says whether there was one. */
    static boolean press(List<Order> orders, KeyEvent event) {
        for (Order order : orders) {
            if (order.answers(event)) {
                order.run.run();
                return true;
            } else if (press(order.more, event)) {
                return true;
            }
        }
        return false;
    }

    static JPopupMenu menu(List<Order> orders) {
        JPopupMenu menu = new JPopupMenu();
        menu.setName("table-popup");
        fill(menu, orders);
        return menu;
    }

    static void fill(JPopupMenu menu, List<Order> orders) {
        boolean gap = false;
        for (int i = 0; i < orders.size(); i++) {
            Order order = orders.get(i);
            if (order.name.isEmpty()) {
                gap = menu.getComponentCount() > 0;
                continue;
            }
            if (gap) {
                menu.addSeparator();
                gap = false;
            }
            if (menu.getComponentCount() >= LONGEST_MENU && i < orders.size() - 1) {
                menu.add(group("more", WORDS.say("More"), orders.subList(i, orders.size()))
                        .item());
                return;
            }
            menu.add(order.item());
        }
    }

    JMenuItem item() {
        JMenuItem item;
        if (more.isEmpty()) {
            item = new JMenuItem(text);
            stroke(key).ifPresent(item::setAccelerator);
            item.addActionListener(event -> run.run());
        } else {
            JMenu submenu = new JMenu(text);
            fill(submenu.getPopupMenu(), more);
            item = submenu;
        }
        item.setName(name);
        return item;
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
    private boolean answers(KeyEvent event) {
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
