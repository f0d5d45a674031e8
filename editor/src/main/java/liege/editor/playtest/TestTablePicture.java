package liege.editor.playtest;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import javax.swing.Scrollable;
import liege.ui.Theme;
import org.jspecify.annotations.Nullable;

/** A test game's table as a picture, which a click enlarges or fits again. */
final class TestTablePicture extends JComponent implements Scrollable {
    private static final long serialVersionUID = 1L;

    private transient BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
    private transient @Nullable BufferedImage reduced;
    private boolean fitted = true;

    TestTablePicture() {
        setName("test-table");
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                double scale = scale();
                Rectangle seen = getVisibleRect();
                fitted = !fitted;
                revalidate();
                getParent().getParent().validate();
                seen.setLocation(
                        (int) (event.getX() / scale) - seen.width / 2, (int) (event.getY() / scale) - seen.height / 2);
                scrollRectToVisible(seen);
                repaint();
            }
        });
    }

    void show(BufferedImage shown) {
        picture = shown;
        reduced = null;
        revalidate();
        repaint();
    }

    private double scale() {
        return fitted
                ? Math.min(
                        1,
                        Math.min(getWidth() / (double) picture.getWidth(), getHeight() / (double) picture.getHeight()))
                : 1;
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = (Graphics2D) surface;
        g.setColor(Theme.desk());
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        int width = (int) (picture.getWidth() * scale());
        g.drawImage(
                atLeast((int) (width * g.getTransform().getScaleX())),
                0,
                0,
                width,
                (int) (picture.getHeight() * scale()),
                null);
    }

    /** The picture halved while that leaves it this wide, since one long step down would drop its thin lines. */
    private BufferedImage atLeast(int width) {
        BufferedImage image = reduced == null || reduced.getWidth() < width ? picture : reduced;
        while (image.getWidth() / 2 >= Math.max(1, width) && image.getHeight() > 1) {
            BufferedImage half =
                    new BufferedImage(image.getWidth() / 2, image.getHeight() / 2, BufferedImage.TYPE_INT_RGB);
            Graphics2D g = half.createGraphics();
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(image, 0, 0, half.getWidth(), half.getHeight(), null);
            g.dispose();
            image = half;
        }
        reduced = image;
        return image;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(picture.getWidth(), picture.getHeight());
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return UIScale.scale(new Dimension(400, 400));
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(40);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return fitted;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return fitted;
    }
}
