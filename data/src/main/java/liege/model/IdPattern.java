package liege.model;

import java.util.regex.Pattern;

/** What an id is made of: letters of any script, digits, {@code _} and {@code -}. */
public final class IdPattern {
    /** A regular expression for a run of an id's characters. */
    public static final String RUN = "[\\p{L}\\p{M}\\p{N}_-]+";

    public static final Pattern WORD = Pattern.compile(RUN);

    private static final Pattern OTHERS = Pattern.compile("[^" + RUN.substring(1));
    private static final int LONGEST = 80;

    private IdPattern() {}

    public static boolean isId(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST && isWord(text);
    }

    /** Whether it has only an id's characters, whatever its length. */
    public static boolean isWord(String text) {
        return WORD.matcher(text).matches();
    }

    /** The text with a hyphen for each run of what an id cannot hold. */
    public static String hyphenate(String text) {
        return OTHERS.matcher(text).replaceAll("-");
    }
}
