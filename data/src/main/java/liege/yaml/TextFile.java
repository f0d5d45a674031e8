package liege.yaml;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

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

    /**
     * Reads UTF-8 and UTF-16 with or without a byte-order mark, and UTF-32 with one. The rest is Windows-1252, and so are
     * stray lines in a file that is mostly UTF-8, as when another program has added to it.
     */
    public static TextFile decode(byte[] bytes) {
        Charset unicode = unicode(bytes);
        return strictly(bytes, unicode)
                .or(() -> unicode.equals(StandardCharsets.UTF_8) ? mixed(bytes) : Optional.empty())
                .map(text -> new TextFile(text, unicode))
                .or(() -> strictly(bytes, WINDOWS).map(text -> new TextFile(text, WINDOWS)))
                .orElseGet(() ->
                        new TextFile(new String(bytes, StandardCharsets.ISO_8859_1), StandardCharsets.ISO_8859_1));
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        CharBuffer text = CharBuffer.allocate(bytes.length);
        return charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError()
                ? Optional.empty()
                : Optional.of(text.flip().toString());
    }

    private static Optional<String> mixed(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        int lead = 0;
        for (int from = 0, to = 0; from < bytes.length; from = to) {
            boolean ended = false;
            while (to < bytes.length && !ended) {
                // A byte-order mark counts as a line of its own.
                ended = bytes[to++] == '\n'
                        || (to == 3 && new String(bytes, 0, 3, StandardCharsets.UTF_8).equals(MARK));
            }
            byte[] line = Arrays.copyOfRange(bytes, from, to);
            String read = strictly(line, StandardCharsets.UTF_8).orElse(null);
            lead += read == null ? -1 : read.length() < line.length ? 1 : 0;
            text.append(read == null ? new String(line, WINDOWS) : read);
        }
        return lead >= 0 || text.indexOf(MARK) == 0 ? Optional.of(text.toString()) : Optional.empty();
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
