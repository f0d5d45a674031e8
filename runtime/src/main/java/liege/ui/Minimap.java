package liege.ui;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JComponent;

/** The whole map in a corner while only part of it shows. A click or a drag on it goes there. A subclass paints it. */
public abstract class Minimap extends JComponent {
    private static final long serialVersionUID = 1L;

    protected Minimap() {
        setName("minimap");
        setVisible(false);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                goTo(new Point2D.Double(
                        map().getX() + Math.max(0, Math.min(getWidth(), event.getX())) / scale(),
                        map().getY() + Math.max(0, Math.min(getHeight(), event.getY())) / scale()));
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    protected abstract Rectangle2D map();

    /** Pixels of the minimap to the map unit. */
    protected abstract double scale();

    /** Brings a point of the map to the middle of the main view. */
    protected abstract void goTo(Point2D onMap);
}
