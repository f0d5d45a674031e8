package liege.vassal;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import liege.vassal.encoding.ImportTooLarge;
import liege.yaml.Limits;
import org.tukaani.xz.XZ;
import org.tukaani.xz.XZIOException;
import org.tukaani.xz.XZInputStream;

/** Gets the text out of a module's saved games, and keeps count of what they unpack to between them. */
final class SavedGameText {
    private static final int LONGEST = 48 * Limits.MEGABYTE;
    private static final int MOST_IN_ALL = 400 * Limits.MEGABYTE;
    private static final int BLOCK = 1 << 16;
    /** Up to VASSAL 3.7: a key, then each byte of the text with the key laid over it, all in hexadecimal. */
    private static final String HEX = "!VCSK";
    /** Early in VASSAL 3.8: the same in plain bytes. Later the text is packed as XZ. */
    private static final String RAW = "VOBS";

    /** What XZ's strongest setting needs. */
    private static final int XZ_KILOBYTES = 70 * 1024;

    /** XZ packs a real save several times as tightly as a zip does. */
    private static final int XZ_LEEWAY = 10;

    private int leeway = 1;
    private long packed;
    private long unpacked;

    String text(byte[] zipped) throws IOException {
        ByteArrayInputStream source = new ByteArrayInputStream(zipped);
        try (ZipInputStream zip = new ZipInputStream(source, StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals("savedGame")) {
                    return plain(new BufferedInputStream(zip), source);
                }
                while (block(zip, source).length > 0) {
                    // Other entries are only counted.
                }
            }
        } catch (IllegalArgumentException | ZipException | XZIOException | EOFException e) {
            throw new IOException("it is damaged", e);
        }
        throw new IOException("it holds no saved game");
    }

    private String plain(BufferedInputStream entry, InputStream source) throws IOException {
        entry.mark(XZ.HEADER_MAGIC.length);
        boolean xz = Arrays.equals(entry.readNBytes(XZ.HEADER_MAGIC.length), XZ.HEADER_MAGIC);
        entry.reset();
        BufferedInputStream in = xz ? new BufferedInputStream(new XZInputStream(entry, XZ_KILOBYTES)) : entry;
        leeway = xz ? XZ_LEEWAY : 1;
        boolean hex = skips(in, HEX);
        int key = hex ? HexFormat.fromHexDigits(latin(in.readNBytes(2))) : skips(in, RAW) ? in.read() : 0;
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (byte[] block = block(in, source); block.length > 0; block = block(in, source)) {
            byte[] bytes = hex ? HexFormat.of().parseHex(latin(block).stripTrailing()) : block;
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (bytes[i] ^ key);
            }
            text.writeBytes(bytes);
            if (text.size() > LONGEST) {
                throw new IOException("it unpacks to more than " + LONGEST / Limits.MEGABYTE + " MB");
            }
        }
        return text.toString(StandardCharsets.UTF_8);
    }

    private static boolean skips(BufferedInputStream in, String header) throws IOException {
        in.mark(header.length());
        boolean found = latin(in.readNBytes(header.length())).equals(header);
        if (!found) {
            in.reset();
        }
        return found;
    }

    private static String latin(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private byte[] block(InputStream in, InputStream source) throws IOException {
        int before = source.available();
        byte[] block = in.readNBytes(BLOCK);
        packed += (long) leeway * (before - source.available());
        unpacked += block.length;
        if (ModuleArchive.isBomb(unpacked, packed)) {
            throw new ImportTooLarge("its set-ups unpack to far more than any game needs");
        }
        if (unpacked > MOST_IN_ALL) {
            throw new IOException("the set-ups before it have used up the room");
        }
        return block;
    }
}
