package liege.vassal.encoding;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.model.Keys;

/**
 * A key command: a keystroke, or a name that only other traits send.
 *
 * @param identity equal for commands that VASSAL takes for the same
 * @param spelling as Liege writes the key, or empty if it has none
 */
public record KeyCommand(String identity, String spelling) {
    private static final int SHIFT = 1 | 64;
    private static final int CTRL = 2 | 4 | 128 | 256;
    private static final int ALT = 8 | 512;
    private static final int F1 = 112;
    private static final Map<Integer, String> NAMES = Map.ofEntries(
            Map.entry(8, "backspace"),
            Map.entry(10, "enter"),
            Map.entry(32, "space"),
            Map.entry(33, "page-up"),
            Map.entry(34, "page-down"),
            Map.entry(35, "end"),
            Map.entry(36, "home"),
            Map.entry(37, "left"),
            Map.entry(38, "up"),
            Map.entry(39, "right"),
            Map.entry(40, "down"),
            Map.entry(107, "+"),
            Map.entry(109, "-"),
            Map.entry(127, "delete"),
            Map.entry(155, "insert"),
            Map.entry(222, "'"),
            Map.entry(521, "+"));

    public static Optional<KeyCommand> of(String text) {
        if (text.length() == 1) {
            return letter(text, CTRL);
        }
        EncodedList parts = EncodedList.of(text, ',');
        return parts.text(2).isEmpty()
                ? of(parts.number(0, 0), parts.number(1, 0))
                : Optional.of(new KeyCommand("named " + parts.text(2), ""));
    }

    public static List<KeyCommand> all(String array) {
        return EncodedList.array(array).stream()
                .flatMap(each -> of(each).stream())
                .toList();
    }

    /** The first of an old trait's letters. */
    public static Optional<KeyCommand> letter(String letters, int modifiers) {
        return letters.isBlank() ? Optional.empty() : of(Character.toUpperCase(letters.charAt(0)), modifiers);
    }

    private static Optional<KeyCommand> of(int code, int modifiers) {
        String held = ((modifiers & CTRL) != 0 ? "ctrl " : "")
                + ((modifiers & SHIFT) != 0 ? "shift " : "")
                + ((modifiers & ALT) != 0 ? "alt " : "");
        String key = code >= F1 && code < F1 + 12
                ? "F" + (code - F1 + 1)
                : code >= ',' && code <= ']' ? Character.toString(code) : NAMES.getOrDefault(code, "");
        return code <= 0
                ? Optional.empty()
                : Optional.of(new KeyCommand(
                        held + code, key.isEmpty() ? "" : Keys.tidy(held + key).orElse("")));
    }
}
