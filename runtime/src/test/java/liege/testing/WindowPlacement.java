package liege.testing;

import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Window;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * Mends a race in AWT that shows where there is no window manager. If the X server's word that a window was made in the
 * screen's corner comes while the window is being centred, Java goes on believing in the corner, and clicks miss.
 */
final class WindowPlacement {
    private final Set<Window> seen = Collections.newSetFromMap(new WeakHashMap<>());

    /** Centres the new windows that Java has in the corner, and says whether there were any. */
    boolean mend() {
        return GuiActionRunner.execute(() -> {
            boolean moved = false;
            for (Window window : Window.getWindows()) {
                if ((window instanceof Frame || window instanceof Dialog)
                        && window.isShowing()
                        && seen.add(window)
                        && window.getX() <= 0
                        && window.getY() <= 0) {
                    window.setLocationRelativeTo(window.getOwner());
                    moved = true;
                }
            }
            return moved;
        });
    }
}
