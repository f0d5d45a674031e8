package liege.table;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.function.Consumer;
import liege.table.svg.SvgDrawing;
import liege.yaml.ModuleFiles;

/**
 * An SVG image. It may embed other pictures and link to the module's own, but nothing outside the module is fetched.
 *
 * @param flat whether it is only shapes in plain colours, which any surface can take as they are
 */
record SvgPicture(double width, double height, SVGDocument document, boolean flat) implements Picture {
    private static final double MOST_PRESSED = 8_000_000;

    /** @param flaws hears why it will not look as it does in a browser */
    static SvgPicture read(ModuleFiles files, String path, Consumer<String> flaws) throws IOException {
        SvgDrawing drawing = SvgDrawing.read(
                files,
                path,
                bitmap -> BitmapPicture.read(bitmap, Art.Detail.USUAL, flaws)
                        .levels()
                        .get(0),
                2 * BitmapPicture.MOST_KEPT,
                flaws);
        SVGDocument document = drawing.document();
        return new SvgPicture(document.size().width, document.size().height, document, drawing.isFlat());
    }

    /** Draws it small, to find the faults that show only then. */
    boolean canBeDrawn() {
        Graphics2D g = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB).createGraphics();
        g.clipRect(0, 0, 32, 32);
        boolean drawn = render(g, new Rectangle2D.Double(0, 0, 32, 32));
        g.dispose();
        return drawn;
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

    private boolean render(Graphics2D g, Rectangle2D area) {
        Graphics2D inside = (Graphics2D) g.create();
        try {
            inside.translate(area.getX(), area.getY());
            inside.scale(area.getWidth() / width, area.getHeight() / height);
            synchronized (document) {
                document.renderWithPlatform(
                        NullPlatformSupport.INSTANCE, inside, new ViewBox((float) width, (float) height));
            }
            return true;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // Some faults of a stranger's file, such as a vast filter, show only when it is drawn.
            inside.setTransform(g.getTransform());
            new Unreadable(e.toString()).draw(inside, area);
            return false;
        } finally {
            inside.dispose();
        }
    }
}
