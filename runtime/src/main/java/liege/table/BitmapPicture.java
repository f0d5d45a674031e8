package liege.table;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import liege.table.bitmap.BitmapFile;

/**
 * A PNG, JPEG, GIF or WebP image.
 *
 * @param levels the pixels, then copies of half the size each, so that shrinking is quick and smooth
 */
record BitmapPicture(double width, double height, List<BufferedImage> levels) implements Picture {
    static final long MOST_KEPT = Math.min(32_000_000, Runtime.getRuntime().maxMemory() / 32);
    private static final long FEW = 10_000;
    private static final long LARGE = 6_000_000;

    /**
     * Decodes an image. Of one too large for the memory at hand, only every second or third pixel is read.
     *
     * @param flaws hears why it may not look as it should
     */
    static BitmapPicture read(byte[] bytes, Art.Detail detail, Consumer<String> flaws) throws IOException {
        try (BitmapFile file = BitmapFile.open(bytes, flaws)) {
            Dimension size = file.size();
            long declared = (long) size.width * size.height;
            if (detail == Art.Detail.WHOLE && declared > MOST_KEPT && fitsWhole(file, declared)) {
                try {
                    return withSmallerCopies(size.width, size.height, file.read(1));
                } catch (OutOfMemoryError e) {
                    // The reader needed more on the way than the image itself does.
                    return thinned(file, size, MOST_KEPT);
                }
            }
            return thinned(file, size, detail == Art.Detail.LITTLE ? FEW : MOST_KEPT);
        }
    }

    /** Whether a large image, kept as it is decoded and with its smaller copies, leaves enough of the heap. */
    private static boolean fitsWhole(BitmapFile file, long pixels) throws IOException {
        long bytes = file.asStored()
                .map(colours -> pixels * colours.getPixelSize() / 8 + pixels * (colours.hasAlpha() ? 4 : 3) / 3)
                .orElse(Long.MAX_VALUE);
        Runtime heap = Runtime.getRuntime();
        if (bytes > 0.45 * heap.maxMemory()) {
            return false;
        }
        // Otherwise garbage would count as in use.
        System.gc();
        return bytes < 0.6 * (heap.maxMemory() - heap.totalMemory() + heap.freeMemory());
    }

    private static BitmapPicture thinned(BitmapFile file, Dimension size, long most) throws IOException {
        BufferedImage decoded =
                file.read((int) Math.max(1, Math.ceil(Math.sqrt((double) size.width * size.height / most))));
        int across = decoded.getWidth();
        int down = decoded.getHeight();
        AffineTransform upright = file.orientation().upright(across, down);
        return file.orientation().isSideways()
                ? withSmallerCopies(size.height, size.width, copy(decoded, upright, down, across))
                : withSmallerCopies(size.width, size.height, copy(decoded, upright, across, down));
    }

    private static BitmapPicture withSmallerCopies(int width, int height, BufferedImage finest) {
        BufferedImage level = finest;
        List<BufferedImage> levels = new ArrayList<>(List.of(level));
        while (Math.min(level.getWidth(), level.getHeight()) >= 16) {
            int across = level.getWidth() / 2;
            int down = level.getHeight() / 2;
            AffineTransform half = AffineTransform.getScaleInstance(
                    (double) across / level.getWidth(), (double) down / level.getHeight());
            level = copy(level, half, across, down);
            levels.add(level);
        }
        return new BitmapPicture(width, height, List.copyOf(levels));
    }

    private static BufferedImage copy(BufferedImage image, AffineTransform onto, int width, int height) {
        int opaque = (long) width * height > LARGE ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_INT_RGB;
        int type = image.getColorModel().hasAlpha() ? BufferedImage.TYPE_INT_ARGB_PRE : opaque;
        BufferedImage copy = new BufferedImage(width, height, type);
        Graphics2D g = copy.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, onto, null);
        g.dispose();
        return copy;
    }

    /** The width of the finest level that it still has. */
    int finest() {
        return levels.get(0).getWidth();
    }

    /** The memory that it takes, in pixels of four bytes. */
    long pixels() {
        return levels.stream()
                .map(level -> level.getRaster().getDataBuffer())
                .mapToLong(data -> (long) data.getSize() * DataBuffer.getDataTypeSize(data.getDataType()) / 32)
                .sum();
    }

    /** Without its finest level. */
    BitmapPicture halved() {
        return new BitmapPicture(width, height, List.copyOf(levels.subList(1, levels.size())));
    }

    @Override
    public void draw(Graphics2D g, Rectangle2D area) {
        double wanted = area.getWidth() * Surfaces.scale(g);
        BufferedImage best = levels.get(0);
        for (BufferedImage level : levels) {
            if (level.getWidth() >= wanted) {
                best = level;
            }
        }
        AffineTransform onto = AffineTransform.getTranslateInstance(area.getX(), area.getY());
        onto.scale(area.getWidth() / best.getWidth(), area.getHeight() / best.getHeight());
        if (PrintSurface.of(g).isPresent() || (long) best.getWidth() * best.getHeight() > LARGE) {
            // A page carries only its own part of a large map, and no more is copied to the graphics card.
            Rectangle2D shown = Surfaces.visible(g, area);
            Rectangle part = new Rectangle(best.getWidth(), best.getHeight())
                    .createIntersection(new Rectangle2D.Double(
                            (shown.getX() - area.getX()) / onto.getScaleX() - 2,
                            (shown.getY() - area.getY()) / onto.getScaleY() - 2,
                            shown.getWidth() / onto.getScaleX() + 4,
                            shown.getHeight() / onto.getScaleY() + 4))
                    .getBounds();
            if (part.isEmpty()) {
                return;
            }
            best = best.getSubimage(part.x, part.y, part.width, part.height);
            onto.translate(part.x, part.y);
        }
        g.drawImage(best, onto, null);
    }
}
