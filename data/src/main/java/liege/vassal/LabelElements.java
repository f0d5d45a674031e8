package liege.vassal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.Point;

/** Turns VASSAL's text labels into elements of a layout. */
final class LabelElements {
    private static final Pattern WORDED = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Pattern ONE_PROPERTY = Pattern.compile("\\$([^$]+)\\$|\\{(\\w+)}");

    /** The usual width of a letter, in heights. */
    private static final double LETTER = 0.6;

    private LabelElements() {}

    static boolean isEditable(TraitUse label) {
        return KeyCommand.of(label.text(1)).isPresent() && !label.text(2).isBlank();
    }

    static String words(TraitUse label, VassalPiece.Moment moment) {
        return EncodedValues.name(moment.text(label.state()).orElse(""));
    }

    /** A label that players write, and that starts as a mere blank to fill, is left to them. */
    static boolean isDrawn(TraitUse label, VassalPiece.Moment moment) {
        String words = words(label, moment);
        return !words.isEmpty() && (!isEditable(label) || WORDED.matcher(words).find());
    }

    /** @param piece the size of what lies under the label */
    static List<LayoutMark> marks(TraitUse label, VassalPiece.Moment moment, Point piece) {
        EncodedList f = label.fields();
        String words = words(label, moment);
        int size = Math.max(1, Math.min(500, f.number(3, 10)));
        double height = Math.ceil(size * 1.3);
        double tight = Math.ceil(size * LETTER * words.length()) + 4;
        double x = side(f.text(8), "l", "r") * piece.x() / 2 + f.number(9, 0);
        double y = side(f.text(6).isEmpty() ? "t" : f.text(6), "t", "b") * piece.y() / 2
                + f.number(7, 0)
                - side(f.text(10).isEmpty() ? "b" : f.text(10), "t", "b") * height / 2;
        int justified = side(f.text(11), "l", "r");
        // As wide as the piece allows, so that pieces with other words can share the layout.
        double width = Math.max(
                justified == 0 ? piece.x() - 2 * Math.abs(x) : piece.x() / 2 + justified * x,
                Math.ceil(tight / 40) * 40 - 30);
        List<LayoutMark> marks = new ArrayList<>();
        EncodedValues.colour(f.text(4))
                .ifPresent(colour -> marks.add(new LayoutMark(
                        "rect", x - justified * tight / 2, y, tight, height, Map.of("fill", colour), "")));
        YamlWriter style = new YamlWriter()
                .put("size", size)
                .put("bold", (f.number(14, 0) & 1) != 0, false)
                .put("align", justified == 0 ? "" : justified < 0 ? "left" : "right")
                .put("fill", EncodedValues.colour(f.text(5)).orElse("#000000"), "#000000");
        Matcher named = ONE_PROPERTY.matcher(label.state().strip());
        String property = !named.matches()
                ? "label " + EncodedValues.name(f.text(17), f.text(16).replace("TextLabel", ""))
                : named.group(named.group(1) != null ? 1 : 2);
        marks.add(new LayoutMark("in", x - justified * width / 2, y, width, height, style.map(), "")
                .saying(property.strip(), words));
        return marks;
    }

    private static int side(String letter, String low, String high) {
        return letter.equals(low) ? -1 : letter.equals(high) ? 1 : 0;
    }
}
