package liege.model;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a cell's id or label from a text such as <code>{column:A}-{row:01}</code>. */
public final class CellPattern {
    private static final Pattern PART = Pattern.compile("\\{(column|row)(?::(0{0,8}1|AA?|aa?))?}");
    private static final int ALPHABET = 26;

    private CellPattern() {}

    /** Whether all its braces belong to a column or a row. */
    public static boolean isSound(String pattern) {
        String rest = PART.matcher(pattern).replaceAll("");
        return rest.indexOf('{') < 0 && rest.indexOf('}') < 0;
    }

    public static String fill(String pattern, int column, int row) {
        Matcher part = PART.matcher(pattern);
        return part.replaceAll(found ->
                spell(found.group(1).equals("row") ? row : column, found.group(2) == null ? "1" : found.group(2)));
    }

    private static String spell(int number, String style) {
        if (style.endsWith("1")) {
            String digits = String.valueOf(Math.abs(number));
            return (number < 0 ? "-" : "") + "0".repeat(Math.max(0, style.length() - digits.length())) + digits;
        }
        // Letters are mirrored about A, as numbers are about 0.
        int index = Math.abs(number - 1);
        String letters = style.length() == 1
                ? letters(index + 1)
                : String.valueOf((char) ('a' + index % ALPHABET)).repeat(index / ALPHABET + 1);
        return (number < 1 ? "-" : "") + (style.startsWith("A") ? letters.toUpperCase(Locale.ROOT) : letters);
    }

    static String letters(int number) {
        return (number > ALPHABET ? letters((number - 1) / ALPHABET) : "") + (char) ('a' + (number - 1) % ALPHABET);
    }
}
