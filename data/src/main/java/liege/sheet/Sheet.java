package liege.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.yaml.Limits;
import liege.yaml.TextFile;

/**
 * A table as somebody saved it, less its title and its empty rows.
 *
 * @param headerRow the number of the row that holds the headers
 */
public record Sheet(List<String> headers, int headerRow, List<Row> rows, char separator) {
    private static final String SEPARATORS = ",;\t|";
    private static final Pattern ANNOUNCED = Pattern.compile("(?i)\"?sep=([^\\w\"\r\n])\"?[ \\t,;]*\\R");
    private static final Pattern TOTAL = Pattern.compile("(grand-)?(total|totals|totales|sum|suma|summe)");
    private static final int LOOKED_AT = 200;
    private static final int LARGEST = 32 * Limits.MEGABYTE;
    private static final int WIDEST = 300;
    private static final int MOST_CELLS = 4_000_000;

    /** A row, with the number that a spreadsheet shows beside it. */
    public record Row(int number, List<String> cells) {
        /** Empty past the end of a short row. */
        public String text(int column) {
            return DelimitedText.unguarded(raw(column));
        }

        /** With any apostrophe that marks it as text, so that it does not pass for a number. */
        String raw(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    /** One way to split the text, and how well it works. */
    private record Guess(char separator, int header, int known, int width, int fitting) {}

    /** A file's bytes, unless it is far too large to be one of a module's tables. */
    public static byte[] bytes(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder; name a CSV file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(LARGEST + 1);
            if (bytes.length > LARGEST) {
                throw new IOException(file + " is over the limit of " + LARGEST / Limits.MEGABYTE + " MB");
            }
            return bytes;
        }
    }

    /** Finds the encoding, the separator and the headers. The message of a failure says what to mend. */
    public static Sheet read(byte[] bytes, SheetKind contents) throws IOException {
        String text = TextFile.decode(bytes).text();
        if (text.startsWith("PK\u0003\u0004") || text.indexOf('\0') >= 0) {
            throw new IOException("this is not a text file; in your spreadsheet, choose Save As and then CSV");
        }
        Matcher announced = ANNOUNCED.matcher(text);
        boolean told = announced.lookingAt();
        String body = told ? text.substring(announced.end()) : text;
        String separators = told ? announced.group(1) : SEPARATORS;
        if (body.chars()
                        .filter(c -> c == '\n' || c == '\r' || separators.indexOf(c) >= 0)
                        .count()
                > MOST_CELLS) {
            throw new IOException("it is over the limit of " + MOST_CELLS + " cells, empty ones included");
        }
        Guess guess = best(body, separators, contents);
        List<List<String>> all = DelimitedText.rows(body, guess.separator(), Integer.MAX_VALUE);
        List<String> headers = all.get(guess.header());
        List<Row> rows = IntStream.range(guess.header() + 1, all.size())
                .filter(i -> filled(all.get(i)) > 0 && !all.get(i).equals(headers))
                .mapToObj(i -> new Row(i + 1, all.get(i)))
                .toList();
        if (rows.size() > Limits.PIECES + Limits.SPACES) {
            throw new IOException(
                    "it has " + rows.size() + " rows, and the limit is " + (Limits.PIECES + Limits.SPACES));
        }
        // Spreadsheets save empty columns for as far as somebody once formatted a cell.
        int used = Stream.concat(Stream.of(headers), rows.stream().map(Row::cells))
                .mapToInt(Sheet::reach)
                .max()
                .orElse(0);
        List<String> kept =
                headers.stream().limit(used).map(DelimitedText::unguarded).toList();
        if (kept.size() > WIDEST) {
            throw new IOException("it has " + kept.size() + " columns, and the limit is " + WIDEST);
        }
        return new Sheet(kept, guess.header() + 1, rows, guess.separator());
    }

    private static Guess best(String text, String separators, SheetKind contents) throws IOException {
        List<Guess> guesses = new ArrayList<>();
        IOException failure = new IOException("it is empty");
        for (char separator : separators.toCharArray()) {
            try {
                guess(DelimitedText.rows(text, separator, LOOKED_AT), separator, contents)
                        .ifPresent(guesses::add);
            } catch (IOException e) {
                if (text.lines()
                        .limit(LOOKED_AT)
                        .anyMatch(line -> isHeader(List.of(line.split(Pattern.quote("" + separator), -1)), contents))) {
                    throw e;
                }
                failure = e;
            }
        }
        if (guesses.isEmpty()) {
            throw failure;
        }
        return Collections.max(
                guesses,
                Comparator.comparingInt(Guess::known)
                        .thenComparing(guess -> guess.width() > 1)
                        .thenComparingInt(Guess::fitting));
    }

    /** The headers are the first row that names what it must and is not much narrower than the table, as a title is. */
    private static Optional<Guess> guess(List<List<String>> rows, char separator, SheetKind contents) {
        int widest = rows.stream().mapToInt(Sheet::filled).max().orElse(0);
        IntPredicate names = i -> isHeader(rows.get(i), contents);
        IntPredicate wide = i -> filled(rows.get(i)) * 2 > widest;
        return Stream.of(names.and(wide), names, wide)
                .flatMap(test ->
                        IntStream.range(0, rows.size()).filter(test).limit(1).boxed())
                .findFirst()
                .map(header -> {
                    List<String> headers = rows.get(header);
                    int fitting = (int) rows.stream()
                            .filter(row -> row.size() == headers.size())
                            .count();
                    return new Guess(separator, header, roles(headers, contents).size(), headers.size(), fitting);
                });
    }

    private static boolean isHeader(List<String> row, SheetKind contents) {
        return contents.isNamedBy(roles(row, contents));
    }

    private static List<ColumnRole> roles(List<String> row, SheetKind contents) {
        return contents.roles().stream()
                .filter(role -> row.stream().anyMatch(role::isHeadedBy))
                .toList();
    }

    private static int filled(List<String> row) {
        return (int) row.stream().filter(cell -> !cell.isEmpty()).count();
    }

    static int reach(List<String> row) {
        int reach = row.size();
        while (reach > 0 && row.get(reach - 1).isEmpty()) {
            reach--;
        }
        return reach;
    }

    /** The same without its last row, if that is headed "Total" and adds up a column of the others. */
    Optional<Sheet> withoutTotals() {
        Row last = rows.size() < 3 ? new Row(0, List.of()) : rows.get(rows.size() - 1);
        if (last.cells().stream()
                .filter(cell -> !cell.isEmpty())
                .limit(1)
                .noneMatch(cell -> TOTAL.matcher(Slugs.of(cell)).matches())) {
            return Optional.empty();
        }
        List<Row> others = rows.subList(0, rows.size() - 1);
        NumberFormats numbers = new NumberFormats(this, column -> true);
        IntPredicate addsUp = column -> numbers.number(last, column)
                .filter(total -> total != 0
                        && others.stream()
                                        .filter(row ->
                                                numbers.number(row, column).orElse(0.0) != 0)
                                        .count()
                                > 1)
                .filter(total -> Math.abs(total
                                - others.stream()
                                        .mapToDouble(row ->
                                                numbers.number(row, column).orElse(0.0))
                                        .sum())
                        < 0.01)
                .isPresent();
        return IntStream.range(0, headers.size()).anyMatch(addsUp)
                ? Optional.of(new Sheet(headers, headerRow, others, separator))
                : Optional.empty();
    }

    /** How many of the headers are those of such a table; none if they do not say what a row is. */
    public int likeness(SheetKind contents) {
        return isHeader(headers, contents) ? roles(headers, contents).size() : 0;
    }

    /** A column as a spreadsheet letters it, with its header: {@code C (x)}. */
    public String label(int column) {
        StringBuilder letters = new StringBuilder();
        for (int left = column; left >= 0; left = left / 26 - 1) {
            letters.insert(0, (char) ('A' + left % 26));
        }
        boolean headed = column < headers.size() && !headers.get(column).isEmpty();
        return headed ? letters + " (" + headers.get(column).replace('\n', ' ') + ")" : letters.toString();
    }
}
