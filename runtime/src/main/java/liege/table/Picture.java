package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;

/** A decoded file of art. */
sealed interface Picture permits BitmapPicture, SvgPicture, Picture.Unreadable {
    double width();

    double height();

    /** Stretches it over the area. */
    void draw(Graphics2D g, Rectangle2D area);

    /** Stands in for a file that is missing or damaged: a crossed-out frame. */
    record Unreadable(String reason) implements Picture {
        @Override
        public double width() {
            return 64;
        }

        @Override
        public double height() {
            return 64;
        }

        @Override
        public void draw(Graphics2D g, Rectangle2D area) {
            double pen = Math.min(2, area.getWidth() / 24);
            Rectangle2D frame = Surfaces.grown(area, -pen);
            g.setColor(new Color(0x50ffffff, true));
            g.fill(frame);
            g.setColor(new Color(0xa0706a66, true));
            g.setStroke(Surfaces.line(pen));
            g.draw(frame);
            g.draw(new Line2D.Double(frame.getMinX(), frame.getMinY(), frame.getMaxX(), frame.getMaxY()));
            g.draw(new Line2D.Double(frame.getMinX(), frame.getMaxY(), frame.getMaxX(), frame.getMinY()));
        }
    }
}
