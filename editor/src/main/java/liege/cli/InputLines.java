package liege.cli;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a stream, each given as soon as it ends. They may be in UTF-8, UTF-16 or Windows-1252, as a file that is
 * piped in may be, and end in any of the three ways.
 */
final class InputLines {
    private final InputStream in;
    private final int longest;
    private @Nullable Charset charset;
    private boolean afterReturn;

    /** Of a line longer than {@code longest} characters, no more is kept than shows that it is. */
    InputLines(InputStream in, int longest) {
        this.in = new BufferedInputStream(in);
        this.longest = longest;
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        Charset known = charset == null ? sniff() : charset;
        charset = known;
        boolean wide = !known.equals(StandardCharsets.UTF_8);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringBuilder letters = new StringBuilder();
        int unit = unit(known);
        unit = afterReturn && unit == '\n' ? unit(known) : unit;
        if (unit < 0) {
            return null;
        }
        for (; unit >= 0 && unit != '\n' && unit != '\r'; unit = unit(known)) {
            if (wide && letters.length() <= longest) {
                letters.append((char) unit);
            } else if (!wide && bytes.size() <= 4 * longest) {
                bytes.write(unit);
            }
        }
        afterReturn = unit == '\r';
        return wide ? letters.toString() : TextFile.decode(bytes.toByteArray()).text();
    }

    /** Never waits for a second byte after a first that ends a line. */
    private Charset sniff() throws IOException {
        in.mark(2);
        int first = in.read();
        int second = first < 0 || first == '\n' || first == '\r' ? -1 : in.read();
        in.reset();
        if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return (first == 0xfe && second == 0xff) || (first == 0 && second == '{')
                ? StandardCharsets.UTF_16BE
                : StandardCharsets.UTF_8;
    }

    private int unit(Charset known) throws IOException {
        int first = in.read();
        if (first < 0 || known.equals(StandardCharsets.UTF_8)) {
            return first;
        }
        int second = in.read();
        return second < 0 ? -1 : known.equals(StandardCharsets.UTF_16LE) ? second << 8 | first : first << 8 | second;
    }
}
