package liege.editor;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import liege.table.Colours;

/** Draws the selection and the tools' previews over a map, at the same thickness whatever the zoom. */
record Marks(Graphics2D g, double zoom) {
    /** Not the theme's blue, which would pass for a river or a lake. */
    static Color accent() {
        return new Color(0xf07800);
    }

    void selected(Shape outline) {
        g.setColor(Colours.alpha(Color.WHITE, 50));
        g.fill(outline);
        line(outline, accent(), 2.5f);
    }

    void hovered(Shape outline, Color colour) {
        line(outline, colour, 1.5f);
    }

    /** A line with a pale edge, which shows on any ground. */
    void line(Shape shape, Color colour, float width) {
        g.setColor(Colours.alpha(Color.WHITE, 190));
        g.setStroke(stroke(width + 2));
        g.draw(shape);
        g.setColor(colour);
        g.setStroke(stroke(width));
        g.draw(shape);
    }

    private BasicStroke stroke(float width) {
        return new BasicStroke((float) (UIScale.scale(width) / zoom), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }
}
