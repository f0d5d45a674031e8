package liege.table;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A PNG, JPEG, GIF or WebP image.
 *
 * @param levels the pixels, then copies of half the size each, so that shrinking is quick and smooth
 */
record BitmapPicture(double width, double height, List<BufferedImage> levels) implements Picture {
    private static final long MOST_DECLARED = 400_000_000;
    static final long MOST_KEPT = Math.min(32_000_000, Runtime.getRuntime().maxMemory() / 32);
    private static final long LARGE = 6_000_000;
    private static final int LONGEST_SIDE = 65_535;
    private static final Set<String> FORMATS = Set.of("png", "jpeg", "jpg", "gif", "webp");

    /** Decodes an image. Of one too large for the memory at hand, only every second or third pixel is read. */
    static BitmapPicture read(byte[] bytes) throws IOException {
        return read(bytes, false);
    }

    /** With {@code whole}, a large image may take nearly half the heap in order to keep every pixel. */
    static BitmapPicture read(byte[] bytes, boolean whole) throws IOException {
        IOException failure = new IOException("it is not a PNG, JPEG, GIF, WebP or SVG image");
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (readers.hasNext()) {
                ImageReader reader = readers.next();
                try {
                    if (FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                        reader.setInput(in);
                        return read(reader, whole);
                    }
                } finally {
                    reader.dispose();
                }
            }
        }
        throw failure;
    }

    private static BitmapPicture read(ImageReader reader, boolean whole) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        long declared = (long) width * height;
        if (declared > MOST_DECLARED || Math.max(width, height) > LONGEST_SIDE) {
            throw new IOException("at " + width + " by " + height + " pixels it is too large");
        }
        if (whole && declared > MOST_KEPT && fitsWhole(reader, declared)) {
            try {
                return withSmallerCopies(width, height, reader.read(0));
            } catch (OutOfMemoryError e) {
                // The reader needed more on the way than the image itself does.
                return thinned(reader, width, height);
            }
        }
        return thinned(reader, width, height);
    }

    /** Whether a large image, kept as it is decoded and with its smaller copies, leaves enough of the heap. */
    private static boolean fitsWhole(ImageReader reader, long pixels) throws IOException {
        ImageTypeSpecifier type = reader.getImageTypes(0).next();
        ColorModel colours = type.getColorModel();
        long bytes = pixels * colours.getPixelSize() / 8 + pixels * (colours.hasAlpha() ? 4 : 3) / 3;
        Runtime heap = Runtime.getRuntime();
        if (type.getBufferedImageType() == BufferedImage.TYPE_CUSTOM || bytes > 0.45 * heap.maxMemory()) {
            return false;
        }
        // Otherwise garbage would count as in use.
        System.gc();
        return bytes < 0.6 * (heap.maxMemory() - heap.totalMemory() + heap.freeMemory());
    }

    private static BitmapPicture thinned(ImageReader reader, int width, int height) throws IOException {
        int step = (int) Math.max(1, Math.ceil(Math.sqrt((double) width * height / MOST_KEPT)));
        ImageReadParam every = reader.getDefaultReadParam();
        every.setSourceSubsampling(step, step, 0, 0);
        BufferedImage decoded = reader.read(0, every);
        return withSmallerCopies(width, height, copy(decoded, decoded.getWidth(), decoded.getHeight()));
    }

    private static BitmapPicture withSmallerCopies(int width, int height, BufferedImage finest) {
        BufferedImage level = finest;
        List<BufferedImage> levels = new ArrayList<>(List.of(level));
        while (Math.min(level.getWidth(), level.getHeight()) >= 16) {
            level = copy(level, level.getWidth() / 2, level.getHeight() / 2);
            levels.add(level);
        }
        return new BitmapPicture(width, height, List.copyOf(levels));
    }

    private static BufferedImage copy(BufferedImage image, int width, int height) {
        int opaque = (long) width * height > LARGE ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_INT_RGB;
        int type = image.getColorModel().hasAlpha() ? BufferedImage.TYPE_INT_ARGB_PRE : opaque;
        BufferedImage copy = new BufferedImage(width, height, type);
        Graphics2D g = copy.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, 0, 0, width, height, null);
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
