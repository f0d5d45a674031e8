package liege.sheet;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Ids as a person would make them from names. Texts with the same slug are taken for the same header or word. */
public final class Slugs {
    private static final int LONGEST = 70;
    private static final Pattern DROPPED = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+|['’]");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern ENDS = Pattern.compile("^-|-$");

    private Slugs() {}

    /** "Alcázar de San Juan" gives {@code alcazar-de-san-juan}. Empty if there is no letter or digit. */
    public static String of(String name) {
        String plain = DROPPED.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("");
        String words = GAPS.matcher(
                        Normalizer.normalize(plain, Normalizer.Form.NFC).toLowerCase(Locale.ROOT))
                .replaceAll("-");
        boolean fits = words.codePointCount(0, words.length()) <= LONGEST;
        return ENDS.matcher(fits ? words : words.substring(0, words.offsetByCodePoints(0, LONGEST)))
                .replaceAll("");
    }

    /** The stem itself, then {@code stem-2} and so on. */
    public static String numbered(String stem, int number) {
        return number == 1 ? stem : stem + "-" + number;
    }
}
