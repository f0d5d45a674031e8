package liege.sheet;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import liege.yaml.Limits;

/**
 * Reads the values that an OpenDocument spreadsheet last worked out. It streams the XML, since the one small library for the
 * format takes time that grows with the square of the rows.
 */
final class OdsReader {
    static final String CONTENT = "content.xml";
    private static final String OFFICE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0";

    private static final Pattern PADDED = Pattern.compile("0\\d+");

    private final CellCollector cells;
    private int row;
    private int column;
    private int repeats;

    OdsReader(CellCollector cells) {
        this.cells = cells;
    }

    void read(ZipFile zip) throws IOException, XMLStreamException {
        XMLStreamReader xml = WorkbookXml.open(zip, CONTENT);
        String name = "";
        boolean spreadsheet = false;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT
                    && spreadsheet
                    && xml.getLocalName().equals("table")) {
                cells.endTab(name);
            }
            switch (event == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "") {
                case "spreadsheet" -> spreadsheet = true;
                case "table" -> {
                    name = WorkbookXml.attribute(xml, "name");
                    row = 0;
                    repeats = 0;
                }
                case "table-row" -> {
                    row = Math.addExact(row, repeats);
                    repeats = count(xml, "number-rows-repeated");
                    column = 0;
                }
                case "table-cell", "covered-table-cell" -> cell(xml);
                case "tracked-changes", "dde-links", "shapes" -> text(xml);
                default -> {}
            }
        }
    }

    private static int count(XMLStreamReader xml, String attribute) {
        String written = WorkbookXml.attribute(xml, attribute);
        return written.isEmpty() ? 1 : Math.max(1, Integer.parseInt(written));
    }

    private void cell(XMLStreamReader xml) throws IOException, XMLStreamException {
        int copies = count(xml, "number-columns-repeated");
        int down = count(xml, "number-rows-spanned");
        int across = count(xml, "number-columns-spanned");
        if (down > 1 || across > 1) {
            cells.merge(row, column, down, across);
        }
        boolean covered = xml.getLocalName().startsWith("covered");
        String value = value(xml);
        for (int r = 0; r < repeats && !value.isEmpty() && !covered; r++) {
            for (int c = 0; c < copies; c++) {
                cells.put(row + r, column + c, value);
            }
        }
        column = Math.addExact(column, copies);
    }

    private String value(XMLStreamReader xml) throws IOException, XMLStreamException {
        String type = Objects.toString(xml.getAttributeValue(OFFICE, "value-type"), "");
        String value = Objects.toString(xml.getAttributeValue(OFFICE, "value"), "");
        String flag = WorkbookXml.attribute(xml, "boolean-value");
        String date = WorkbookXml.attribute(xml, "date-value");
        boolean formula = !WorkbookXml.attribute(xml, "formula").isEmpty();
        // LibreOffice gives a formula whose result is the empty text no type, and one paragraph.
        Optional<String> paragraphs = text(xml);
        String shown = DelimitedText.tidy(paragraphs.orElse(""));
        if (formula) {
            cells.noteFormula();
            if (DelimitedText.isError(shown) || (type.isEmpty() && paragraphs.isEmpty())) {
                return shown.isEmpty() ? CellCollector.NO_VALUE : shown;
            }
        }
        return switch (type) {
            case "float", "currency" ->
                PADDED.matcher(shown).matches() && value.equals(shown.replaceFirst("^0+(?=.)", ""))
                        ? shown
                        : CellCollector.number(Double.parseDouble(value));
            case "percentage" -> CellCollector.number(Double.parseDouble(value) * 100) + "%";
            case "boolean" -> flag;
            case "date" -> date.replaceFirst("T.*", "");
            default -> CellCollector.text(shown);
        };
    }

    /** Reads to the end of the element, and gives its own paragraphs, without those of comments and drawings. */
    private static Optional<String> text(XMLStreamReader xml) throws IOException, XMLStreamException {
        StringBuilder text = new StringBuilder();
        boolean any = false;
        boolean inside = false;
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                inside &= --depth > 1;
            } else if (event != XMLStreamConstants.START_ELEMENT) {
                text.append(inside && xml.isCharacters() ? xml.getText() : "");
            } else if (++depth == 2 && xml.getLocalName().equals("p")) {
                text.append(any ? "\n" : "");
                any = true;
                inside = true;
            } else if (inside) {
                text.append(
                        switch (xml.getLocalName()) {
                            case "s" -> " ".repeat(Math.min(count(xml, "c"), Limits.LINE));
                            case "tab" -> "\t";
                            case "line-break" -> "\n";
                            default -> "";
                        });
            }
            if (text.length() > Limits.LINE) {
                throw new IOException("a cell is over the limit of " + Limits.LINE + " characters");
            }
        }
        return any ? Optional.of(text.toString()) : Optional.empty();
    }
}
