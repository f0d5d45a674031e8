package liege.cli;

import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells out the characters by which a stranger's text could steer a terminal, in a way that means the same inside JSON.
 * The codes for bold and colour pass, since the help uses them.
 */
final class PlainOutput extends PrintWriter {
    private static final Pattern STEERING = Pattern.compile("(?!\\e\\[[0-9;]{0,12}m)[\\p{Cc}&&[^\\t\\n\\r]]");

    PlainOutput(PrintWriter out) {
        super(out, true);
    }

    @Override
    public void write(String text, int from, int length) {
        String plain = STEERING.matcher(text.substring(from, from + length))
                .replaceAll(found -> Matcher.quoteReplacement(
                        "\\u" + HexFormat.of().toHexDigits(found.group().charAt(0))));
        super.write(plain, 0, plain.length());
    }
}
