package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import liege.model.GameMap;
import liege.model.Space;

/** A pale map, with each space coloured by how often something happened there. It needs no display. */
public final class HeatMap {
    private static final List<Color> RAMP = List.of(
            new Color(0xfff3c4), new Color(0xfdc45c), new Color(0xf2792c), new Color(0xc9281f), new Color(0x6e0a2c));
    private static final double FADING = 0.35;
    private static final double LONGEST_SIDE = 1800;
    private static final double LARGEST_SCALE = 2;
    private static final double MARGIN = 8;

    /** The widest disc, as a share of the map's longer side. */
    private static final double DISC = 0.036;

    private HeatMap() {}

    /** The colour of a share of the highest count. */
    public static Color colour(double share) {
        double along = share * (RAMP.size() - 1);
        int step = Math.min(RAMP.size() - 2, (int) along);
        return Colours.mix(RAMP.get(step), RAMP.get(step + 1), along - step);
    }

    /** Cells and areas are filled. Any other space gets a disc whose area follows its count too. */
    public static BufferedImage of(GameMap map, Art art, ToLongFunction<Space> count) {
        MapPainter painter = new MapPainter(map, art);
        MapShapes shapes = painter.shapes();
        Rectangle2D bounds = Surfaces.grown(shapes.bounds(), MARGIN);
        double longer = Math.max(bounds.getWidth(), bounds.getHeight());
        double scale = Math.min(LARGEST_SCALE, LONGEST_SIDE / longer);
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(bounds.getWidth() * scale),
                (int) Math.ceil(bounds.getHeight() * scale),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D plain = image.createGraphics();
        Graphics2D g = Surfaces.smooth(plain);
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(scale, scale);
        g.translate(-bounds.getX(), -bounds.getY());
        painter.paint(g);
        fade(image);
        double most = map.spaces().stream().mapToLong(count).max().orElse(0);
        g.setStroke(Surfaces.line(1.2 / scale));
        for (Space space : map.spaces().stream()
                .filter(each -> count.applyAsLong(each) > 0)
                .sorted(Comparator.comparing((Space each) -> !isFilled(each)).thenComparingLong(count))
                .toList()) {
            double share = count.applyAsLong(space) / most;
            Rectangle2D frame = shapes.frame(space);
            double width = Math.max(DISC * longer, 1.3 * frame.getHeight()) * Math.sqrt(0.04 + 0.96 * share);
            Shape shape = isFilled(space)
                    ? shapes.outline(space)
                    : new Ellipse2D.Double(
                            frame.getCenterX() - width / 2, frame.getCenterY() - width / 2, width, width);
            g.setColor(Colours.alpha(colour(share), 200));
            g.fill(shape);
            g.setColor(Colours.alpha(colour(1), isFilled(space) ? 40 : 150));
            g.draw(shape);
        }
        g.dispose();
        plain.dispose();
        return image;
    }

    private static boolean isFilled(Space space) {
        return space.cell() != null || MapShapes.isArea(space);
    }

    /** Takes out most of the map's own colour, which would otherwise be read as heat. */
    private static void fade(BufferedImage image) {
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
            for (int x = 0; x < row.length; x++) {
                int grey = (77 * (row[x] >> 16 & 255) + 150 * (row[x] >> 8 & 255) + 29 * (row[x] & 255)) >> 8;
                int faded = 0;
                for (int shift = 0; shift <= 16; shift += 8) {
                    int dull = (3 * grey + (row[x] >> shift & 255)) / 4;
                    faded |= (int) (dull + (255 - dull) * FADING) << shift;
                }
                row[x] = faded;
            }
            image.setRGB(0, y, row.length, 1, row, 0, row.length);
        }
    }
}
