package liege.sheet;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import liege.yaml.Zips;
import org.apache.commons.text.StringEscapeUtils;

/** Writes tabs as an OpenDocument spreadsheet. */
final class OdsWriter {
    private static final String TYPE = "application/vnd.oasis.opendocument.spreadsheet";
    private static final String MANIFEST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">
            <manifest:file-entry manifest:full-path="/" manifest:media-type="application/vnd.oasis.opendocument.spreadsheet"/>
            <manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
            </manifest:manifest>
            """;

    /** A text style keeps a spreadsheet from making a date of 2-4, or dropping the zero of 0101, when somebody types it. */
    private static final String START = """
            <?xml version="1.0" encoding="UTF-8"?>
            <office:document-content office:version="1.2"
              xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
              xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
              xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
              xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
              xmlns:number="urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0"
              xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0">
            <office:automatic-styles>
            <number:text-style style:name="typed"><number:text-content/></number:text-style>
            <style:style style:name="text" style:family="table-cell" style:data-style-name="typed"/>
            <style:style style:name="head" style:family="table-cell"><style:text-properties fo:font-weight="bold"/></style:style>
            """;

    private static final Pattern SPACES = Pattern.compile("(?<=^| ) ");

    private OdsWriter() {}

    static void write(List<ExportedTab> tabs, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        Zips.store(zip, "mimetype", TYPE.getBytes(StandardCharsets.UTF_8));
        Zips.store(zip, "META-INF/manifest.xml", MANIFEST.getBytes(StandardCharsets.UTF_8));
        zip.putNextEntry(new ZipEntry(OdsReader.CONTENT));
        Writer xml = new BufferedWriter(new OutputStreamWriter(zip, StandardCharsets.UTF_8));
        xml.write(START);
        for (int width : tabs.stream()
                .flatMapToInt(tab -> IntStream.range(0, tab.columns()).map(tab::width))
                .distinct()
                .toArray()) {
            xml.write("<style:style style:name=\"w" + width + "\" style:family=\"table-column\">"
                    + "<style:table-column-properties style:column-width=\"" + 2 * width + "mm\"/></style:style>");
        }
        xml.write("</office:automatic-styles><office:body><office:spreadsheet>");
        for (ExportedTab tab : tabs) {
            xml.write("<table:table table:name=\"" + StringEscapeUtils.escapeXml10(tab.name()) + "\">");
            for (int column = 0; column < tab.columns(); column++) {
                xml.write("<table:table-column table:style-name=\"w" + tab.width(column) + "\""
                        + (tab.numeric().contains(column) ? "" : " table:default-cell-style-name=\"text\"") + "/>");
            }
            for (int row = 0; row < tab.rows().size(); row++) {
                xml.write("<table:table-row>");
                for (int column = 0; column < tab.rows().get(row).size(); column++) {
                    xml.write(cell(tab, row, column));
                }
                xml.write("</table:table-row>");
            }
            xml.write("</table:table>");
        }
        xml.write("</office:spreadsheet></office:body></office:document-content>");
        xml.flush();
        zip.finish();
    }

    private static String cell(ExportedTab tab, int row, int column) {
        String cell = tab.rows().get(row).get(column);
        if (cell.isEmpty()) {
            return "<table:table-cell/>";
        }
        String type = tab.isNumber(row, column) ? "\"float\" office:value=\"" + cell + "\"" : "\"string\"";
        return cell.lines()
                .map(line -> SPACES.matcher(StringEscapeUtils.escapeXml10(line)).replaceAll("<text:s/>"))
                .map(line -> "<text:p>" + line.replace("\t", "<text:tab/>") + "</text:p>")
                .collect(Collectors.joining(
                        "",
                        "<table:table-cell" + (row == 0 ? " table:style-name=\"head\"" : "") + " office:value-type="
                                + type + ">",
                        "</table:table-cell>"));
    }
}
