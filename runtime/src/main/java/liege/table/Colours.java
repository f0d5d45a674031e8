package liege.table;

import java.awt.Color;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The colours that modules name, and what reads well against them. */
public final class Colours {
    static final Color INK = new Color(0x22252a);
    static final Color PAPER = new Color(0xfaf7ef);

    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{6})(\\p{XDigit}{2})?");

    private Colours() {}

    /** Reads {@code #rrggbb} or {@code #rrggbbaa}. A module with errors is painted too, so anything else is grey. */
    public static Color parse(@Nullable String text) {
        Matcher hex = HEX.matcher(text == null ? "" : text);
        if (!hex.matches()) {
            return Color.GRAY;
        }
        Color opaque = new Color(Integer.parseInt(hex.group(1), 16));
        return hex.group(2) == null ? opaque : alpha(opaque, Integer.parseInt(hex.group(2), 16));
    }

    /** Near black or near white, whichever reads better on the ground. */
    public static Color inkOn(Color ground) {
        return isDark(ground) ? PAPER : INK;
    }

    public static Color alpha(Color colour, int alpha) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
    }

    /** The colour that lies the given share of the way from one to the other. */
    public static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) (from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) (from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    static boolean isDark(Color colour) {
        return 0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue() < 145;
    }
}
