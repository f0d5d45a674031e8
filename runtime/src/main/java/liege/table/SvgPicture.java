package liege.table;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.parser.resources.ResourceSupplier;
import com.github.weisj.jsvg.parser.resources.impl.ImageResource;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import liege.yaml.Limits;

/**
 * An SVG image. It may embed bitmaps, but nothing that it refers to outside itself is ever fetched.
 *
 * @param flat whether it is only shapes in plain colours, which any surface can take as they are
 */
record SvgPicture(double width, double height, SVGDocument document, boolean flat) implements Picture {
    private static final Pattern EFFECTS = Pattern.compile("filter|mask|pattern|[gG]radient|image|blend|\\x00");
    private static final double MOST_PRESSED = 8_000_000;
    private static final DocumentLimits LIMITS = new DocumentLimits(SvgCost.DEEPEST, 15, 200_000);
    private static final int LARGEST = 64 * Limits.MEGABYTE;

    /** Held here so that its level lasts. The library would print a stack trace for each faulty file. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    static SvgPicture read(byte[] stored) throws IOException {
        byte[] bytes = unpacked(stored);
        XMLInputFactory xml = XMLInputFactory.newDefaultFactory();
        // Illustrator declares entities in the file itself. Any that are elsewhere read as empty.
        xml.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        xml.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        xml.setXMLResolver((id, address, base, namespace) -> InputStream.nullInputStream());
        try {
            SvgCost.check(xml.createXMLStreamReader(new ByteArrayInputStream(bytes)));
        } catch (XMLStreamException e) {
            throw new IOException("it is not a well-formed SVG image", e);
        }
        AtomicLong room = new AtomicLong(2 * BitmapPicture.MOST_KEPT);
        LoaderContext closed = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .resourceLoader((owner, address) -> embedded(address, room))
                .documentLimits(LIMITS)
                .build();
        SVGDocument document =
                new SVGLoader().load(() -> xml.createXMLEventReader(new ByteArrayInputStream(bytes)), null, closed);
        if (room.get() < 0) {
            throw new IOException("the images inside it are too large");
        }
        if (document == null || !(document.size().width > 0 && document.size().height > 0)) {
            throw new IOException("it is not a well-formed SVG image");
        }
        return new SvgPicture(
                document.size().width,
                document.size().height,
                document,
                !EFFECTS.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).find());
    }

    private static byte[] unpacked(byte[] stored) throws IOException {
        byte[] bytes = stored;
        if (stored.length > 1 && stored[0] == 0x1f && stored[1] == (byte) 0x8b) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(stored))) {
                bytes = in.readNBytes(LARGEST + 1);
            }
        }
        if (bytes.length > LARGEST) {
            throw new IOException("it is over the limit of " + LARGEST / Limits.MEGABYTE + " MB");
        }
        return bytes;
    }

    /** Embedded bitmaps go through our own reader, for its limit on pixels. */
    private static ResourceSupplier<RenderableResource> embedded(URI address, AtomicLong room) throws IOException {
        String data = address.getSchemeSpecificPart();
        int start = data.indexOf(";base64,");
        if (!"data".equals(address.getScheme()) || start < 0 || room.get() < 0) {
            return platform -> Optional.empty();
        }
        BitmapPicture bitmap =
                BitmapPicture.read(Base64.getMimeDecoder().decode(data.substring(start + ";base64,".length())));
        room.addAndGet(-bitmap.pixels());
        RenderableResource image = new ImageResource(bitmap.levels().get(0));
        return platform -> Optional.of(image);
    }

    @Override
    public void draw(Graphics2D g, Rectangle2D area) {
        if (flat || PrintSurface.of(g).isEmpty()) {
            render(g, area);
            return;
        }
        Rectangle2D shown = Surfaces.visible(g, area).createIntersection(area);
        if (!shown.isEmpty()) {
            double scale = Math.min(Surfaces.scale(g), Math.sqrt(MOST_PRESSED / shown.getWidth() / shown.getHeight()));
            BufferedImage pixels = new BufferedImage(
                    (int) Math.ceil(shown.getWidth() * scale),
                    (int) Math.ceil(shown.getHeight() * scale),
                    BufferedImage.TYPE_INT_ARGB);
            Graphics2D inside = Surfaces.smooth(pixels.createGraphics());
            inside.scale(scale, scale);
            inside.translate(-shown.getX(), -shown.getY());
            render(inside, area);
            inside.dispose();
            g.drawImage(pixels, new AffineTransform(1 / scale, 0, 0, 1 / scale, shown.getX(), shown.getY()), null);
        }
    }

    private void render(Graphics2D g, Rectangle2D area) {
        Graphics2D inside = (Graphics2D) g.create();
        try {
            inside.translate(area.getX(), area.getY());
            inside.scale(area.getWidth() / width, area.getHeight() / height);
            synchronized (document) {
                document.renderWithPlatform(
                        NullPlatformSupport.INSTANCE, inside, new ViewBox((float) width, (float) height));
            }
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // Some faults of a stranger's file, such as a vast filter, show only when it is drawn.
            inside.setTransform(g.getTransform());
            new Unreadable(e.toString()).draw(inside, area);
        } finally {
            inside.dispose();
        }
    }
}
