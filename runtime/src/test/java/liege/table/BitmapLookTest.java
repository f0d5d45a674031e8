package liege.table;

import static liege.table.PngSample.chunk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.PixelGrabber;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bitmaps are held against the samples that were written, and against AWT's decoders, which share no code with ImageIO's. */
class BitmapLookTest {
    private static final int[] SAMPLES_OF_TYPE = {1, 0, 3, 1, 2, 0, 4};
    private static final List<Color> QUARTERS = List.of(Color.RED, Color.GREEN, Color.BLUE, Color.GRAY);
    private static final PngSample GREY = new PngSample(2, 8, 2, 2, (x, y) -> new int[] {128, 128, 128});

    private static BufferedImage shown(byte[] file) throws IOException {
        List<String> flaws = new ArrayList<>();
        BitmapPicture picture = BitmapPicture.read(file, Art.Detail.USUAL, flaws::add);
        assertThat(flaws).isEmpty();
        assertThat(picture.width()).isEqualTo(picture.finest());
        return picture.levels().get(0);
    }

    /** Compares the two as they look over black, and their opacity. */
    private static void assertAlike(int found, int expected, double tolerance) {
        assertThat(found >>> 24).isCloseTo(expected >>> 24, within(1));
        for (int shift = 0; shift < 24; shift += 8) {
            assertThat((found >> shift & 255) * (found >>> 24) / 255.0)
                    .as("%08x for %08x", found, expected)
                    .isCloseTo((expected >> shift & 255) * (expected >>> 24) / 255.0, within(tolerance));
        }
    }

    private static int[] byAwt(byte[] file) throws InterruptedException {
        Image image = Toolkit.getDefaultToolkit().createImage(file);
        PixelGrabber grabber = new PixelGrabber(image, 0, 0, -1, -1, true);
        assertThat(grabber.grabPixels()).isTrue();
        return (int[]) grabber.getPixels();
    }

    @ParameterizedTest
    @CsvSource({
        "0,1", "0,2", "0,4", "0,8", "0,16", "2,8", "2,16", "3,1", "3,2", "3,4", "3,8", "4,8", "4,16", "6,8", "6,16"
    })
    void everyKindOfPngShowsItsSamplesWithAndWithoutTransparencyAndInterlacing(int type, int depth) throws Exception {
        Random random = new Random(17L * type + depth);
        int[][] samples = IntStream.range(0, 11 * 9)
                .mapToObj(
                        at -> random.ints(SAMPLES_OF_TYPE[type], 0, 1 << depth).toArray())
                .toArray(int[][]::new);
        byte[] palette = new byte[type == 3 ? 3 << depth : 0];
        random.nextBytes(palette);
        PngSample png = new PngSample(type, depth, 11, 9, (x, y) -> samples[11 * y + x]);
        for (int variant = 0; variant < (type < 4 ? 4 : 2); variant++) {
            boolean keyed = variant >= 2;
            List<byte[]> chunks = new ArrayList<>(type == 3 ? List.of(chunk("PLTE", palette)) : List.of());
            ByteBuffer key = ByteBuffer.allocate(2 * samples[0].length);
            IntStream.of(samples[0]).forEach(sample -> key.putShort((short) sample));
            if (keyed) {
                chunks.add(chunk("tRNS", type == 3 ? new byte[] {100} : key.array()));
            }
            byte[] file = png.file(variant % 2 == 1, chunks.toArray(byte[][]::new));
            int[] found = shown(file).getRGB(0, 0, 11, 9, null, 0, 11);
            for (int at = 0; at < found.length; at++) {
                int[] pixel = samples[at];
                int[] rgb = IntStream.range(0, 3)
                        .map(i -> type == 3
                                ? palette[3 * pixel[0] + i] & 255
                                : eight(pixel[(type & 2) == 0 ? 0 : i], depth))
                        .toArray();
                int alpha = type >= 4 ? eight(pixel[pixel.length - 1], depth) : 255;
                if (keyed && (type == 3 ? pixel[0] == 0 : Arrays.equals(pixel, samples[0]))) {
                    alpha = type == 3 ? 100 : 0;
                }
                assertAlike(found[at], new Color(rgb[0], rgb[1], rgb[2], alpha).getRGB(), 2.5);
            }
            if (variant == 0) {
                int[] others = byAwt(file);
                IntStream.range(0, found.length).forEach(at -> assertAlike(found[at], others[at], 2.5));
            }
        }
    }

    private static int eight(int sample, int depth) {
        return (int) Math.round(255.0 * sample / ((1 << depth) - 1));
    }

    @Test
    void aFaultyOptionalChunkIsPassedOver() throws IOException {
        byte[] wrongSum = chunk("gAMA", ByteBuffer.allocate(4).putInt(100_000).array());
        wrongSum[wrongSum.length - 1]++;
        for (byte[] faulty : List.of(
                chunk("bKGD", new byte[1]),
                chunk("tRNS", new byte[1]),
                chunk("iCCP", new byte[9]),
                chunk("eXIf", new byte[3]),
                wrongSum)) {
            assertThat(shown(GREY.file(faulty)).getRGB(0, 0)).isEqualTo(0xff808080);
        }
    }

    @Test
    void aPngInLinearLightIsBrightenedWhetherAProfileOrItsGammaSaysSo() throws IOException {
        PngSample grey = new PngSample(0, 8, 1, 1, (x, y) -> new int[] {128});
        for (byte[] file : List.of(
                GREY.file(chunk("gAMA", ByteBuffer.allocate(4).putInt(100_000).array())),
                GREY.file(profile(ColorSpace.CS_LINEAR_RGB)),
                grey.file(profile(ColorSpace.CS_GRAY)))) {
            assertAlike(shown(file).getRGB(0, 0), 0xffbcbcbc, 2);
        }
    }

    private static byte[] profile(int space) {
        byte[] packed = PngSample.deflated(ICC_Profile.getInstance(space).getData());
        return chunk(
                "iCCP",
                ByteBuffer.allocate(packed.length + 3)
                        .put(new byte[] {'p', 0, 0})
                        .put(packed)
                        .array());
    }

    private static byte[] quarters(String format, int imageType) throws IOException {
        BufferedImage image = new BufferedImage(96, 64, imageType);
        Graphics2D g = image.createGraphics();
        for (int i = 0; i < 4; i++) {
            g.setColor(QUARTERS.get(i));
            g.fillRect(i % 2 * 48, i / 2 * 32, 48, 32);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }

    @Test
    void colourAndGreyJpegsAgreeWithAnotherDecoder() throws Exception {
        for (int type : List.of(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY)) {
            byte[] file = quarters("jpg", type);
            int[] found = shown(file).getRGB(0, 0, 96, 64, null, 0, 96);
            int[] others = byAwt(file);
            IntStream.range(0, found.length).forEach(at -> assertAlike(found[at], others[at], 2));
        }
    }

    /** The stored quarters are numbered as one reads, and are listed in the order that they should be read in. */
    @ParameterizedTest
    @CsvSource({"1,0123", "2,1032", "3,3210", "4,2301", "5,0213", "6,2031", "7,3120", "8,1302", "9,0123"})
    void aPhotographIsTurnedUpright(short orientation, String order) throws IOException {
        byte[] jpeg = quarters("jpg", BufferedImage.TYPE_INT_RGB);
        boolean intel = orientation % 2 == 0;
        ByteBuffer exif = ByteBuffer.allocate(26).order(intel ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        exif.putShort((short) (intel ? 0x4949 : 0x4d4d))
                .putShort((short) 42)
                .putInt(8)
                .putShort((short) 1);
        exif.putShort((short) 274).putShort((short) 3).putInt(1).putShort(orientation);
        ByteBuffer photograph =
                ByteBuffer.allocate(jpeg.length + 36).put(jpeg, 0, 2).putInt(0xffe10022);
        photograph
                .put("Exif\0\0".getBytes(StandardCharsets.US_ASCII))
                .put(exif.array())
                .put(jpeg, 2, jpeg.length - 2);
        PngSample png = new PngSample(2, 8, 96, 64, (x, y) -> {
            Color colour = QUARTERS.get(x / 48 + y / 32 * 2);
            return new int[] {colour.getRed(), colour.getGreen(), colour.getBlue()};
        });
        for (byte[] file : List.of(photograph.array(), png.file(chunk("eXIf", exif.array())))) {
            BufferedImage image = shown(file);
            assertThat(image.getWidth()).isEqualTo(orientation >= 5 && orientation <= 8 ? 64 : 96);
            for (int i = 0; i < 4; i++) {
                int found =
                        image.getRGB(image.getWidth() * (1 + i % 2 * 2) / 4, image.getHeight() * (1 + i / 2 * 2) / 4);
                assertAlike(found, QUARTERS.get(order.charAt(i) - '0').getRGB(), 4);
            }
        }
    }

    @Test
    void aFileThatIsCutAnywhereInItsPixelsIsNamedByTheCheck() throws IOException {
        for (String format : List.of("png", "jpg", "gif")) {
            byte[] whole = quarters(format, BufferedImage.TYPE_INT_RGB);
            assertThat(LookCheck.picture(ModuleFiles.of(Map.of("a.png", whole)), "a.png"))
                    .isEmpty();
            for (int length = 0; length < whole.length - 16; length += 23) {
                assertThat(LookCheck.picture(ModuleFiles.of(Map.of("a.png", Arrays.copyOf(whole, length))), "a.png"))
                        .as("%s cut at %d", format, length)
                        .singleElement()
                        .returns(false, Problem::isError)
                        .returns("a.png", problem -> problem.source().file());
            }
        }
    }
}
