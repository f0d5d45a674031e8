package liege.picture;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** Reads the segments that come before a JPEG file's pixels. */
public final class JpegSegments {
    private static final byte[] EXIF = "Exif\0\0".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] PROFILE = "ICC_PROFILE\0".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] ADOBE = "Adobe".getBytes(StandardCharsets.US_ASCII);
    private static final int APP1 = 0xe1;
    private static final int APP2 = 0xe2;
    private static final int APP14 = 0xee;
    private static final int END = 0xd9;
    private static final int SCAN = 0xda;

    private final byte[] file;
    private final boolean whole;
    private int exifStart;
    private int exifEnd;
    private int colours;
    private boolean profiled;
    private boolean ycck;

    public JpegSegments(byte[] file) {
        this.file = file;
        int at = 2;
        while (at + 10 <= file.length && file[at] == (byte) 0xff && (file[at + 1] & 0xff) != SCAN) {
            int marker = file[at + 1] & 0xff;
            int end = marker == 0xff ? at + 1 : at + 2 + ByteBuffer.wrap(file).getChar(at + 2);
            if (end > file.length) {
                at = file.length;
                break;
            } else if (marker == APP1 && exifEnd == 0 && holds(at, end, EXIF)) {
                exifStart = at;
                exifEnd = end;
            } else if (marker >= 0xc0 && marker <= 0xc2) {
                colours = file[at + 9];
            }
            profiled |= marker == APP2 && holds(at, end, PROFILE);
            ycck |= marker == APP14 && holds(at, end, ADOBE) && at + 15 < end && file[at + 15] != 0;
            at = end;
        }
        while (at + 1 < file.length && !(file[at] == (byte) 0xff && file[at + 1] == (byte) END)) {
            at++;
        }
        whole = at + 1 < file.length;
    }

    public static boolean isJpeg(byte[] file) {
        return file.length > 2 && file[0] == (byte) 0xff && file[1] == (byte) 0xd8;
    }

    private boolean holds(int start, int end, byte[] name) {
        return start + 4 + name.length <= end
                && Arrays.equals(file, start + 4, start + 4 + name.length, name, 0, name.length);
    }

    /** Whether its pixels go on to the mark of their end. */
    public boolean isWhole() {
        return whole;
    }

    /** What the camera noted, which includes how it was held. */
    public Optional<byte[]> exif() {
        return exifEnd == 0
                ? Optional.empty()
                : Optional.of(Arrays.copyOfRange(file, exifStart + 4 + EXIF.length, exifEnd));
    }

    public byte[] withoutExif() {
        ByteArrayOutputStream out = new ByteArrayOutputStream(file.length);
        out.write(file, 0, exifStart);
        out.write(file, exifEnd, file.length - exifEnd);
        return out.toByteArray();
    }

    /** Whether it is in four inks, with no profile that says how they look. */
    public boolean isBareCmyk() {
        return colours == 4 && !profiled;
    }

    /** Whether its first three inks are stored as a brightness and two hues. */
    public boolean isYcck() {
        return ycck;
    }
}
