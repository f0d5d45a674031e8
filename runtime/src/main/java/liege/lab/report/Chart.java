package liege.lab.report;

import java.awt.geom.Point2D;
import java.util.List;

/**
 * A drawing, in pixels from its top left corner. A colour is {@code #rrggbb} or one of the page's own.
 *
 * @param title empty for one that needs none
 */
public record Chart(String title, int width, int height, List<Mark> marks) {
    public static final String INK = "ink";
    public static final String QUIET = "quiet";
    public static final String GRID = "grid";
    public static final String ACCENT = "#4a6f96";
    public static final int TEXT_SIZE = 12;

    /** One thing to draw. */
    public sealed interface Mark {
        String colour();
    }

    /** A filled rectangle. */
    public record Box(double x, double y, double width, double height, String colour) implements Mark {}

    /** A line through points, with dashes of a length, or solid with 0. */
    public record Line(List<Point2D> points, double width, int dash, String colour) implements Mark {}

    /** A filled circle. */
    public record Dot(double x, double y, double radius, String colour) implements Mark {}

    /** Which part of a label is at its point. */
    public enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** Text on a baseline. */
    public record Label(double x, double y, Anchor anchor, String text, String colour) implements Mark {}

    static Line line(double x, double y, double toX, double toY, double width, String colour) {
        return new Line(List.of(new Point2D.Double(x, y), new Point2D.Double(toX, toY)), width, 0, colour);
    }
}
