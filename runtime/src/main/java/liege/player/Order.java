package liege.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * An entry of a menu of the free table. Menus and keys are both made from these, so they always agree.
 *
 * @param name that of its menu item; empty for a gap
 * @param key as {@link liege.model.Keys} spells it, or empty
 * @param more the entries of its submenu
 */
record Order(String name, String text, String key, Runnable run, List<Order> more) {
    static final Order GAP = new Order("", "", "", () -> {});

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
}
