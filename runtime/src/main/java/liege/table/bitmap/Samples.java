package liege.table.bitmap;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the numbers in a file's pixels mean. Java's readers heed little of it, and take greys for linear. */
final class Samples {
    static final Samples PLAIN = new Samples(new int[0], null, 0);

    private final int[] clear;
    private final @Nullable ICC_Profile profile;
    private final double gamma;

    /**
     * @param clear the samples of the colour that is transparent, if one is
     * @param gamma 0 for that of sRGB
     */
    Samples(int[] clear, @Nullable ICC_Profile profile, double gamma) {
        this.clear = clear.clone();
        this.profile = profile;
        this.gamma = gamma;
    }

    /** Whether Java would draw such an image rightly as it is. */
    boolean suit(ColorModel model) {
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        return clear.length == 0
                && profile == null
                && gamma == 0
                && !(grey && model.hasAlpha())
                && model.getComponentSize(0) <= 8;
    }

    BufferedImage inSrgb(BufferedImage decoded) {
        ColorModel model = decoded.getColorModel();
        if (suit(model)) {
            return decoded;
        }
        int width = decoded.getWidth();
        boolean translucent = model.hasAlpha() || clear.length > 0;
        BufferedImage image = new BufferedImage(
                width, decoded.getHeight(), translucent ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR);
        int[] tones = tones();
        Raster stored = decoded.getRaster();
        int bands = stored.getNumBands();
        int shownBands = image.getRaster().getNumBands();
        int[] row = new int[width * bands];
        byte[] shown = new byte[width * shownBands];
        for (int y = 0; y < decoded.getHeight(); y++) {
            stored.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                int argb = argb(model, row, x * bands, bands);
                shown[x * shownBands] = (byte) tones[argb >> 16 & 0xff];
                shown[x * shownBands + 1] = (byte) tones[argb >> 8 & 0xff];
                shown[x * shownBands + 2] = (byte) tones[argb & 0xff];
                if (translucent) {
                    boolean keyed =
                            clear.length == bands && Arrays.equals(clear, 0, bands, row, x * bands, (x + 1) * bands);
                    shown[x * shownBands + 3] = (byte) (keyed ? 0 : argb >>> 24);
                }
            }
            image.getRaster().setDataElements(0, y, width, 1, shown);
        }
        if (profile != null && profile.getNumComponents() == 3) {
            WritableRaster colours =
                    image.getRaster().createWritableChild(0, 0, width, image.getHeight(), 0, 0, new int[] {0, 1, 2});
            toSrgb(profile).filter(colours, colours);
        }
        return image;
    }

    private static int argb(ColorModel model, int[] row, int at, int bands) {
        if (model instanceof IndexColorModel palette) {
            return palette.getRGB(row[at]);
        }
        int shift = model.getComponentSize(0) - 8;
        int next = bands < 3 ? 0 : 1;
        int alpha = model.hasAlpha() ? row[at + bands - 1] >> shift : 0xff;
        return alpha << 24 | row[at] >> shift << 16 | row[at + next] >> shift << 8 | row[at + 2 * next] >> shift;
    }

    /** The sRGB value of each of 256 stored ones. */
    private int[] tones() {
        int[] tones = IntStream.range(0, 256).toArray();
        if (profile != null && profile.getNumComponents() == 1) {
            WritableRaster greys = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 256, 1, 1, null);
            WritableRaster shown = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 256, 1, 3, null);
            greys.setPixels(0, 0, 256, 1, tones);
            return toSrgb(profile).filter(greys, shown).getSamples(0, 0, 256, 1, 1, tones);
        }
        return gamma == 0
                ? tones
                : IntStream.of(tones)
                        .mapToDouble(tone -> Math.pow(tone / 255.0, 1 / gamma))
                        .map(light -> light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055)
                        .mapToInt(tone -> (int) Math.round(255 * tone))
                        .toArray();
    }

    static ColorConvertOp toSrgb(ICC_Profile profile) {
        return new ColorConvertOp(new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
    }
}
