package liege.model;

import java.text.Normalizer;

/** Makes texts alike that differ only in how their accents are stored. */
public final class Accents {
    /** Sorting a letter's accents takes time in the square of their number. No script needs nearly so many. */
    private static final int MOST_ON_A_LETTER = 100;

    private static final char FIRST_MARK = '\u0300';

    private Accents() {}

    /** The text in Unicode's composed form, less any accents past the hundredth of one letter. */
    public static String composed(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) < FIRST_MARK) {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        StringBuilder kept = new StringBuilder(text.length()).append(text, 0, at);
        for (int marks = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int type = Character.getType(text.codePointAt(at));
            marks = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK ? marks + 1 : 0;
            if (marks <= MOST_ON_A_LETTER) {
                kept.appendCodePoint(text.codePointAt(at));
            }
        }
        return Normalizer.normalize(kept, Normalizer.Form.NFC);
    }
}
