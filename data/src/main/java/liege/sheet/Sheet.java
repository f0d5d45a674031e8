package liege.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A table as somebody saved it, less its title, its empty rows, its totals and its notes.
 *
 * @param headerRow the number of the row that holds the headers
 * @param notices sentences about the rows that were left out
 */
public record Sheet(List<String> headers, int headerRow, List<Row> rows, char separator, List<String> notices) {
    /** The separator of a workbook's tab. */
    static final char NO_SEPARATOR = '\0';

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

    /** With only some of its rows, and a sentence that says why. */
    Sheet keeping(List<Row> kept, String notice) {
        return new Sheet(
                headers,
                headerRow,
                kept,
                separator,
                Stream.concat(notices.stream(), Stream.of(notice)).toList());
    }

    /** The same under other headers. */
    Sheet headed(List<String> others) {
        return new Sheet(others, headerRow, rows, separator, notices);
    }

    /** The column with that header, in any letter case. */
    public Optional<Integer> column(String header) {
        return Stream.of(
                        headers.indexOf(header),
                        headers.stream().map(Slugs::of).toList().indexOf(Slugs.of(header)))
                .filter(i -> i >= 0)
                .findFirst();
    }

    /** The cells of a column that are not empty. */
    Stream<String> texts(int column) {
        return rows.stream().map(row -> row.text(column)).filter(text -> !text.isEmpty());
    }

    static int filled(List<String> row) {
        return (int) row.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** How many empty cells a row starts with. */
    static int start(List<String> row) {
        return (int) row.stream().takeWhile(String::isEmpty).count();
    }

    static int reach(List<String> row) {
        int reach = row.size();
        while (reach > 0 && row.get(reach - 1).isEmpty()) {
            reach--;
        }
        return reach;
    }

    /** How many of the headers are those of such a table; none if they do not say what a row is. */
    public int likeness(SheetKind contents) {
        List<ColumnRole> roles = contents.rolesOf(headers);
        return contents.isNamedBy(roles) ? roles.size() : 0;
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
