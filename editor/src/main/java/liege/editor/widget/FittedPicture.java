package liege.editor.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BaseMultiResolutionImage;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import javax.swing.ImageIcon;

/** Shrinks a large picture to fit a place in a window, sharp on screens of either density. */
public final class FittedPicture {
    private FittedPicture() {}

    public static Icon of(BufferedImage large, int mostWidth, int mostHeight) {
        double scale = Math.min(
                UIScale.scale(mostWidth) / (double) large.getWidth(),
                UIScale.scale(mostHeight) / (double) large.getHeight());
        int width = Math.max(1, (int) (large.getWidth() * scale));
        int height = Math.max(1, (int) (large.getHeight() * scale));
        return new ImageIcon(
                new BaseMultiResolutionImage(shrunk(large, width, height), shrunk(large, width * 2, height * 2)));
    }

    /** In halves, since one bilinear step of more than that drops thin lines. */
    private static Image shrunk(BufferedImage large, int width, int height) {
        boolean last = large.getWidth() <= width * 2;
        BufferedImage small = new BufferedImage(
                last ? width : large.getWidth() / 2,
                last ? height : Math.max(1, large.getHeight() / 2),
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = small.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(large, 0, 0, small.getWidth(), small.getHeight(), null);
        g.dispose();
        return last ? small : shrunk(small, width, height);
    }
}
