package liege.vassal;

import java.util.List;
import java.util.Map;
import liege.model.Point;

/**
 * One element of a layout, placed by its centre from the centre of the piece.
 *
 * @param key the key that its rectangle is written under
 * @param content a picture's path, or a text's words
 * @param property for a text, the name of the attribute that is to hold its words
 */
record LayoutMark(
        String key,
        double x,
        double y,
        double width,
        double height,
        Map<String, Object> style,
        String content,
        String property) {
    LayoutMark(String key, double x, double y, double width, double height, Map<String, Object> style, String content) {
        this(key, x, y, width, height, style, content, "");
    }

    static LayoutMark picture(ModuleImage image) {
        return new LayoutMark("picture", 0, 0, image.width(), image.height(), Map.of(), image.path());
    }

    LayoutMark saying(String name, String words) {
        return new LayoutMark(key, x, y, width, height, style, words, name);
    }

    LayoutMark moved(double right, double down) {
        return new LayoutMark(key, x + right, y + down, width, height, style, content, property);
    }

    LayoutMark scaled(double by) {
        return new LayoutMark(key, x * by, y * by, width * by, height * by, style, content, property);
    }

    boolean isPicture() {
        return key.equals("picture");
    }

    /** The smallest size, centred on the piece, that holds these. */
    static Point extent(List<LayoutMark> marks) {
        return new Point(
                Math.ceil(marks.stream()
                        .mapToDouble(mark -> 2 * Math.abs(mark.x) + mark.width)
                        .max()
                        .orElse(0)),
                Math.ceil(marks.stream()
                        .mapToDouble(mark -> 2 * Math.abs(mark.y) + mark.height)
                        .max()
                        .orElse(0)));
    }
}
