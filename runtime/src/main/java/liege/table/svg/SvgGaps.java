package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Names what a browser draws and Liege does not. */
final class SvgGaps {
    private static final int LONGEST_QUOTE = 60;
    private static final Set<String> FILTERS =
            Set.of("feImage", "feMorphology", "feConvolveMatrix", "feSpecularLighting", "feTile");

    /** Scripts whose letters are joined, stacked or set from the right. */
    private static final Pattern SHAPED =
            Pattern.compile("[\\u0590-\\u0dff\\u0f00-\\u109f\\u1780-\\u18af\\ufb1d-\\ufdff\\ufe70-\\ufefc]");

    /** The properties that are drawn only with some values, and those values. */
    private static final Map<String, Pattern> OF_TEXT = Map.of(
            "text-decoration", only("none.*"),
            "text-decoration-line", only("none"),
            "text-transform", only("none"),
            "text-shadow", only("none"),
            "font", only("none"),
            "font-variant", only("normal"),
            "baseline-shift", only("baseline|0\\w*"),
            "word-spacing", only("normal|0\\w*"),
            "writing-mode", only("lr|lr-tb|horizontal-tb"),
            "direction", only("ltr"));

    private static final Map<String, Pattern> OF_SHAPES = Map.of(
            "mix-blend-mode", only("normal"),
            "filter", only("none|url\\([^)]*+\\)"),
            "clip-path", only("none|url\\([^)]*+\\)"),
            "mask", only("none|url\\([^)]*+\\)"),
            "mask-image", only("none"),
            "background-image", only("none"),
            "transform-box", only("view-box"),
            "transform", only("(?!.*(?:%|3d|[\\d.](?:em|mm|rad|turn))).*"));

    private SvgGaps() {}

    private static Pattern only(String values) {
        return Pattern.compile("(?is)|inherit|initial|unset|" + values);
    }

    static void name(SvgNode node, Consumer<String> flaws) {
        if (node.tag.equals("flowRoot") && !node.content().isBlank()) {
            flaws.accept(say("its flowed text (flowRoot) is not drawn, nor does a browser draw it")
                    + say("; turn the text into paths"));
        } else if (node.tag.equals("foreignObject")) {
            flaws.accept(say("its HTML (foreignObject) is not drawn") + say("; save the image as a PNG"));
        } else if (node.tag.equals("script")) {
            flaws.accept(say("its script is not run"));
        } else if (FILTERS.contains(node.tag)) {
            flaws.accept(say("its filter {0} is not applied", node.tag) + say("; save the image as a PNG"));
        } else if (node.tag.equals("clipPath") && node.get("clip-path").startsWith("url")) {
            flaws.accept(
                    say("its clipping path is itself clipped, which is not drawn") + say("; save the image as a PNG"));
        } else if (node.tag.equals("text") && SHAPED.matcher(node.content()).find()) {
            flaws.accept(say(
                            "the letters of {0} are not joined and ordered as their script needs",
                            quoted(node.content().strip()))
                    + say("; turn the text into paths"));
        }
        node.attributes.forEach((property, value) -> {
            Pattern drawn = OF_TEXT.getOrDefault(property, OF_SHAPES.get(property));
            if (drawn != null && !drawn.matcher(value).matches()) {
                flaws.accept(notApplied(property, value)
                        + (OF_TEXT.containsKey(property)
                                ? say("; turn the text into paths")
                                : say("; save the image as a PNG")));
            }
        });
    }

    static String notApplied(String property, String value) {
        return say("its {0} is not applied", quoted(property + ": " + value));
    }

    static String unshown(String part, Exception why) {
        return say("{0} cannot be shown: {1}", part, Objects.toString(why.getMessage(), say("it is damaged")));
    }

    /** Short, and on one line. */
    static String quoted(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return "\"" + start.replaceAll("[\\s\\p{Cc}\\u2028\\u2029]++", " ") + "\"";
    }
}
