package liege.sheet;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;

/** Reads the values that Excel last worked out. Formulas, macros and links are never run or followed. */
final class XlsxReader {
    /** How the format writes a character that XML cannot hold. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\\\.|\\[[^]\\[]{2,}]|(?i:general)");
    private static final Pattern ADDRESS = Pattern.compile("([A-Z]{1,3}\\d{1,7})?");

    /** The library looks through all of them for each cell. */
    private static final int MOST_ARRAY_FORMULAS = 500;

    /** In places that a row leaves empty. */
    private static final int WORK_OF_A_CELL = 64;

    private static final int MOST_COLUMNS = 16_384;

    private final ZipFile zip;
    private final CellCollector cells;
    private final Map<String, String> formats = new HashMap<>();
    private long work;
    private long letters;
    private LocalDate firstDay = LocalDate.of(1899, 12, 30);

    XlsxReader(ZipFile zip, CellCollector cells) {
        this.zip = zip;
        this.cells = cells;
    }

    void read(Path file) throws IOException, XMLStreamException {
        if (zip.stream()
                .anyMatch(part -> !part.getName().contains("worksheets/") && part.getSize() > Workbook.LARGEST)) {
            throw CellCollector.tooMuchText();
        }
        Map<String, String> parts = parts();
        boolean styled = zip.getEntry("xl/styles.xml") != null;
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), new ReadingOptions(styled, true))) {
            firstDay = book.isDate1904() ? LocalDate.of(1904, 1, 1) : firstDay;
            for (org.dhatim.fastexcel.reader.Sheet tab : book.getSheets().toList()) {
                // Taken out, so that no part is read twice.
                Set<String> uncalculated = survey(Objects.requireNonNull(parts.remove(tab.getId())));
                try (Stream<Row> rows = tab.openStream()) {
                    for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
                        take(each.next(), uncalculated);
                    }
                }
                cells.endTab(tab.getName());
            }
        }
    }

    /** Where each tab is in the zip, by its id. */
    private Map<String, String> parts() throws IOException, XMLStreamException {
        Map<String, String> ids = new HashMap<>();
        XMLStreamReader xml = WorkbookXml.open(zip, "xl/_rels/workbook.xml.rels");
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                String target = WorkbookXml.attribute(xml, "Target");
                ids.put(
                        target.startsWith("/") ? target.substring(1) : "xl/" + target,
                        WorkbookXml.attribute(xml, "Id"));
            }
        }
        Map<String, String> parts = new HashMap<>();
        ids.forEach((part, id) -> parts.put(id, part));
        return parts;
    }

    /**
     * Finds what the library does not tell: merged ranges, and formulas without a value, whose addresses it gives. It also
     * refuses what the library would take too long over.
     */
    private Set<String> survey(String part) throws IOException, XMLStreamException {
        Set<String> uncalculated = new HashSet<>();
        XMLStreamReader xml = WorkbookXml.open(zip, part);
        String address = "";
        boolean text = false;
        int arrays = 0;
        int widest = WORK_OF_A_CELL;
        while (xml.hasNext()) {
            int event = xml.next();
            letters += event == XMLStreamConstants.CHARACTERS ? xml.getTextLength() : 0;
            if (letters > Workbook.LARGEST) {
                throw CellCollector.tooMuchText();
            }
            switch (event == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "") {
                case "row" -> spend(widest);
                case "c" -> {
                    spend(WORK_OF_A_CELL);
                    address = WorkbookXml.attribute(xml, "r");
                    text = WorkbookXml.attribute(xml, "t").endsWith("tr");
                    if (!ADDRESS.matcher(address).matches()) {
                        throw new XMLStreamException("no cell is called " + address);
                    }
                    // The library makes each row as long as the longest so far.
                    widest = address.length() > 3 && address.charAt(2) >= 'A' ? MOST_COLUMNS : widest;
                }
                case "f" -> {
                    cells.noteFormula();
                    if (WorkbookXml.attribute(xml, "t").equals("array") && ++arrays > MOST_ARRAY_FORMULAS) {
                        throw new IOException("a tab is over the limit of " + MOST_ARRAY_FORMULAS + " array formulas");
                    } else if (!text) {
                        uncalculated.add(address);
                    }
                }
                case "v" -> {
                    if (uncalculated.contains(address) && !xml.getElementText().isEmpty()) {
                        uncalculated.remove(address);
                    }
                }
                case "mergeCell" -> {
                    CellRangeAddress range = CellRangeAddress.valueOf(WorkbookXml.attribute(xml, "ref"));
                    cells.merge(
                            range.getFirstRow(),
                            range.getFirstColumn(),
                            range.getLastRow() - range.getFirstRow() + 1,
                            range.getLastColumn() - range.getFirstColumn() + 1);
                }
                default -> {}
            }
        }
        return uncalculated;
    }

    private void spend(int more) throws IOException {
        work += more;
        if (work > (long) WORK_OF_A_CELL * Workbook.MOST_CELLS) {
            throw CellCollector.tooManyCells();
        }
    }

    private void take(Row row, Set<String> uncalculated) throws IOException {
        for (Cell cell : row) {
            if (cell != null) {
                CellAddress at = cell.getAddress();
                boolean lacking = !uncalculated.isEmpty() && uncalculated.contains(at.toString());
                cells.put(at.getRow(), at.getColumn(), lacking ? CellCollector.NO_VALUE : text(cell));
            }
        }
    }

    private String text(Cell cell) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return number(cell, number.doubleValue());
        } else if (value instanceof String text && cell.getType() == CellType.STRING) {
            return CellCollector.text(ESCAPE.matcher(text)
                    .replaceAll(
                            code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16)))));
        }
        return DelimitedText.tidy(Objects.toString(value, ""));
    }

    /** A format matters only where it makes a date, a time, a percentage or leading zeros of the number. */
    private String number(Cell cell, double value) {
        String format = formats.computeIfAbsent(
                Objects.toString(cell.getDataFormatString(), ""),
                written -> LITERALS.matcher(written).replaceAll("").toLowerCase(Locale.ROOT));
        String plain = CellCollector.number(value);
        if (format.contains("%")) {
            return CellCollector.number(value * 100) + "%";
        } else if (format.contains("h") && !format.contains("d")) {
            long minutes = Math.round(value * 24 * 60);
            return String.format(Locale.ROOT, "%d:%02d", minutes / 60, minutes % 60);
        } else if ((format.contains("d") || format.contains("y")) && value >= 0 && value < 3_000_000) {
            return firstDay.plusDays((long) value).toString();
        }
        boolean padded = format.startsWith("00") && format.matches("0{2,30}") && plain.matches("\\d+");
        return padded ? "0".repeat(Math.max(0, format.length() - plain.length())) + plain : plain;
    }
}
