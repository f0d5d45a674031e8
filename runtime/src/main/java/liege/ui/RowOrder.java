package liege.ui;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Sorts and filters rows as people expect: without regard to accents or letter case, and 2 before 10. */
public final class RowOrder {
    private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

    private RowOrder() {}

    /** Accepts a text that holds every one of the typed words. */
    public static Predicate<String> matching(String typed) {
        List<String> words = List.of(plain(typed).strip().split("\\s+"));
        return text -> typed.isBlank() || words.stream().allMatch(plain(text)::contains);
    }

    public static int compare(String one, String other) {
        return NUMBER.matcher(one).matches() && NUMBER.matcher(other).matches()
                ? Long.compare(Long.parseLong(one), Long.parseLong(other))
                : key(one).compareTo(key(other));
    }

    private static String key(String text) {
        String padded = DIGITS.matcher(plain(text))
                .replaceAll(digits -> "0".repeat(18 - digits.group().length()) + digits.group());
        // Negative numbers, which are compared by value, must all come on one side of any other text.
        return (text.isEmpty() ? "2" : NUMBER.matcher(text).matches() ? "0" : "1") + padded;
    }

    public static String plain(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
