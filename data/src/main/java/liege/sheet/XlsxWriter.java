package liege.sheet;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Worksheet;

/** Writes tabs as an Excel workbook. */
final class XlsxWriter {
    private static final int LONGEST_CELL = 32_767;
    private static final Pattern UNWRITABLE =
            Pattern.compile("_(?=x\\p{XDigit}{4}_)|[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]");

    private XlsxWriter() {}

    static void write(List<ExportedTab> tabs, OutputStream out) throws IOException {
        var book = new org.dhatim.fastexcel.Workbook(out, "Liege", null);
        for (ExportedTab tab : tabs) {
            Worksheet sheet = book.newWorksheet(tab.name());
            sheet.freezePane(0, 1);
            for (int column = 0; column < tab.columns(); column++) {
                sheet.width(column, tab.width(column));
                if (!tab.numeric().contains(column)) {
                    // Or Excel would make a date of 2-4 and drop the zero of 0101, as soon as somebody types them.
                    sheet.style(column).format("@").set();
                    sheet.range(0, column, tab.rows().size() - 1, column)
                            .style()
                            .format("@")
                            .set();
                }
            }
            sheet.range(0, 0, 0, tab.columns() - 1).style().bold().set();
            for (int row = 0; row < tab.rows().size(); row++) {
                cells(tab, row, sheet);
            }
        }
        book.finish();
    }

    private static void cells(ExportedTab tab, int row, Worksheet sheet) throws IOException {
        List<String> cells = tab.rows().get(row);
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (cell.length() > LONGEST_CELL) {
                throw new IOException("row " + (row + 1) + " of " + tab.name()
                        + " has a text that is over Excel's limit of " + LONGEST_CELL + " characters; export to .ods");
            } else if (tab.isNumber(row, column)) {
                sheet.value(row, column, new BigDecimal(cell));
            } else if (!cell.isEmpty()) {
                sheet.value(
                        row,
                        column,
                        UNWRITABLE
                                .matcher(cell)
                                .replaceAll(found -> "_x"
                                        + HexFormat.of()
                                                .withUpperCase()
                                                .toHexDigits(found.group().charAt(0)) + "_"));
            }
        }
    }
}
