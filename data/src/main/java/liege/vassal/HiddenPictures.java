package liege.vassal;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Leaves out the pictures that a later one hides. VASSAL draws a counter's back over its front, and with the front gone
 * all such counters share one layout.
 */
final class HiddenPictures {
    private static final double MOST_PIXELS = 2_000_000;
    private static final double MOST_PIXELS_IN_ALL = 100_000_000;
    private static final int SAMPLES = 24;
    private static final int FAINT = 16;
    private static final int SOLID = 240;
    /** The soft edge of a round counter shows a little of what is under it. */
    private static final int LEAKS = SAMPLES * SAMPLES / 25;

    private final ModuleImages images;
    private final Map<String, Optional<byte[]>> opacities = new HashMap<>();
    private double decoded;

    HiddenPictures(ModuleImages images) {
        this.images = images;
    }

    /** The marks that can be seen, in their order. */
    List<LayoutMark> visible(List<LayoutMark> marks) {
        List<LayoutMark> visible = new ArrayList<>();
        for (LayoutMark mark : marks) {
            visible.removeIf(lower -> hides(mark, lower));
            visible.add(mark);
        }
        return visible;
    }

    private boolean hides(LayoutMark upper, LayoutMark lower) {
        double apart = Math.abs(upper.x() - lower.x())
                + Math.abs(upper.y() - lower.y())
                + Math.abs(upper.width() - lower.width())
                + Math.abs(upper.height() - lower.height());
        return upper.isPicture()
                && lower.isPicture()
                && apart <= 2
                && opacity(upper)
                        .flatMap(over -> opacity(lower).map(under -> leaks(over, under) <= LEAKS))
                        .orElse(false);
    }

    /** Counts the samples at which the lower picture shows. A hole in the upper one weighs far more. */
    private static int leaks(byte[] over, byte[] under) {
        int leaks = 0;
        for (int i = 0; i < over.length; i++) {
            if (Byte.toUnsignedInt(under[i]) > FAINT
                    && Byte.toUnsignedInt(over[i]) < Math.min(SOLID, Byte.toUnsignedInt(under[i]) - FAINT)) {
                leaks += Byte.toUnsignedInt(over[i]) <= FAINT ? LEAKS : 1;
            }
        }
        return leaks;
    }

    /** Nothing for a picture that is not worth decoding, or cannot be. */
    private Optional<byte[]> opacity(LayoutMark picture) {
        return opacities.computeIfAbsent(picture.content(), path -> {
            double pixels = images.pixels(path);
            if (path.endsWith(".svg") || pixels > MOST_PIXELS || decoded > MOST_PIXELS_IN_ALL) {
                return Optional.empty();
            }
            decoded += pixels;
            try {
                return Optional.ofNullable(ImageIO.read(
                                new MemoryCacheImageInputStream(new ByteArrayInputStream(images.bytes(path)))))
                        .map(HiddenPictures::sample);
            } catch (IOException | RuntimeException e) {
                // Then it is simply kept.
                return Optional.empty();
            }
        });
    }

    private static byte[] sample(BufferedImage image) {
        byte[] alphas = new byte[SAMPLES * SAMPLES];
        for (int i = 0; i < alphas.length; i++) {
            int x = (int) ((i % SAMPLES + 0.5) * image.getWidth() / SAMPLES);
            int y = (int) ((Math.floorDiv(i, SAMPLES) + 0.5) * image.getHeight() / SAMPLES);
            alphas[i] = (byte) (image.getRGB(x, y) >>> 24);
        }
        return alphas;
    }
}
