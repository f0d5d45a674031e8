package liege.sheet;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a sheet's numbers, whichever way its maker's country writes them. "1,234" can be read two ways: the column's other
 * numbers decide, then the other columns', then the separator.
 */
final class NumberFormats {
    private static final String GAP = "[\\h'’]";
    private static final Pattern WITH_POINT = form("\\.", ",");
    private static final Pattern WITH_COMMA = form(",", "\\.");

    private final Sheet sheet;
    private final boolean[] numeric;
    private final boolean[] comma;
    private final Map<Integer, String> doubts = new TreeMap<>();

    /** Reads the columns that the test lets through. The others are ids and names, which only look like numbers. */
    NumberFormats(Sheet sheet, IntPredicate considered) {
        this.sheet = sheet;
        int width = sheet.headers().size();
        numeric = new boolean[width];
        comma = new boolean[width];
        int[] leanings = new int[width];
        for (int column = 0; column < width; column++) {
            int at = column;
            numeric[at] =
                    considered.test(at) && cells(at).allMatch(cell -> is(WITH_POINT, cell) || is(WITH_COMMA, cell));
            leanings[at] = considered.test(at)
                    ? cells(at).mapToInt(NumberFormats::leaning).sum()
                    : 0;
        }
        int overall = IntStream.range(0, width)
                .filter(column -> numeric[column])
                .map(column -> leanings[column])
                .sum();
        for (int column = 0; column < width; column++) {
            int leaning = leanings[column] != 0 ? leanings[column] : overall;
            comma[column] = leaning > 0;
            if (leaning == 0 && considered.test(column)) {
                guess(column);
            }
        }
    }

    private static Pattern form(String decimal, String thousands) {
        return Pattern.compile("[-+−]?(?:(?:\\d{1,30}|[1-9]\\d{0,2}(?:(?:" + thousands + "|" + GAP + ")\\d{3}){1,9})(?:"
                + decimal + "\\d{1,30})?|" + decimal + "\\d{1,30})(?:[eE][-+]\\d\\d)?");
    }

    /** Chinese and Japanese keyboards type digits at full width. */
    private static String narrow(String cell) {
        return !isDigits(cell) && cell.chars().anyMatch(c -> c >= 0xff01)
                ? Normalizer.normalize(cell, Normalizer.Form.NFKC)
                : cell;
    }

    private static boolean is(Pattern form, String cell) {
        return isDigits(cell)
                || (!cell.isEmpty()
                        && !Character.isLetter(cell.charAt(0))
                        && form.matcher(cell).matches());
    }

    /** Nearly all numbers are such, and need no pattern. */
    static boolean isDigits(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) < '0' || cell.charAt(i) > '9') {
                return false;
            }
        }
        return !cell.isEmpty() && cell.length() <= 30;
    }

    /** One for a number that only a decimal comma explains, and minus one for the reverse. */
    private static int leaning(String cell) {
        return Boolean.compare(is(WITH_COMMA, cell), is(WITH_POINT, cell));
    }

    private Stream<String> cells(int column) {
        return sheet.rows().stream().map(row -> narrow(row.raw(column))).filter(cell -> !cell.isEmpty());
    }

    private void guess(int column) {
        Optional<Sheet.Row> doubtful = sheet.rows().stream()
                .filter(row -> !isDigits(row.raw(column)) && is(WITH_POINT, row.raw(column)))
                .filter(row -> row.raw(column).contains(",")
                        || (sheet.separator() == ';'
                                && is(WITH_COMMA, row.raw(column))
                                && row.raw(column).contains(".")))
                .findFirst();
        doubtful.ifPresent(row -> {
            // Spreadsheets save with semicolons where the comma is taken for decimals.
            comma[column] = sheet.separator() == ';';
            if (numeric[column]) {
                doubts.put(
                        column,
                        "Row " + row.number() + ", column " + sheet.label(column) + ": \"" + row.raw(column)
                                + "\" can be read two ways, and was read as "
                                + plain(row, column).orElseThrow()
                                + ". If that is wrong, save the column without thousands separators and with decimal points.");
            }
        });
    }

    /** A notice for each column in which a guess was needed. */
    Map<Integer, String> doubts() {
        return doubts;
    }

    /** The cell's number with a decimal point and no separators, its digits as typed. */
    Optional<String> plain(Sheet.Row row, int column) {
        String cell = narrow(row.raw(column));
        if (isDigits(cell)) {
            return Optional.of(cell);
        }
        // A workbook's own numbers come with a point, whatever its texts have.
        boolean leans = comma[column] && (sheet.separator() != Sheet.NO_SEPARATOR || cell.contains(","));
        boolean withComma = is(WITH_COMMA, cell) && (leans || !is(WITH_POINT, cell));
        if (!withComma && !is(WITH_POINT, cell)) {
            return Optional.empty();
        }
        StringBuilder plain = new StringBuilder();
        for (char c : cell.replace('−', '-').toCharArray()) {
            if (c == (withComma ? ',' : '.')) {
                plain.append('.');
            } else if (Character.isLetterOrDigit(c) || c == '-' || c == '+') {
                plain.append(c);
            }
        }
        return Optional.of(plain.toString());
    }

    Optional<Double> number(Sheet.Row row, int column) {
        return plain(row, column).map(text -> Double.parseDouble(text) + 0.0);
    }

    Optional<Integer> whole(Sheet.Row row, int column) {
        return number(row, column).filter(number -> number == number.intValue()).map(Double::intValue);
    }

    static String text(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
