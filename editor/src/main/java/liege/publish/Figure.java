package liege.publish;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** A drawing in millimetres, from its top left corner. A PDF holds it once, however often it is stamped. */
record Figure(double width, double height, Consumer<Graphics2D> drawing) {
    /** Several, drawn over each other. */
    static Figure of(double width, double height, List<PlacedFigure> stamps) {
        return new Figure(width, height, surface -> {
            for (PlacedFigure stamp : stamps) {
                if (surface.getClip() == null || surface.getClip().intersects(stamp.bounds())) {
                    Graphics2D g = (Graphics2D) surface.create();
                    g.transform(stamp.place());
                    stamp.figure().drawing().accept(g);
                    g.dispose();
                }
            }
        });
    }

    PlacedFigure at(double x, double y) {
        return at(x, y, 1);
    }

    PlacedFigure at(double x, double y, double scale) {
        return new PlacedFigure(this, new AffineTransform(scale, 0, 0, scale, x, y));
    }

    /** So many pixels wide and high, on white. */
    BufferedImage picture(int across, int down) {
        return band(across, down, 0, down);
    }

    /** Some rows of {@link #picture}. */
    BufferedImage band(int across, int down, int top, int rows) {
        BufferedImage image = new BufferedImage(across, rows, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, across, rows);
        g.clipRect(0, 0, across, rows);
        g.translate(0, -top);
        g.scale(across / width, down / height);
        drawing.accept(g);
        g.dispose();
        return image;
    }

    /** The same for two figures that look alike at so many pixels to the millimetre. */
    String fingerprint(double resolution) {
        int across = (int) Math.ceil(width * resolution);
        int down = (int) Math.ceil(height * resolution);
        int band = Math.max(1, PngWriter.BAND_PIXELS / across);
        CRC32 sum = new CRC32();
        for (int top = 0; top < down; top += band) {
            BufferedImage image = band(across, down, top, Math.min(band, down - top));
            int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
            ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length);
            bytes.asIntBuffer().put(pixels);
            sum.update(bytes);
        }
        return across + " " + down + " " + sum.getValue();
    }
}
