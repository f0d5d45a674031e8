package liege.table;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.function.BiFunction;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes a PNG bit by bit from its samples, so that what it should look like is known without any decoder. */
record PngSample(int type, int depth, int width, int height, BiFunction<Integer, Integer, int[]> samples) {
    /** Each pass's first column and row, and its steps across and down. */
    private static final int[][] INTERLACED = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    byte[] file(byte[]... chunks) {
        return file(false, chunks);
    }

    byte[] file(boolean interlaced, byte[]... chunks) {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        for (int[] pass : interlaced ? INTERLACED : new int[][] {{0, 0, 1, 1}}) {
            for (int y = pass[1]; y < height && pass[0] < width; y += pass[3]) {
                rows.write(0);
                rows.writeBytes(row(y, pass[0], pass[2]));
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(ByteBuffer.allocate(8).putLong(0x89504e470d0a1a0aL).array());
        byte[] form = {(byte) depth, (byte) type, 0, 0, (byte) (interlaced ? 1 : 0)};
        png.writeBytes(chunk(
                "IHDR",
                ByteBuffer.allocate(13).putInt(width).putInt(height).put(form).array()));
        for (byte[] chunk : chunks) {
            png.writeBytes(chunk);
        }
        png.writeBytes(chunk("IDAT", deflated(rows.toByteArray())));
        png.writeBytes(chunk("IEND", new byte[0]));
        return png.toByteArray();
    }

    private byte[] row(int y, int first, int step) {
        BitSet bits = new BitSet();
        int length = 0;
        for (int x = first; x < width; x += step) {
            for (int sample : samples.apply(x, y)) {
                for (int bit = depth - 1; bit >= 0; bit--) {
                    bits.set(length++ ^ 7, (sample >> bit & 1) == 1);
                }
            }
        }
        return java.util.Arrays.copyOf(bits.toByteArray(), (length + 7) / 8);
    }

    static byte[] deflated(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    static byte[] chunk(String name, byte[] content) {
        ByteBuffer chunk = ByteBuffer.allocate(content.length + 12).putInt(content.length);
        chunk.put(name.getBytes(StandardCharsets.US_ASCII)).put(content);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, content.length + 4);
        return chunk.putInt((int) sum.getValue()).array();
    }
}
