package liege.ui;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;

/** The icon of Liege's windows: a crown on a counter. */
public final class AppIcon {
    private AppIcon() {}

    /** In the sizes that title bars, task bars and docks ask for. */
    public static List<Image> icons() {
        return IntStream.of(16, 20, 24, 32, 48, 64, 128)
                .<Image>mapToObj(AppIcon::icon)
                .toList();
    }

    public static BufferedImage icon(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = Widgets.smooth(image.createGraphics());
        g.scale(size / 32.0, size / 32.0);
        g.setColor(new Color(0x24508f));
        g.fill(new RoundRectangle2D.Double(1, 1, 30, 30, 12, 12));
        Path2D crown = new Path2D.Double();
        crown.moveTo(8, 21);
        crown.lineTo(5.5, 9.5);
        crown.lineTo(12, 14.5);
        crown.lineTo(16, 6.5);
        crown.lineTo(20, 14.5);
        crown.lineTo(26.5, 9.5);
        crown.lineTo(24, 21);
        crown.closePath();
        g.setColor(new Color(0xf6c945));
        g.fill(crown);
        g.fill(new Rectangle2D.Double(8, 23, 16, 3));
        g.dispose();
        return image;
    }
}
