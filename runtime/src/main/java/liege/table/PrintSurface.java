package liege.table;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Optional;

/**
 * Marks a surface as bound for paper or a file, and hears of what could not be drawn on it. There the painters keep no
 * pixels, so shapes stay shapes, and they write text as characters.
 */
public interface PrintSurface {
    /** The rendering hint that holds a surface's press. */
    RenderingHints.Key KEY = new RenderingHints.Key(0) {
        @Override
        public boolean isCompatibleValue(Object value) {
            return value instanceof PrintSurface;
        }
    };

    /** No font on this machine has the character. */
    void lacks(int character);

    /** An image is missing or damaged. */
    void cannotShow(String path, String reason);

    /** A copy of a surface that draws smoothly and reports here. The caller disposes of it. */
    default Graphics2D on(Graphics2D surface) {
        Graphics2D g = Surfaces.smooth(surface);
        g.setRenderingHint(KEY, this);
        return g;
    }

    static Optional<PrintSurface> of(Graphics2D g) {
        return g.getRenderingHint(KEY) instanceof PrintSurface press ? Optional.of(press) : Optional.empty();
    }
}
