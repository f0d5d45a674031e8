package liege.cli;

import static liege.cli.HostileFile.MEGABYTE;
import static liege.cli.HostileFile.bulky;
import static liege.cli.HostileFile.bytes;
import static liege.cli.HostileFile.module;
import static liege.cli.HostileFile.quick;
import static liege.cli.HostileFile.times;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Images that would take without end to decode or to draw. Each is the picture of a map. */
final class HostileArt {
    private static final String REFUSED = "cannot be shown";
    private static final String SQUARE = "<rect width='1000' height='1000' %s/>";

    private HostileArt() {}

    static List<HostileFile> all() {
        return Stream.concat(sizes().stream(), effects().stream()).toList();
    }

    private static List<HostileFile> sizes() {
        return List.of(
                quick("image pixels", "60000 by 60000", in -> shown(in, "a.png", claiming(60_000))),
                bulky("image file", "limit of 200 MB", in -> {
                    List<Object> command = shown(in, "a.png", new byte[0]);
                    try (RandomAccessFile file =
                            new RandomAccessFile(in.resolve("a.png").toFile(), "rw")) {
                        file.setLength(201L * MEGABYTE);
                    }
                    return command;
                }),
                quick(
                        "SVG entities",
                        REFUSED,
                        in -> shown(
                                in,
                                "a.svg",
                                bytes("<!DOCTYPE svg [<!ENTITY e0 'ha'>"
                                        + times(40, n -> "<!ENTITY e%d '&e%d;&e%2$d;'>".formatted(n + 1, n)) + "]>"
                                        + svg("<text>&e40;</text>")))),
                quick("SVG nesting", REFUSED, in -> drawn(in, "<g>".repeat(50_000) + "</g>".repeat(50_000))),
                quick(
                        "SVG uses",
                        REFUSED,
                        in -> drawn(
                                in,
                                "<defs><rect id='n0' width='9' height='9'/>"
                                        + chain(
                                                12,
                                                n -> "<g id='n%d'>" + ("<use href='#n" + n + "'/>").repeat(10) + "</g>")
                                        + "</defs><use href='#n12'/>")),
                quick(
                        "SVG large uses",
                        REFUSED,
                        in -> drawn(
                                in,
                                "<defs><path id='n0' d='M0 0" + times(20_000, n -> "L" + n % 1000 + " " + n % 2 * 1000)
                                        + "'/>"
                                        + chain(
                                                5,
                                                n -> "<g id='n%d'>" + ("<use href='#n" + n + "'/>").repeat(10) + "</g>")
                                        + "</defs><use href='#n5'/>")),
                quick(
                        "SVG patterns",
                        REFUSED,
                        in -> drawn(
                                in,
                                chain(
                                                20,
                                                n -> "<pattern id='n%d' width='1' height='1'>"
                                                        + SQUARE.formatted("fill='url(#n" + n + ")'")
                                                                .repeat(10) + "</pattern>")
                                        + SQUARE.formatted("fill='url(#n20)'"))),
                quick(
                        "SVG masks",
                        REFUSED,
                        in -> drawn(
                                in,
                                chain(
                                                20,
                                                n -> "<mask id='n%d'>"
                                                        + SQUARE.formatted("fill='white' mask='url(#n" + n + ")'")
                                                                .repeat(10)
                                                        + "</mask>")
                                        + SQUARE.formatted("mask='url(#n20)'"))),
                quick(
                        "SVG markers",
                        REFUSED,
                        in -> drawn(
                                in,
                                chain(
                                                20,
                                                n ->
                                                        "<marker id='n%d' overflow='visible'><path stroke='red' marker-mid='url(#n"
                                                                + n + ")' d='M0 0" + times(20, "L# 1") + "'/></marker>")
                                        + "<path stroke='red' marker-mid='url(#n20)' d='M0 0L5 5L9 0'/>")));
    }

    private static List<HostileFile> effects() {
        return List.of(
                quick(
                        "SVG dashes",
                        REFUSED,
                        in -> drawn(
                                in,
                                "<path fill='none' stroke='red' stroke-dasharray='0.00001' d='M0 0"
                                        + "L999 999L0 9".repeat(200) + "'/>")),
                quick(
                        "SVG noise",
                        REFUSED,
                        in -> filtered(in, "<feTurbulence baseFrequency='0.1' numOctaves='2000000000'/>".repeat(500))),
                quick("SVG blur", REFUSED, in -> filtered(in, "<feGaussianBlur stdDeviation='50'/>".repeat(5_000))),
                bulky(
                        "SVG many filters",
                        REFUSED,
                        in -> drawn(
                                in,
                                "<filter id='f'><feGaussianBlur stdDeviation='9'/></filter>"
                                        + SQUARE.formatted("filter='url(#f)'").repeat(20_000))),
                bulky(
                        "SVG styles times elements",
                        REFUSED,
                        in -> drawn(
                                in,
                                "<style>" + times(50_000, ".c# {fill: red}") + "</style>"
                                        + "<g class='x'/>".repeat(50_000))),
                bulky("SVG long text", REFUSED, in -> drawn(in, "<text>" + "ab ".repeat(5 * MEGABYTE) + "</text>")),
                bulky("SVG elements", REFUSED, in -> drawn(in, "<g/>".repeat(10 * MEGABYTE))),
                bulky(
                        "SVG bitmaps",
                        REFUSED,
                        in -> drawn(
                                in,
                                times(
                                        500,
                                        "<image width='9' height='9' href='data:image/png;copy=#;base64,"
                                                + Base64.getEncoder().encodeToString(blank(4_000, 4_000)) + "'/>"))),
                bulky("SVG expansion", REFUSED, in -> {
                    ByteArrayOutputStream packed = new ByteArrayOutputStream();
                    try (OutputStream out = new GZIPOutputStream(packed)) {
                        out.write(bytes("<svg xmlns='http://www.w3.org/2000/svg'><text>"));
                        for (int n = 0; n < 600; n++) {
                            out.write(bytes("a".repeat(MEGABYTE)));
                        }
                    }
                    return shown(in, "a.svg", packed.toByteArray());
                }));
    }

    /** Links that each refer to the one before, which has the number given, and have their own as {@code %d}. */
    private static String chain(int length, IntFunction<String> link) {
        return times(length, n -> link.apply(n).formatted(n + 1));
    }

    private static String svg(String content) {
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1000 1000'>" + content + "</svg>";
    }

    private static List<Object> filtered(Path folder, String steps) throws IOException {
        return drawn(folder, "<filter id='f'>" + steps + "</filter>" + SQUARE.formatted("filter='url(#f)'"));
    }

    private static List<Object> drawn(Path folder, String content) throws IOException {
        return shown(folder, "a.svg", bytes(svg(content)));
    }

    private static List<Object> shown(Path folder, String name, byte[] image) throws IOException {
        Files.write(folder.resolve(name), image);
        module(folder, "maps/m.yaml", "size: [400, 400]\nimage: " + name + "\ngrid: {columns: 1, rows: 1}\n");
        return List.of("render", folder, "--out", folder.resolve("out.png"));
    }

    private static byte[] blank(int width, int height) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY), "png", png);
        return png.toByteArray();
    }

    /** A PNG of one pixel whose header says that it is so wide and high. */
    private static byte[] claiming(int side) throws IOException {
        ByteBuffer png = ByteBuffer.wrap(blank(1, 1)).putInt(16, side).putInt(20, side);
        CRC32 sum = new CRC32();
        sum.update(png.array(), 12, 17);
        return png.putInt(29, (int) sum.getValue()).array();
    }
}
