package liege.sheet;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import liege.yaml.Limits;

/** Gathers the cells of a workbook's tabs within the limits, each as the text that a CSV file would have for it. */
final class CellCollector {
    /** Stands for a formula that no spreadsheet has worked out yet. */
    static final String NO_VALUE = "#UNCALCULATED!";

    private static final int MOST_TABS = 1_000;
    private static final MathContext KEPT_DIGITS = new MathContext(15);

    private record Merge(int row, int column, int rows, int columns) {}

    private final List<Workbook.Tab> tabs = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();
    private final List<Merge> merges = new ArrayList<>();
    private boolean formulas;
    private long cells;
    private long letters;

    static IOException tooManyCells() {
        return new IOException("it is over the limit of " + Workbook.MOST_CELLS + " cells, empty ones included");
    }

    static IOException tooMuchText() {
        return new IOException("it is over the limit of " + Workbook.LARGEST / Limits.MEGABYTE + " MB of text");
    }

    /** A cell that holds a text, which must not pass for a formula's error or lose an apostrophe. */
    static String text(String typed) {
        String cell = DelimitedText.tidy(typed);
        return DelimitedText.isError(cell) || !DelimitedText.unguarded(cell).equals(cell) ? "'" + cell : cell;
    }

    /** A number as a spreadsheet shows it, without the error of its binary form. */
    static String number(double value) {
        return value == (int) value
                ? Integer.toString((int) value)
                : new BigDecimal(value, KEPT_DIGITS).stripTrailingZeros().toPlainString();
    }

    /** Rows and columns count from 0. */
    void put(int row, int column, String cell) throws IOException {
        if (cell.isEmpty()) {
            return;
        }
        letters += cell.length();
        if (letters > Workbook.LARGEST) {
            throw tooMuchText();
        }
        spend(Math.max(0, row + 1L - rows.size()));
        rows.addAll(Collections.nCopies(Math.max(0, row + 1 - rows.size()), List.of()));
        if (rows.get(row).isEmpty()) {
            rows.set(row, new ArrayList<>());
        }
        List<String> line = rows.get(row);
        spend(Math.max(0, column + 1L - line.size()));
        while (line.size() <= column) {
            line.add("");
        }
        line.set(column, cell);
    }

    void merge(int row, int column, int down, int across) throws IOException {
        spend(1);
        merges.add(new Merge(row, column, down, across));
    }

    void noteFormula() {
        formulas = true;
    }

    void endTab(String name) throws IOException {
        if (tabs.size() == MOST_TABS) {
            throw new IOException("it is over the limit of " + MOST_TABS + " tabs");
        }
        int[] filled = rows.stream().mapToInt(Sheet::filled).toArray();
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        int left = rows.stream()
                .filter(row -> !row.isEmpty())
                .mapToInt(Sheet::start)
                .min()
                .orElse(0);
        List<Integer> banners = new ArrayList<>();
        for (Merge merge : merges) {
            List<String> first = merge.row() < filled.length ? rows.get(merge.row()) : List.of();
            String cell = merge.column() < first.size() ? first.get(merge.column()) : "";
            if (!cell.isEmpty() && merge.columns() > 1 && merge.column() == left && filled[merge.row()] == 1) {
                banners.add(merge.row() + 1);
                rows.set(merge.row(), List.of());
            } else if (!cell.isEmpty()) {
                spread(merge, cell, filled, width);
            }
        }
        Collections.sort(banners);
        tabs.add(new CellTab(name, List.copyOf(rows), banners, formulas));
        rows.clear();
        merges.clear();
        formulas = false;
    }

    /** A row that has nothing of its own stays empty. */
    private void spread(Merge merge, String cell, int[] filled, int width) throws IOException {
        int bottom = (int) Math.min(filled.length, (long) merge.row() + merge.rows());
        int right = (int) Math.min(width, (long) merge.column() + merge.columns());
        spend(Math.max(1L, bottom - merge.row()) * Math.max(1, right - merge.column()));
        for (int row = merge.row(); row < bottom; row++) {
            for (int column = merge.column(); column < right && filled[row] > 0; column++) {
                put(row, column, cell);
            }
        }
    }

    private void spend(long more) throws IOException {
        cells += more;
        if (cells > Workbook.MOST_CELLS) {
            throw tooManyCells();
        }
    }

    List<Workbook.Tab> tabs() {
        return List.copyOf(tabs);
    }
}
