package liege.sheet;

import java.io.IOException;
import java.util.List;

/**
 * A tab of a workbook. Each cell of a merged range has the range's value.
 *
 * @param banners the numbers of the rows that were one heading across the table, and are empty here
 * @param hasFormulas whether any value was worked out by the spreadsheet
 */
record CellTab(String name, List<List<String>> rows, List<Integer> banners, boolean hasFormulas)
        implements Workbook.Tab {
    @Override
    public Sheet sheet(SheetKind contents) throws IOException {
        Sheet sheet = new SheetHeadings(contents, Sheet.NO_SEPARATOR).sheet(rows);
        List<Integer> within =
                banners.stream().filter(row -> row > sheet.headerRow()).toList();
        return within.isEmpty()
                ? sheet
                : sheet.keeping(
                        sheet.rows(),
                        "These rows are headings, and were left out: " + ImportFindings.some(within) + ".");
    }
}
