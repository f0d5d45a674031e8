package liege.sheet;

import java.text.Normalizer;
import java.util.Locale;

/** Ids as a person would make them from names. Texts with the same slug are taken for the same header or word. */
public final class Slugs {
    private static final int LONGEST = 70;

    private Slugs() {}

    /** "Alcázar de San Juan" gives {@code alcazar-de-san-juan}. Empty if there is no letter or digit. */
    public static String of(String name) {
        StringBuilder plain = new StringBuilder();
        boolean latin = false;
        for (int c :
                Normalizer.normalize(name, Normalizer.Form.NFKD).codePoints().toArray()) {
            boolean mark = isMark(c);
            if (!(mark && latin) && c != '\'' && c != '’') {
                plain.appendCodePoint(c);
            }
            latin = mark
                    ? latin
                    : c < 0x80 ? Character.isLetter(c) : Character.UnicodeScript.of(c) == Character.UnicodeScript.LATIN;
        }
        StringBuilder slug = new StringBuilder();
        int length = 0;
        boolean gap = false;
        for (int c : Normalizer.normalize(plain, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .toArray()) {
            boolean kept = Character.isLetterOrDigit(c) || isMark(c) || isNumeral(c);
            length += kept || !gap ? 1 : 0;
            if (kept && length <= LONGEST) {
                slug.append(gap && !slug.isEmpty() ? "-" : "").appendCodePoint(c);
            }
            gap = !kept;
        }
        return slug.toString();
    }

    private static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    private static boolean isNumeral(int c) {
        return Character.getType(c) == Character.LETTER_NUMBER || Character.getType(c) == Character.OTHER_NUMBER;
    }

    /** The stem itself, then {@code stem-2} and so on. */
    public static String numbered(String stem, int number) {
        return number == 1 ? stem : stem + "-" + number;
    }
}
