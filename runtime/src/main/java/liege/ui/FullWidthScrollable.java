package liege.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import javax.swing.Scrollable;

/** A component that is as wide as its scroll pane, and scrolls only up and down. */
public interface FullWidthScrollable extends Scrollable {
    @Override
    default int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(24);
    }

    @Override
    default int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    default boolean getScrollableTracksViewportWidth() {
        return true;
    }
}
