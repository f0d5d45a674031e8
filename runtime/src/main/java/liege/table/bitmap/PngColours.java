package liege.table.bitmap;

import static liege.text.ProblemWords.say;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import liege.picture.PngChunks;
import liege.yaml.Limits;

/** Reads what a PNG file says of its samples. Its profile counts first, then its word that it is sRGB, then its gamma. */
final class PngColours {
    private static final int LARGEST_PROFILE = 8 * Limits.MEGABYTE;
    private static final double UNIT = 100_000;

    /** White, red, green and blue, as {@code cHRM} gives them. */
    private static final double[] SRGB = {0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};

    private PngColours() {}

    static Samples of(PngChunks png, Consumer<String> flaws) {
        Optional<ICC_Profile> profile = png.chunk("iCCP")
                .flatMap(PngColours::profile)
                .filter(each -> each.getColorSpaceType() == ColorSpace.TYPE_RGB
                        || (png.isGrey() && each.getColorSpaceType() == ColorSpace.TYPE_GRAY));
        boolean described = profile.isPresent() || png.chunk("sRGB").isPresent();
        if (!described && (png.chunk("cHRM").filter(PngColours::isNotSrgb).isPresent() || isForVideo(png))) {
            flaws.accept(say("its colours may be off, as it describes them without a profile; save it in sRGB"));
        }
        double gamma = png.chunk("gAMA")
                .filter(chunk -> !described && chunk.limit() == 4)
                .map(chunk -> chunk.getInt() / UNIT)
                // Programs write 1 / 2.2 to mean sRGB.
                .filter(stated -> stated > 0 && Math.abs(stated * 2.2 - 1) > 0.05)
                .orElse(0.0);
        return new Samples(clear(png), profile.orElse(null), gamma);
    }

    private static boolean isNotSrgb(ByteBuffer primaries) {
        return primaries.limit() == 4 * SRGB.length
                && IntStream.range(0, SRGB.length)
                        .anyMatch(i -> Math.abs(primaries.getInt(4 * i) / UNIT - SRGB[i]) > 0.02);
    }

    private static boolean isForVideo(PngChunks png) {
        int srgb = 0x010d;
        return png.chunk("cICP")
                .filter(codes -> codes.limit() == 4 && codes.getShort() != srgb)
                .isPresent();
    }

    /** The samples of the one colour that is transparent, if there is one. */
    private static int[] clear(PngChunks png) {
        int samples = png.isGrey() ? 1 : 3;
        return png.chunk("tRNS")
                .filter(chunk -> !png.isIndexed() && chunk.limit() == 2 * samples)
                .map(chunk -> IntStream.range(0, samples)
                        .map(i -> chunk.getChar(2 * i) & ((1 << png.depth()) - 1))
                        .toArray())
                .orElse(new int[0]);
    }

    private static Optional<ICC_Profile> profile(ByteBuffer chunk) {
        int start = 0;
        while (start < chunk.limit() && chunk.get(start) != 0) {
            start++;
        }
        start = Math.min(start + 2, chunk.limit());
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(chunk.array(), chunk.arrayOffset() + start, chunk.limit() - start))) {
            ICC_Profile profile = ICC_Profile.getInstance(in.readNBytes(LARGEST_PROFILE));
            // Some faults show only when it is used.
            new ICC_ColorSpace(profile).toRGB(new float[profile.getNumComponents()]);
            return Optional.of(profile);
        } catch (IOException | IllegalArgumentException | CMMException faulty) {
            return Optional.empty();
        }
    }
}
