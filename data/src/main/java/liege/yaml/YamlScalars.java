package liege.yaml;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes values as YAML on one line, quoting only the text that some reader of YAML would take for something else. */
public final class YamlScalars {
    /** A scalar that was written without quotes, and so may be a number or a flag. */
    record Plain(String text) {}

    private static final Set<String> FLAGS = Set.of("yes", "no", "on", "off", "true", "false", "null");
    private static final Pattern RESERVED =
            Pattern.compile("(?i)" + String.join("|", FLAGS) + "|[-+]?\\.(inf|nan)|0[xob][0-9a-f_]+"
                    + "|[-+]?[0-9_]*[0-9][0-9_:]*\\.?[0-9_]*(e[-+]?[0-9]+)?|[0-9]{4}-[0-9]+-[0-9]+.*");
    private static final Pattern UNSAFE = Pattern.compile("^[^\\p{L}\\p{N}_(¡¿]|: |:$| #| $");
    private static final Pattern UNSAFE_IN_FLOW = Pattern.compile("[,\\[\\]{}:?]");

    private YamlScalars() {}

    /** A text, number, flag, list or map. */
    public static String inline(Object value, boolean inFlow) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> inline(entry.getKey(), true) + ": " + inline(entry.getValue(), true))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> inline(item, true)).collect(Collectors.joining(", ", "[", "]"));
        }
        String text = text(value);
        if (value instanceof Plain && text.isEmpty()) {
            return "null";
        }
        if (value instanceof Integer || isWord(text)) {
            return text;
        }
        boolean misread = value instanceof String
                && (RESERVED.matcher(text).matches() || UNSAFE.matcher(text).find());
        return misread
                        || text.isEmpty()
                        || !printable(text)
                        || (inFlow && UNSAFE_IN_FLOW.matcher(text).find())
                ? quoted(text, '"')
                : text;
    }

    /** Most keys and values are plain words, which need none of the patterns. */
    private static boolean isWord(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Character.isLetter(c)
                    && (i == 0 || !(Character.isDigit(c) || c == '-' || (c == ' ' && i + 1 < text.length())))) {
                return false;
            }
        }
        return !text.isEmpty() && !FLAGS.contains(text.toLowerCase(Locale.ROOT));
    }

    /** What a scalar reads as. */
    static String text(Object scalar) {
        if (scalar instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return scalar instanceof Plain plain ? plain.text() : scalar.toString();
    }

    /** In the given quotes where they can hold the text, and otherwise in double quotes. */
    static String quoted(String text, char quote) {
        if (quote == '\'' && printable(text)) {
            return "'" + text.replace("'", "''") + "'";
        }
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints()
                .forEach(c -> quoted.append(
                        switch (c) {
                            case '"' -> "\\\"";
                            case '\\' -> "\\\\";
                            case '\n' -> "\\n";
                            case '\t' -> "\\t";
                            default -> printable(c) ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04x", c);
                        }));
        return quoted.append('"').toString();
    }

    static boolean printable(String text) {
        return text.codePoints().allMatch(YamlScalars::printable);
    }

    private static boolean printable(int c) {
        return !Character.isISOControl(c)
                && Character.getType(c) != Character.SURROGATE
                && c != 0x2028
                && c != 0x2029
                && c != 0xfeff
                && c != 0xfffe
                && c != 0xffff;
    }
}
