package liege.table;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drawings kept as pixels at the size that the device shows them. The least lately used make way for new ones. */
final class SpriteCache {
    private static final long MOST_PIXELS = 6_000_000;

    private final Map<Key, BufferedImage> kept = new LinkedHashMap<>(64, 0.75f, true);
    private long pixels;

    private record Key(Object subject, int width, int height) {}

    /** Shows what the drawing puts into the area. Equal subjects must look alike. */
    void draw(Graphics2D g, Object subject, Rectangle2D area, Consumer<Graphics2D> drawing) {
        AffineTransform device = g.getTransform();
        double wide = area.getWidth() * device.getScaleX();
        double high = area.getHeight() * device.getScaleY();
        boolean upright = device.getShearX() == 0 && device.getShearY() == 0 && wide >= 1 && high >= 1;
        if (!upright || wide * high > MOST_PIXELS || PrintSurface.of(g).isPresent()) {
            Graphics2D direct = Surfaces.smooth(g);
            direct.clip(area);
            drawing.accept(direct);
            direct.dispose();
            return;
        }
        // Rounding up leaves no seam between neighbouring tiles.
        Key key = new Key(subject, (int) Math.ceil(wide - 1e-6), (int) Math.ceil(high - 1e-6));
        BufferedImage sprite = find(key);
        if (sprite == null) {
            sprite = render(key, area, drawing);
            keep(key, sprite);
        }
        Point2D corner = device.transform(new Point2D.Double(area.getX(), area.getY()), null);
        g.setTransform(new AffineTransform());
        g.drawImage(sprite, (int) Math.round(corner.getX()), (int) Math.round(corner.getY()), null);
        g.setTransform(device);
    }

    private static BufferedImage render(Key key, Rectangle2D area, Consumer<Graphics2D> drawing) {
        BufferedImage sprite = new BufferedImage(key.width(), key.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = Surfaces.smooth(sprite.createGraphics());
        g.scale(key.width() / area.getWidth(), key.height() / area.getHeight());
        g.translate(-area.getX(), -area.getY());
        drawing.accept(g);
        g.dispose();
        return sprite;
    }

    private synchronized @Nullable BufferedImage find(Key key) {
        return kept.get(key);
    }

    private synchronized void keep(Key key, BufferedImage sprite) {
        if (kept.put(key, sprite) == null) {
            pixels += (long) key.width() * key.height();
        }
        Iterator<Key> oldest = kept.keySet().iterator();
        while (pixels > MOST_PIXELS && oldest.hasNext()) {
            Key gone = oldest.next();
            pixels -= (long) gone.width() * gone.height();
            oldest.remove();
        }
    }
}
