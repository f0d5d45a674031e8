package liege.web.page;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import liege.host.HostedModule;
import liege.host.WebReply;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.Module;
import liege.table.Art;
import liege.table.MapPainter;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import liege.table.Translation;

/** Paints one module's pictures for browsers. They are always pixels, so no SVG of a module reaches a page. */
final class ModulePictures {
    static final int TILE = 512;
    private static final int LARGEST_FACE = 1024;
    private static final int LARGEST_ART = 2560;
    private static final int TOKEN = 64;
    private static final int DEEPEST_ZOOM = 6;
    private static final int FARTHEST_ZOOM = -16;
    private static final float JPEG_QUALITY = 0.82f;

    private final Module module;
    private final Art art;
    private final Map<List<Object>, MapPainter> maps = new HashMap<>();

    /** Art leaves out a picture that another thread is decoding, and a browser would keep that for good. */
    private final Lock painting = new ReentrantLock(true);

    ModulePictures(HostedModule hosted) {
        module = hosted.module();
        art = new Art(hosted.files());
    }

    /** Forgets the decoded art, if it has more than so many pixels and is not in use. */
    void keepWithin(long pixels) {
        if (painting.tryLock()) {
            try {
                art.keepWithin(pixels);
            } finally {
                painting.unlock();
            }
        }
    }

    /** A square of a map, at {@code 2^zoom} pixels to the unit. Tile 0, 0 has its corner at the map's origin. */
    WebReply tile(GameMap map, boolean turned, Translation words, int zoom, int column, int row) throws IOException {
        MapPainter painter = alone(() -> maps.computeIfAbsent(
                List.of(map.id(), turned, words.language()), key -> new MapPainter(words.map(map), art, turned)));
        double side = TILE / Math.pow(2, zoom);
        Rectangle2D area = new Rectangle2D.Double(column * side, row * side, side, side);
        if (zoom < FARTHEST_ZOOM
                || zoom > DEEPEST_ZOOM
                || !painter.shapes().bounds().intersects(area)) {
            throw new IllegalArgumentException("the map has no such tile");
        }
        BufferedImage image = paint(area, TILE, painter::paintAfresh);
        return painter.shapes().bounds().contains(area) && isOpaque(image) ? jpeg(image) : png(image);
    }

    /**
     * A piece, with so many pixels along the longer side of its picture. Nothing of it is kept, or how soon it comes
     * would tell whether another seat has seen that card.
     */
    WebReply face(FaceAddress address, Map<String, Object> options, Translation words, int pixels) throws IOException {
        if (pixels < 1 || pixels > LARGEST_FACE) {
            throw new IllegalArgumentException("a face has 1 to " + LARGEST_FACE + " pixels a side");
        }
        PiecePainter painter = new PiecePainter(module, art, options, words);
        PieceSpot spot = address.spot(painter);
        return png(paint(spot.reach(painter), pixels, g -> spot.paint(g, painter)));
    }

    WebReply token(String seat, Translation words) throws IOException {
        Rectangle2D area = new Rectangle2D.Double(0, 0, TOKEN, TOKEN);
        return png(paint(area, TOKEN, g -> new PiecePainter(module, art, Map.of(), words).paintToken(g, seat, area)));
    }

    /** A chart, a die's face or an illustration, at twice its size where that is not too large. */
    WebReply art(String path) throws IOException {
        Area size = alone(() -> art.size(path)).orElseThrow(() -> new IllegalArgumentException("this is no picture"));
        Rectangle2D area = new Rectangle2D.Double(0, 0, size.width(), size.height());
        int pixels = (int) Math.min(LARGEST_ART, 2 * Math.max(size.width(), size.height()));
        BufferedImage image = paint(area, pixels, g -> art.stretch(g, path, area));
        return isOpaque(image) ? jpeg(image) : png(image);
    }

    private <T> T alone(Supplier<T> work) {
        painting.lock();
        try {
            return work.get();
        } finally {
            painting.unlock();
        }
    }

    private BufferedImage paint(Rectangle2D area, int pixels, Consumer<Graphics2D> drawing) {
        double scale = pixels / Math.max(area.getWidth(), area.getHeight());
        BufferedImage image = new BufferedImage(
                (int) Math.max(1, Math.round(area.getWidth() * scale)),
                (int) Math.max(1, Math.round(area.getHeight() * scale)),
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.clipRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(scale, scale);
        g.translate(-area.getX(), -area.getY());
        return alone(() -> {
            drawing.accept(g);
            g.dispose();
            return image;
        });
    }

    private static boolean isOpaque(BufferedImage image) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        return Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 0xff);
    }

    private static WebReply png(BufferedImage image) throws IOException {
        return encoded(image, "png");
    }

    private static WebReply jpeg(BufferedImage image) throws IOException {
        BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = opaque.createGraphics();
        g.drawImage(image, 0, 0, null);
        g.dispose();
        return encoded(opaque, "jpeg");
    }

    private static WebReply encoded(BufferedImage image, String format) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (format.equals("jpeg")) {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(JPEG_QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } finally {
            writer.dispose();
        }
        return WebReply.lasting("image/" + format, bytes.toByteArray());
    }
}
