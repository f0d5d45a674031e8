package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArtTest {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>%s</svg>";
    private static final String RED_SQUARE = "<rect id='r' width='10' height='10' fill='#f00'/>";

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif"})
    void commonFormatsShowInTheirColours(String format) throws IOException {
        assertRed(shown("a." + format, red(format)));
    }

    @Test
    void aWebpImageShows() {
        // A lossless image of 8 by 8 red pixels.
        assertRed(shown("a.webp", Base64.getDecoder().decode("UklGRhwAAABXRUJQVlA4TA8AAAAvB8ABAAcQ/Y/+ByKi/wEA")));
    }

    @Test
    void anImageSavedUnderTheWrongEndingShows() throws IOException {
        assertRed(shown("a.png", red("jpg")));
    }

    @Test
    void aCmykJpegShowsInTheRightColours() {
        // Full magenta and yellow over 8 by 8 pixels.
        assertRed(shown("scan.jpg", Base64.getMimeDecoder().decode("""
                /9j/7gAOQWRvYmUAZAAAAAAC/9sAQwADAgICAgIDAgICAwMDAwQGBAQEBAQIBgYFBgkICgoJCAkJCgwPDAoLDgsJCQ0RDQ4P
                EBAREAoMEhMSEBMPEBAQ/9sAQwEDAwMEAwQIBAQIEAsJCxAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ
                EBAQEBAQEBAQEBAQ/8AAFAgACAAIBAERAAIRAQMRAQQRAP/EABUAAQEAAAAAAAAAAAAAAAAAAAgJ/8QAFBABAAAAAAAAAAAA
                AAAAAAAAAP/EABUBAQEAAAAAAAAAAAAAAAAAAAcJ/8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAA4EAQACEQMRBAAAPwBEHNKp
                VN//2Q==
                """)));
    }

    @Test
    void aJpegWithABrokenColourProfileShows() throws IOException {
        byte[] jpeg = red("jpg");
        int afterHeader = 20;
        ByteBuffer broken = ByteBuffer.allocate(jpeg.length + 218).put(jpeg, 0, afterHeader);
        broken.putShort((short) 0xffe2).putShort((short) 216);
        broken.put("ICC_PROFILE\0\1\1".getBytes(StandardCharsets.US_ASCII)).put(new byte[200]);
        assertRed(shown(
                "scan.jpg",
                broken.put(jpeg, afterHeader, jpeg.length - afterHeader).array()));
    }

    @Test
    void aLargeScanKeepsEveryPixelWhereThereIsRoom() throws IOException {
        assertThat(BitmapPicture.read(redPng(6_600, 5_000, 5_000), Art.Detail.WHOLE, flaw -> {})
                        .finest())
                .isEqualTo(6_600);
    }

    @Test
    void anImageOf12000By9000ShowsWithinTheTestHeap() throws IOException {
        byte[] vast = redPng(12_000, 9_000, 9_000);
        BitmapPicture bitmap = BitmapPicture.read(vast, Art.Detail.USUAL, flaw -> {});
        assertThat(bitmap.width()).isEqualTo(12_000);
        assertThat(bitmap.levels().get(0).getWidth()).isBetween(3000, 6000);
        for (int panned = 0; panned < 8_000; panned += 1_000) {
            Rectangle2D area = new Rectangle2D.Double(-panned, -panned, 12_000, 9_000);
            assertRed(middle(g -> bitmap.draw(g, area)));
        }
    }

    @Test
    void anImageThatClaimsBillionsOfPixelsIsRefusedUnread() throws IOException {
        Art art = new Art(ModuleFiles.of(Map.of("a.png", redPng(60_000, 60_000, 1))));
        assertThat(art.problem("a.png")).contains("at 60000 by 60000 pixels it is too large");
    }

    @Test
    void anSvgMayUseItsOwnParts() {
        assertRed(shown("a.svg", svg("<defs>" + RED_SQUARE + "</defs><use href='#r'/>")));
    }

    @Test
    void anSvgMayEmbedABitmap() throws IOException {
        String data = Base64.getEncoder().encodeToString(red("png"));
        assertRed(shown("a.svg", svg("<image width='10' height='10' href='data:image/png;base64," + data + "'/>")));
    }

    @Test
    void anSvgReadsNoFileOutsideTheModule(@TempDir Path folder) throws IOException {
        String png =
                Files.write(folder.resolve("private.png"), red("png")).toUri().toString();
        String other = Files.write(folder.resolve("private.svg"), svg(RED_SQUARE))
                .toUri()
                .toString();
        String entity = "<!DOCTYPE svg [<!ENTITY x SYSTEM '" + other + "'>]>" + SVG.formatted("&x;");
        assertThat(List.of(
                        svg("<image width='10' height='10' href='" + png + "'/>"),
                        svg("<use href='" + other + "#r'/>"),
                        entity.getBytes(StandardCharsets.UTF_8)))
                .noneMatch(bytes -> isRed(shown("a.svg", bytes)));
    }

    @Test
    void missingAndDamagedFilesAreCrossedOutAndExplained() throws IOException {
        Art art = new Art(ModuleFiles.of(Map.of(
                "cut.png", Arrays.copyOf(red("png"), 45),
                "empty.jpg", new byte[0],
                "bad.svg", "<svg".getBytes(StandardCharsets.UTF_8))));
        for (String path : List.of("cut.png", "empty.jpg", "bad.svg", "absent.png")) {
            assertThat(art.problem(path)).as(path).isPresent();
            assertThat(middle(g -> art.fit(g, path, new Rectangle2D.Double(0, 0, 40, 40))))
                    .isNotEqualTo(Color.WHITE);
        }
    }

    @Test
    void aWindowsArtArrivesLaterAndSaysSo() throws Exception {
        CompletableFuture<Thread> told = new CompletableFuture<>();
        Art art = new Art(ModuleFiles.of(Map.of("a.png", red("png"))), () -> told.complete(Thread.currentThread()));
        middle(g -> art.fit(g, "a.png", new Rectangle2D.Double(0, 0, 40, 40)));
        told.get(1, TimeUnit.MINUTES);
        assertRed(middle(g -> art.fit(g, "a.png", new Rectangle2D.Double(0, 0, 40, 40))));
    }

    private static Color shown(String path, byte[] bytes) {
        Art art = new Art(ModuleFiles.of(Map.of(path, bytes)));
        return middle(g -> art.fit(g, path, new Rectangle2D.Double(0, 0, 40, 40)));
    }

    private static Color middle(Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.fillRect(0, 0, 40, 40);
        drawing.accept(g);
        return new Color(image.getRGB(20, 20));
    }

    private static boolean isRed(Color colour) {
        return colour.getRed() > 200 && colour.getGreen() < 70 && colour.getBlue() < 70;
    }

    private static void assertRed(Color colour) {
        assertThat(colour).matches(ArtTest::isRed);
    }

    private static byte[] svg(String content) {
        return SVG.formatted(content).getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] red(String format) throws IOException {
        BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Color.RED);
        g.fillRect(0, 0, 16, 16);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    /** Written by hand, so that the test itself never holds the pixels. */
    private static byte[] redPng(int width, int height, int rowsPresent) throws IOException {
        byte[] row = new byte[1 + 3 * width];
        for (int at = 1; at < row.length; at += 3) {
            row[at] = (byte) 255;
        }
        ByteArrayOutputStream pixels = new ByteArrayOutputStream();
        try (OutputStream packed = new DeflaterOutputStream(pixels, new java.util.zip.Deflater(1))) {
            for (int i = 0; i < rowsPresent; i++) {
                packed.write(row);
            }
        }
        ByteBuffer png = ByteBuffer.allocate(pixels.size() + 57).putLong(0x89504e470d0a1a0aL);
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .putShort((short) 0x0802)
                        .array());
        chunk(png, "IDAT", pixels.toByteArray());
        chunk(png, "IEND", new byte[0]);
        return png.array();
    }

    private static void chunk(ByteBuffer png, String name, byte[] content) {
        CRC32 sum = new CRC32();
        sum.update(name.getBytes(StandardCharsets.US_ASCII));
        sum.update(content);
        png.putInt(content.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(content)
                .putInt((int) sum.getValue());
    }

    @Test
    void anSvgAsIllustratorSavesItShowsAndItsOtherEncodingsToo() {
        String svg =
                "<?xml version='1.0' encoding='%s'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [<!ENTITY red '#f00'>]>"
                        + "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><title>Cádiz</title><rect width='10' height='10' fill='&red;'/></svg>";
        for (String encoding : List.of("UTF-8", "UTF-16", "windows-1252")) {
            assertRed(shown("a.svg", svg.formatted(encoding).getBytes(Charset.forName(encoding))));
        }
    }

    @Test
    void manyImagesShareTheHeapAndOneThatIsDrawnLargeGetsItsDetailBack() throws IOException {
        BufferedImage stripes = new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 256 * 128).forEach(at -> stripes.setRGB(2 * at % 256, at / 128, 0xff0000));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(stripes, "png", png);
        Map<String, byte[]> files =
                IntStream.range(0, 30).boxed().collect(Collectors.toMap(n -> n + ".png", n -> png.toByteArray()));
        Art art = new Art(ModuleFiles.of(files), null, 200_000);
        files.keySet().stream()
                .sorted()
                .forEach(path -> middle(g -> art.fit(g, path, new Rectangle2D.Double(0, 0, 40, 40))));
        assertThat(art.pixels()).isLessThanOrEqualTo(200_000);
        assertRed(middle(g -> art.fit(g, "0.png", new Rectangle2D.Double(0, 0, 256, 256))));
    }
}
