package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import liege.model.Area;
import liege.table.Art;

/** How a sheet is cut into equal cells. The margin round them and the gap between them are in its pixels. */
record SliceGrid(Area sheet, int columns, int rows, int margin, int gap) {
    private static final int LONGEST_SIDE = 2000;

    /** Row by row; none if the margin and the gaps leave no room. */
    List<Rectangle2D> cells() {
        double width = (sheet.width() - 2 * margin - (columns - 1) * gap) / columns;
        double height = (sheet.height() - 2 * margin - (rows - 1) * gap) / rows;
        return IntStream.range(0, width < 1 || height < 1 ? 0 : columns * rows)
                .<Rectangle2D>mapToObj(i -> new Rectangle2D.Double(
                        Math.rint(margin + i % columns * (width + gap)),
                        Math.rint(margin + Math.floorDiv(i, columns) * (height + gap)),
                        Math.floor(width),
                        Math.floor(height)))
                .toList();
    }

    /** A PNG for each cell that is not all one colour. Cells that are exactly alike are counted as one. */
    List<KindImages.Image> cut(Art art, String file) throws IOException {
        Map<ByteBuffer, Integer> counts = new LinkedHashMap<>();
        for (Rectangle2D cell : cells()) {
            double scale = Math.min(1, LONGEST_SIDE / Math.max(cell.getWidth(), cell.getHeight()));
            BufferedImage image = new BufferedImage(
                    (int) Math.max(1, cell.getWidth() * scale),
                    (int) Math.max(1, cell.getHeight() * scale),
                    BufferedImage.TYPE_INT_ARGB);
            Graphics2D g = image.createGraphics();
            g.scale(scale, scale);
            art.stretch(g, file, new Rectangle2D.Double(-cell.getX(), -cell.getY(), sheet.width(), sheet.height()));
            g.dispose();
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            if (IntStream.of(pixels).anyMatch(pixel -> pixel != pixels[0])) {
                ByteArrayOutputStream png = new ByteArrayOutputStream();
                ImageIO.write(image, "png", png);
                counts.merge(ByteBuffer.wrap(png.toByteArray()), 1, Integer::sum);
            }
        }
        if (counts.isEmpty()) {
            throw new IOException(say("Every cell is blank."));
        }
        List<KindImages.Image> images = new ArrayList<>();
        String stem = file.replaceFirst("\\.[^.]*$", "");
        counts.forEach((png, count) ->
                images.add(new KindImages.Image(stem + " " + (images.size() + 1) + ".png", png.array(), count)));
        return images;
    }
}
