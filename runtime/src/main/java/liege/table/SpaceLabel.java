package liege.table;

import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Space;

/** A space's name as it is written, in one line or two, and where each of its badges lies. */
record SpaceLabel(Space space, List<String> lines, double size, Rectangle2D frame, List<Rectangle2D> badges) {
    /** From one line to the next, in heights of the letters. */
    static final double LEADING = 1.05;

    /** The width and height of a name, with the halo round its letters, as a rectangle at the origin. */
    static Rectangle2D measure(List<String> lines, double size) {
        double width = lines.stream()
                .mapToDouble(line -> TextPainter.width(line, size))
                .max()
                .orElse(0);
        return new Rectangle2D.Double(0, 0, width + size / 4, size * (lines.size() * LEADING + 0.15));
    }

    /** The ways to write a name: whole and, if it has several words, broken at the blank nearest its middle. */
    static List<List<String>> wordings(String name) {
        String text = name.strip();
        return Stream.concat(
                        Stream.of(List.of(text)),
                        IntStream.range(0, text.length())
                                .filter(at -> text.charAt(at) == ' ')
                                .boxed()
                                .min(Comparator.comparingInt(at -> Math.abs(2 * at - text.length() + 1)))
                                .map(at -> List.of(text.substring(0, at), text.substring(at + 1)))
                                .stream())
                .toList();
    }

    Stream<Rectangle2D> parts() {
        return Stream.concat(Stream.of(frame), badges.stream());
    }
}
