package liege.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The spelling of a command's key: any of {@code ctrl}, {@code shift} and {@code alt} in that order, then one key. */
public final class Keys {
    /** The keys that have names, besides F1 to F24. */
    public static final Set<String> NAMED = Set.of(
            "delete",
            "backspace",
            "insert",
            "home",
            "end",
            "page-up",
            "page-down",
            "up",
            "down",
            "left",
            "right",
            "space",
            "enter");

    private static final List<String> MODIFIERS = List.of("ctrl", "shift", "alt");

    private Keys() {}

    /** The usual spelling of a key as people write it, such as {@code Ctrl+f}; nothing if it is not one. */
    public static Optional<String> tidy(String written) {
        List<String> words = new ArrayList<>(List.of(written.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\b(control|cmd|command)\\b", "ctrl")
                .replaceAll("(ctrl|shift|alt)\\s*[+-](?=\\s*\\S)", "$1 ")
                .split("\\s+", -1)));
        String key = words.remove(words.size() - 1);
        boolean named = NAMED.contains(key);
        if (!MODIFIERS.containsAll(words) || !(named || key.length() == 1 || key.matches("f(1\\d|2[0-4]|[1-9])"))) {
            return Optional.empty();
        }
        List<String> tidy = new ArrayList<>(MODIFIERS);
        tidy.retainAll(words);
        tidy.add(named ? key : Character.toUpperCase(key.charAt(0)) + key.substring(1));
        return Optional.of(String.join(" ", tidy));
    }
}
