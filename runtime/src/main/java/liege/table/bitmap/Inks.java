package liege.table.bitmap;

import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.InputStream;

/**
 * The four inks of a JPEG that has no profile. They are taken for those of an offset press, as the programs that write
 * such files assume.
 *
 * @param ycck whether the first three are stored as a brightness and two hues
 */
record Inks(boolean ycck) {
    /** PDFBox brings it. */
    private static final String PRESS = "/org/apache/pdfbox/resources/icc/CGATS001Compat-v2-micro.icc";

    BufferedImage printed(Raster stored) throws IOException {
        int width = stored.getWidth();
        WritableRaster inks = stored.createCompatibleWritableRaster();
        int[] row = new int[4 * width];
        for (int y = 0; y < stored.getHeight(); y++) {
            stored.getPixels(0, y, width, 1, row);
            for (int at = 0; at < row.length; at += 4) {
                int light = row[at];
                int blue = row[at + 1] - 128;
                int red = row[at + 2] - 128;
                row[at] = ycck ? sample(light + 1.402 * red) : 255 - light;
                row[at + 1] = ycck ? sample(light - 0.344136 * blue - 0.714136 * red) : 255 - row[at + 1];
                row[at + 2] = ycck ? sample(light + 1.772 * blue) : 255 - row[at + 2];
                row[at + 3] = 255 - row[at + 3];
            }
            inks.setPixels(0, y, width, 1, row);
        }
        BufferedImage image = new BufferedImage(width, stored.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
        try (InputStream press = Inks.class.getResourceAsStream(PRESS)) {
            Samples.toSrgb(ICC_Profile.getInstance(press)).filter(inks, image.getRaster());
        }
        return image;
    }

    private static int sample(double value) {
        return (int) Math.max(0, Math.min(255, Math.round(value)));
    }
}
