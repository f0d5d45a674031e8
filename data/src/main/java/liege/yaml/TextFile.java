package liege.yaml;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** The text of a file, and the way to write it back as it was saved. */
public final class TextFile {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final String MARK = "\uFEFF";

    private final String text;
    private final Charset charset;
    private final boolean marked;

    private TextFile(String whole, Charset charset) {
        // UTF-32 is known only by its mark, which its decoder drops.
        this.marked = whole.startsWith(MARK) || charset.name().startsWith("UTF-32");
        this.text = whole.startsWith(MARK) ? whole.substring(1) : whole;
        this.charset = charset;
    }

    /** Reads UTF-8 and UTF-16 with or without a byte-order mark, and UTF-32 with one. The rest is Windows-1252. */
    public static TextFile decode(byte[] bytes) {
        for (Charset charset : List.of(unicode(bytes), WINDOWS)) {
            try {
                return new TextFile(
                        charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), charset);
            } catch (CharacterCodingException e) {
                continue;
            }
        }
        return new TextFile(new String(bytes, StandardCharsets.ISO_8859_1), StandardCharsets.ISO_8859_1);
    }

    private static Charset unicode(byte[] bytes) {
        int head = ByteBuffer.wrap(Arrays.copyOf(bytes, 4)).getInt();
        if (bytes.length >= 4 && (head == 0xFEFF || head == 0xFFFE0000)) {
            return Charset.forName(head == 0xFEFF ? "UTF-32BE" : "UTF-32LE");
        }
        if (bytes.length >= 2 && (head >>> 16 == 0xFEFF || (bytes[0] == 0 && bytes[1] != 0))) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes.length >= 2 && (head >>> 16 == 0xFFFE || (bytes[0] != 0 && bytes[1] == 0))) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    /** Without a byte-order mark, and with line ends as in the file. */
    public String text() {
        return text;
    }

    public Charset charset() {
        return charset;
    }

    /** In the file's own encoding and with its mark, or in UTF-8 if that encoding lacks one of the characters. */
    public byte[] encode(String newText) {
        String whole = marked ? MARK + newText : newText;
        return whole.getBytes(charset.newEncoder().canEncode(whole) ? charset : StandardCharsets.UTF_8);
    }
}
