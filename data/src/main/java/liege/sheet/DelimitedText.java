package liege.sheet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Accents;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Turns tabular text into rows of cells, and back. */
public final class DelimitedText {
    private static final Pattern FORMULA = Pattern.compile("'*\\s*[=+\\-@＝＋－＠].*", Pattern.DOTALL);
    private static final Pattern NEGATIVE = Pattern.compile("-\\d+(\\.\\d+)?");
    private static final Pattern FIXED = Pattern.compile("=\"([^\"]*)\"");
    private static final Pattern MARGINS =
            Pattern.compile("^[\\s\\h\\u200b\\ufeff]+|(?<![\\s\\h\\u200b\\ufeff])[\\s\\h\\u200b\\ufeff]+$");

    /** What spreadsheets show for a formula that failed, in their various languages, or for a column that is too narrow. */
    private static final Pattern ERROR = Pattern.compile(
            "#[¡¿]?\\p{Lu}[\\p{Lu}/0_.]{1,20}[!?]|#(N/[ADB]|NV|NULL|Н/Д|GETTING_DATA)|Err:\\d{3}|#{5,}");

    private DelimitedText() {}

    static boolean isError(String cell) {
        return (cell.startsWith("#") || cell.startsWith("Err:"))
                && ERROR.matcher(cell).matches();
    }

    /**
     * The cells that a spreadsheet put on the clipboard: tabs between them and a line for each row. Commas never split a
     * cell. Rows may differ in length, and an empty one stays, as one empty cell.
     */
    public static List<List<String>> pasted(String text) {
        List<List<String>> rows;
        try {
            rows = parse(text, format('\t').get(), Integer.MAX_VALUE);
        } catch (IOException quotesAreJustText) {
            rows = text.lines()
                    .map(line -> Stream.of(line.split("\t", -1))
                            .map(DelimitedText::tidy)
                            .toList())
                    .toList();
        }
        return rows.stream()
                .map(row -> row.stream().map(DelimitedText::unguarded).toList())
                .toList();
    }

    /** Rows as a spreadsheet reads them. A cell that it would run as a formula gets an apostrophe, which reading takes off. */
    public static String text(List<List<String>> rows, char separator) {
        StringBuilder text = new StringBuilder();
        CSVFormat format = format(separator).setIgnoreSurroundingSpaces(false).get();
        try {
            for (List<String> row : rows) {
                format.printRecord(
                        text, row.stream().map(DelimitedText::guarded).toArray());
            }
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return text.toString();
    }

    /** The first rows of a file, empty ones included so that each keeps the number that a spreadsheet shows. */
    static List<List<String>> rows(String text, char separator, int most) throws IOException {
        return parse(text, format(separator).setTrailingData(true).get(), most);
    }

    private static CSVFormat.Builder format(char separator) {
        return CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true);
    }

    private static List<List<String>> parse(String text, CSVFormat format, int most) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            Iterator<CSVRecord> records = parser.iterator();
            while (rows.size() < most && records.hasNext()) {
                rows.add(records.next().stream().map(DelimitedText::tidy).toList());
            }
        } catch (UncheckedIOException e) {
            throw new IOException(
                    "row " + (rows.size() + 1) + ": a quotation mark opens a cell and nothing closes it", e);
        }
        return rows;
    }

    /** Without what nobody can see in a spreadsheet: margins, the sort of line end, the way accents are composed. */
    static String tidy(String cell) {
        if (cell.isEmpty()) {
            return "";
        }
        boolean bare =
                Character.isLetterOrDigit(cell.charAt(0)) && Character.isLetterOrDigit(cell.charAt(cell.length() - 1));
        String lines = (bare ? cell : MARGINS.matcher(cell).replaceAll(""))
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        return Accents.composed(lines);
    }

    private static String guarded(String cell) {
        return needsGuard(cell) && !NEGATIVE.matcher(cell).matches() ? "'" + cell : cell;
    }

    private static boolean needsGuard(String cell) {
        return FORMULA.matcher(cell).matches() || isError(cell.startsWith("'") ? cell.replaceFirst("'+", "") : cell);
    }

    /** The text that a cell stands for. Some programs write {@code ="0101"} to keep a leading zero. */
    static String unguarded(String cell) {
        if (cell.startsWith("'") && needsGuard(cell)) {
            return cell.substring(1);
        }
        return cell.startsWith("=") && FIXED.matcher(cell).matches() ? cell.substring(2, cell.length() - 1) : cell;
    }
}
