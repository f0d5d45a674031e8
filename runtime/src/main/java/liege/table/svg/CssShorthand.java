package liege.table.svg;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.table.svg.CssText.Declaration;

/** The properties that stand for several others. */
final class CssShorthand {
    private static final Pattern FONT = Pattern.compile(
            "(?s)(?<manner>(?:(?:normal|italic|oblique|small-caps|bold|bolder|lighter|\\d00|[a-z-]*(?:condensed|expanded))\\s++){0,4})"
                    + "(?<size>[\\d.]++[a-z%]++|[a-z-]*(?:small|medium|large)r?(?:er)?)(?:\\s*+/\\s*+\\S++)?\\s*+(?<family>.+)");

    private CssShorthand() {}

    /** One that is no shorthand, or cannot be read, stays as it is. */
    static List<Declaration> expanded(Declaration declaration) {
        Map<String, String> parts = new LinkedHashMap<>();
        Matcher font = FONT.matcher(declaration.value());
        if (declaration.property().equals("marker")) {
            List.of("start", "mid", "end").forEach(at -> parts.put("marker-" + at, declaration.value()));
        } else if (declaration.property().equals("font") && font.matches()) {
            List.of("style", "weight", "variant", "stretch").forEach(part -> parts.put("font-" + part, "normal"));
            for (String word : font.group("manner").split("\\s++", -1)) {
                if (!word.isEmpty() && !word.equals("normal")) {
                    parts.put(property(word), word);
                }
            }
            parts.put("font-size", font.group("size"));
            parts.put("font-family", font.group("family"));
        } else {
            return List.of(declaration);
        }
        return parts.entrySet().stream()
                .map(part -> new Declaration(part.getKey(), part.getValue(), declaration.important()))
                .toList();
    }

    private static String property(String word) {
        return switch (word) {
            case "italic", "oblique" -> "font-style";
            case "small-caps" -> "font-variant";
            default -> word.endsWith("condensed") || word.endsWith("expanded") ? "font-stretch" : "font-weight";
        };
    }
}
