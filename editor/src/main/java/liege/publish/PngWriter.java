package liege.publish;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes a figure as an RGB PNG a band at a time, so that a whole map at 300 dots to the inch needs little memory. */
final class PngWriter {
    static final int BAND_PIXELS = 4_000_000;

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final String MAKER = "Software\0Liege";
    private static final int LESS_THE_ROW_ABOVE = 2;

    private PngWriter() {}

    /** Whether the start of a file is that of a picture written here. */
    static boolean isOurs(String start) {
        return start.startsWith("PNG", 1) && start.contains(MAKER);
    }

    static void write(Figure figure, int across, int down, OutputStream out) throws IOException {
        out.write(SIGNATURE);
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(across)
                        .putInt(down)
                        .put((byte) 8)
                        .put((byte) 2)
                        .array());
        chunk(out, "tEXt", MAKER.getBytes(StandardCharsets.ISO_8859_1));
        int toTheMetre = (int) Math.round(1000 * across / figure.width());
        chunk(
                out,
                "pHYs",
                ByteBuffer.allocate(9)
                        .putInt(toTheMetre)
                        .putInt(toTheMetre)
                        .put((byte) 1)
                        .array());
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(4);
        try (DeflaterOutputStream rows = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
            int band = Math.max(1, BAND_PIXELS / across);
            int[] above = new int[across];
            byte[] row = new byte[1 + 3 * across];
            row[0] = LESS_THE_ROW_ABOVE;
            for (int top = 0; top < down; top += band) {
                BufferedImage image = figure.band(across, down, top, Math.min(band, down - top));
                int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
                for (int start = 0; start < pixels.length; start += across) {
                    for (int x = 0; x < across; x++) {
                        int pixel = pixels[start + x];
                        row[3 * x + 1] = (byte) ((pixel >> 16) - (above[x] >> 16));
                        row[3 * x + 2] = (byte) ((pixel >> 8) - (above[x] >> 8));
                        row[3 * x + 3] = (byte) (pixel - above[x]);
                        above[x] = pixel;
                    }
                    rows.write(row);
                }
                if (top + band >= down) {
                    rows.finish();
                }
                chunk(out, "IDAT", packed.toByteArray());
                packed.reset();
            }
        } finally {
            deflater.end();
        }
        chunk(out, "IEND", new byte[0]);
    }

    private static void chunk(OutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 sum = new CRC32();
        sum.update(name);
        sum.update(data);
        out.write(ByteBuffer.allocate(8).putInt(data.length).put(name).array());
        out.write(data);
        out.write(ByteBuffer.allocate(4).putInt((int) sum.getValue()).array());
    }
}
