package liege.text;

import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Takes the words out of a short text that may have HTML in it. */
public final class Markup {
    private static final Pattern BREAK = Pattern.compile("(?i)<(br|/p|/div|/tr|/td|/li)\\b[^<>]{0,200}>");
    private static final Pattern TAG = Pattern.compile("</?[A-Za-z!][^<>]*+>");
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Cc}\\u00a0]+");

    private Markup() {}

    /** One line, with single spaces. */
    public static String line(String html) {
        String words = html.indexOf('<') < 0
                ? html
                : TAG.matcher(BREAK.matcher(html).replaceAll(" ")).replaceAll("");
        return GAPS.matcher(words.indexOf('&') < 0 ? words : unescaped(words))
                .replaceAll(" ")
                .strip();
    }

    private static String unescaped(String words) {
        try {
            return StringEscapeUtils.unescapeHtml4(words);
        } catch (IllegalArgumentException noSuchCharacter) {
            return words;
        }
    }
}
