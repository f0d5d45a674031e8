package liege.vassal.encoding;

import java.util.ArrayList;
import java.util.List;

/** A list in VASSAL's encoding, read by position. Newer versions append values, so a missing one is empty. */
public record EncodedList(List<String> values) {
    private static final int MOST_VALUES = 500_000;

    public static EncodedList of(String text, char delimiter) {
        List<String> values = new ArrayList<>();
        StringBuilder value = new StringBuilder();
        int from = 0;
        for (int at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, from)) {
            if (at > from && text.charAt(at - 1) == '\\') {
                value.append(text, from, at - 1).append(delimiter);
            } else {
                values.add(unquoted(value.append(text, from, at).toString()));
                value.setLength(0);
            }
            if (values.size() > MOST_VALUES) {
                throw new ImportTooLarge("it holds a list of more than " + MOST_VALUES + " values");
            }
            from = at + 1;
        }
        values.add(unquoted(value.append(text, from, text.length()).toString()));
        return new EncodedList(values);
    }

    /** A comma list, in which an empty text has no value at all. */
    public static List<String> array(String text) {
        return text.isEmpty() ? List.of() : of(text, ',').values();
    }

    public static String unquoted(String value) {
        boolean quoted = value.length() > 1 && value.startsWith("'") && value.endsWith("'");
        return quoted ? value.substring(1, value.length() - 1) : value;
    }

    public int size() {
        return values.size();
    }

    public String text(int index) {
        return index >= 0 && index < values.size() ? values.get(index) : "";
    }

    public int number(int index, int fallback) {
        return EncodedValues.whole(text(index)).orElse(fallback);
    }

    public boolean flag(int index) {
        return text(index).equals("true");
    }
}
