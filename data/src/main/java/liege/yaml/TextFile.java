package liege.yaml;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of a file, and the way to write it back as it was saved. ICU tells the encoding. */
public final class TextFile {
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final String MARK = "\uFEFF";

    /** The confidence that ICU has in an encoding for which nothing speaks. */
    private static final int POSSIBLE = 10;

    /** The code pages that spreadsheets save in, by the standards that they extend. */
    private static final Map<String, String> CODE_PAGES = Map.of(
            "ISO-8859-1", "windows-1252",
            "ISO-8859-2", "windows-1250",
            "ISO-8859-7", "windows-1253",
            "ISO-8859-8-I", "windows-1255",
            "ISO-8859-9", "windows-1254",
            "Shift_JIS", "windows-31j",
            "EUC-KR", "x-windows-949");

    private final String text;
    private final Charset charset;
    private final boolean marked;

    private TextFile(String whole, Charset charset) {
        // The decoder of UTF-32 drops the mark.
        this.marked = whole.startsWith(MARK) || charset.name().startsWith("UTF-32");
        this.text = whole.startsWith(MARK) ? whole.substring(1) : whole;
        this.charset = charset;
    }

    /** Reads Unicode, or else Windows-1252. */
    public static TextFile decode(byte[] bytes) {
        return decode(bytes, likeliest(bytes, "UTF.*"));
    }

    /** Reads Unicode or any country's code page, as a spreadsheet may have saved it. */
    public static TextFile decodeAnyCodePage(byte[] bytes) {
        return decode(bytes, likeliest(bytes, "UTF.*|windows.*|ISO-8859-([1279]|8-I)|Shift_JIS|GB18030|Big5|EUC-KR"));
    }

    public static TextFile decode(byte[] bytes, Charset charset) {
        return new TextFile(new String(bytes, charset), charset);
    }

    @SuppressWarnings("deprecation") // ICU marks what it has not frozen in this way
    private static Charset likeliest(byte[] bytes, String candidates) {
        // ICU does not judge a letter that is the file's last byte.
        byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
        ended[bytes.length] = '\n';
        CharsetDetector detector = new CharsetDetector().setText(ended);
        Pattern wanted = Pattern.compile(candidates);
        Stream.of(CharsetDetector.getAllDetectableCharsets())
                .forEach(name ->
                        detector.setDetectableCharset(name, wanted.matcher(name).matches()));
        return Stream.of(detector.detectAll())
                .filter(match -> match.getConfidence() > POSSIBLE)
                .max(Comparator.comparingInt(TextFile::weight))
                .map(TextFile::charset)
                .orElse(WESTERN);
    }

    /** Text that is valid Unicode is never a code page by chance, and a few Western words pass for many languages. */
    private static int weight(CharsetMatch match) {
        int weight = match.getName().startsWith("UTF") ? 100 : charset(match).equals(WESTERN) ? 3 : 2;
        return weight * match.getConfidence();
    }

    private static Charset charset(CharsetMatch match) {
        return Charset.forName(CODE_PAGES.getOrDefault(match.getName(), match.getName()));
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
        return whole.getBytes(
                charset.name().startsWith("UTF") || charset.newEncoder().canEncode(whole)
                        ? charset
                        : StandardCharsets.UTF_8);
    }
}
