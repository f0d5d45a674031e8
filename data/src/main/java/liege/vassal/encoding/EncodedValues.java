package liege.vassal.encoding;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the small values that VASSAL writes as text. */
public final class EncodedValues {
    /** The largest number that is taken for a coordinate or a count. Sums of a few stay within the format's limits. */
    public static final int LARGEST = 200_000;

    private static final int LONGEST_NAME = 200;
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,6}");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d{1,6}(\\.\\d{0,30})?([eE]-\\d{1,3})?");
    private static final Pattern UNSHOWN = Pattern.compile("(?is)<(style|script|head)\\b[^<>]{0,200}>[^<]*+");
    private static final Pattern BREAK = Pattern.compile("(?i)<(br|/p|/div|/tr|/li|/h\\d)\\b[^<>]{0,200}>");
    private static final Pattern TAG = Pattern.compile("</?[A-Za-z!][^<>]*+>");
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Cc}]+");

    private EncodedValues() {}

    public static Optional<Integer> whole(String text) {
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(text.strip())
                        .filter(WHOLE.asMatchPredicate())
                        .map(Integer::valueOf)
                        .filter(number -> Math.abs(number) <= LARGEST);
    }

    public static Optional<Double> decimal(String text) {
        return Optional.of(text.strip())
                .filter(DECIMAL.asMatchPredicate())
                .map(Double::valueOf)
                .filter(number -> Math.abs(number) <= LARGEST);
    }

    /** {@code 255,0,0} as {@code #ff0000}. */
    public static Optional<String> colour(String text) {
        EncodedList parts = EncodedList.of(text, ',');
        int[] rgb = IntStream.range(0, 3).map(i -> parts.number(i, -1)).toArray();
        return IntStream.of(rgb).allMatch(part -> part >= 0 && part < 256)
                ? Optional.of(String.format(Locale.ROOT, "#%02x%02x%02x", rgb[0], rgb[1], rgb[2]))
                : Optional.empty();
    }

    /** The first of these that says anything, as one short line without markup. */
    public static String name(String... candidates) {
        for (String candidate : candidates) {
            String line = GAPS.matcher(plain(candidate)).replaceAll(" ").strip();
            if (!line.isEmpty()) {
                return cut(line, LONGEST_NAME);
            }
        }
        return "";
    }

    public static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most));
    }

    /** The words of some HTML. Other text is left as it is. */
    public static String plain(String html) {
        if (!html.toLowerCase(Locale.ROOT).contains("<html")
                && !html.contains("</")
                && !BREAK.matcher(html).find()) {
            return html;
        }
        String flowing = GAPS.matcher(UNSHOWN.matcher(html).replaceAll("")).replaceAll(" ");
        return TAG.matcher(BREAK.matcher(flowing)
                        .replaceAll("\n")
                        .replace("</td>", " ")
                        .replace("</th>", " "))
                .replaceAll("")
                .replace("&nbsp;", " ")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&")
                .lines()
                .map(String::strip)
                .collect(Collectors.joining("\n"))
                .strip();
    }

    /** A file's name without its folders and its ending. */
    public static String stem(String file) {
        return file.substring(file.lastIndexOf('/') + 1).replaceFirst("\\.[A-Za-z]{3,4}$", "");
    }

    /** To two decimals, which is as exact as a position needs to be. */
    public static double round(double number) {
        return Math.round(number * 100) / 100.0;
    }

    public static List<Double> pair(double x, double y) {
        return List.of(round(x), round(y));
    }
}
