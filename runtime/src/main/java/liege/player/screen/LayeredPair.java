package liege.player.screen;

import java.awt.Component;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One component over another, both at full size. */
final class LayeredPair extends JPanel {
    private static final long serialVersionUID = 1L;

    LayeredPair(JComponent over, JComponent under) {
        super(null);
        add(over);
        add(under);
    }

    @Override
    public void doLayout() {
        for (Component layer : getComponents()) {
            layer.setBounds(0, 0, getWidth(), getHeight());
        }
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false;
    }
}
