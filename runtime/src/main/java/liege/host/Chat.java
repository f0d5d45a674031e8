package liege.host;

import org.jspecify.annotations.Nullable;

/**
 * A line of chat. The name and the text are a stranger's, never markup.
 *
 * @param number counts the game's lines, from 1
 * @param seat null for a spectator
 * @param time in seconds since 1970, by the host's clock
 */
public record Chat(int number, @Nullable String seat, String name, String text, long time) {
    public static final int LONGEST_TEXT = 1_000;
    public static final int LONGEST_NAME = 40;

    /** What somebody calls themselves, as plain text and cut to fit. */
    public static String name(String typed) {
        StringBuilder cut = new StringBuilder();
        plain(typed).codePoints().limit(LONGEST_NAME).forEach(cut::appendCodePoint);
        return cut.toString();
    }

    /** One line, without the characters that steer a terminal or reverse the text around them. */
    public static String plain(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+", " ")
                .strip();
    }
}
