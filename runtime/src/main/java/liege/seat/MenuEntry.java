package liege.seat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * An entry of a menu of the free table. Menus and keys are both made from these, so they always agree.
 *
 * @param name that of its menu item; empty for a gap
 * @param key as {@link liege.model.Keys} spells it, or empty
 * @param more the entries of its submenu
 * @param tip what it does, or why it is disabled; may be empty
 * @param listed whether menus show it; its key works either way
 */
public record MenuEntry(
        String name,
        String text,
        String key,
        Runnable run,
        List<MenuEntry> more,
        String tip,
        boolean enabled,
        boolean listed) {
    public static final MenuEntry GAP = new MenuEntry("", "", "", () -> {});

    public MenuEntry(String name, String text, String key, Runnable run) {
        this(name, text, key, run, List.of(), "", true, true);
    }

    MenuEntry withKey(String other) {
        return new MenuEntry(name, text, other, run, more, tip, enabled, listed);
    }

    /** A submenu, or a gap if it would be empty. */
    public static MenuEntry group(String name, String text, List<MenuEntry> more) {
        return more.isEmpty() ? GAP : new MenuEntry(name, text, "", () -> {}, more, "", true, true);
    }

    /** The same entries, where only the first that asks for a key has it. */
    public static List<MenuEntry> withDistinctKeys(List<MenuEntry> orders, Set<String> taken) {
        List<MenuEntry> distinct = new ArrayList<>();
        for (MenuEntry order : orders) {
            String key = taken.add(order.key) ? order.key : "";
            distinct.add(new MenuEntry(
                    order.name,
                    order.text,
                    key,
                    order.run,
                    withDistinctKeys(order.more, taken),
                    order.tip,
                    order.enabled,
                    order.listed));
        }
        return distinct;
    }
}
