package liege.table.svg;

import com.github.weisj.jsvg.paint.impl.DefaultPaintParser;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the value of a property in the older form that the drawing library reads. */
final class CssValues {
    private static final Set<String> COLOURED = Set.of(
            "fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background", "background-color");
    private static final Set<String> NOT_COLOURS =
            Set.of("", "none", "inherit", "currentcolor", "context-fill", "context-stroke", "transparent");
    private static final Pattern COMPUTED = Pattern.compile("(?i)\\b(?:var|calc|min|max|clamp|env)\\(");
    private static final Pattern COLOUR =
            Pattern.compile("(rgb|hsl)a?\\(\\s*+N(%|deg)?[\\s,]++N(%)?[\\s,]++N(%)?(?:[\\s,/]++N(%)?)?\\s*+\\)"
                    .replace("N", "(-?\\d*\\.?\\d++)"));
    private static final Pattern REM = Pattern.compile("(\\d{0,9}\\.?\\d{1,9})rem");
    private static final Pattern GENERIC = Pattern.compile("(?i)(?:^|,)\\s*+(?:sans-serif|serif|monospace)\\s*+$");
    private static final Pattern SERIF =
            Pattern.compile("(?i)(?<!sans.)serif|times|georgia|garamond|palatino|cambria|book|minion");
    private static final Pattern MONOSPACE = Pattern.compile("(?i)mono|courier|consol");

    private CssValues() {}

    /** Nothing for a value that cannot be worked out here. */
    static Optional<String> plain(String property, String value) {
        if (!property.equals("href") && COMPUTED.matcher(value).find()) {
            return Optional.empty();
        } else if (COLOURED.contains(property)) {
            return value.startsWith("url(") ? Optional.of(value) : colour(value);
        }
        Matcher rem = REM.matcher(value);
        return Optional.of(
                switch (property) {
                    case "transform" -> value.replaceAll("(?<=[\\d.])(?:px|deg)", "");
                    case "d" -> value.startsWith("path(") ? value.substring(4).replaceAll("[()'\"]", "") : value;
                    case "font-weight" -> value.matches("[6-9]00") ? "bold" : value;
                    case "font-family" -> withGeneric(value);
                    case "font-size" -> rem.matches() ? String.valueOf(16 * Double.parseDouble(rem.group(1))) : value;
                    default -> value;
                });
    }

    /** A font that this machine lacks gives way to one of its kind. */
    private static String withGeneric(String families) {
        if (families.equals("inherit") || GENERIC.matcher(families).find()) {
            return families;
        }
        return families
                + (MONOSPACE.matcher(families).find()
                        ? ",monospace"
                        : SERIF.matcher(families).find() ? ",serif" : ",sans-serif");
    }

    static Optional<String> colour(String written) {
        String colour =
                written.toLowerCase(Locale.ROOT).split("icc-color", 2)[0].strip();
        if (colour.startsWith("light-dark(")) {
            List<String> both = CssText.split(colour.substring("light-dark(".length()), ",");
            colour = both.isEmpty() ? "" : both.get(0).strip();
        }
        Matcher parts = COLOUR.matcher(colour);
        if (colour.length() < 200 && parts.matches()) {
            int alpha = parts.group(8) == null ? 255 : Math.round(255 * share(parts, 8, 1));
            return Optional.of(String.format(Locale.ROOT, "#%06x%02x", rgb(parts) & 0xffffff, alpha));
        }
        return Optional.of(colour.replace("rebeccapurple", "#663399"))
                .filter(known -> NOT_COLOURS.contains(known)
                        || (known.matches("#\\p{XDigit}{3,8}|[a-z]++")
                                && new DefaultPaintParser().parseColor(known) != null));
    }

    private static int rgb(Matcher parts) {
        if (parts.group(1).equals("rgb")) {
            return new Color(share(parts, 2, 255), share(parts, 4, 255), share(parts, 6, 255)).getRGB();
        }
        float light = share(parts, 6, 100);
        float bright = light + share(parts, 4, 100) * Math.min(light, 1 - light);
        return Color.HSBtoRGB(
                Float.parseFloat(parts.group(2)) / 360, bright == 0 ? 0 : 2 * (1 - light / bright), bright);
    }

    /** From 0 to 1. A number is followed by the group of its per cent sign. */
    private static float share(Matcher parts, int group, float whole) {
        float number = Float.parseFloat(parts.group(group)) / (parts.group(group + 1) == null ? whole : 100);
        return Math.max(0, Math.min(1, number));
    }
}
