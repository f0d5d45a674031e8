package liege.sheet;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A table to write.
 *
 * @param rows the headers first
 * @param numeric the columns of numbers. Every other cell is text, however much it looks like a number or a formula
 */
public record ExportedTab(String name, List<List<String>> rows, Set<Integer> numeric) {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,9})(\\.\\d{1,6})?");
    private static final int SAMPLED = 200;

    boolean isNumber(int row, int column) {
        return row > 0
                && numeric.contains(column)
                && NUMBER.matcher(rows.get(row).get(column)).matches();
    }

    int columns() {
        return rows.stream().mapToInt(List::size).max().orElse(0);
    }

    /** In characters. */
    int width(int column) {
        int longest = rows.stream()
                .limit(SAMPLED)
                .mapToInt(row -> column < row.size() ? row.get(column).length() : 0)
                .max()
                .orElse(0);
        return Math.min(50, Math.max(6, longest) + 2);
    }
}
