package liege.sheet;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import liege.yaml.Limits;
import liege.yaml.TextFile;
import liege.yaml.Zips;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/**
 * A spreadsheet's file, read. A CSV file is a workbook of one tab.
 *
 * @param guessed the encoding that was taken for a text that is not Unicode
 */
public record Workbook(List<Tab> tabs, @Nullable Charset guessed) {
    /** The headers and rows of one tab depend on what it is read as. */
    public sealed interface Tab permits TextTab, CellTab {
        /** Empty for a CSV file. */
        String name();

        /** The message of a failure says what to mend. */
        Sheet sheet(SheetKind contents) throws IOException;

        default boolean isEmpty() {
            return this instanceof CellTab cells && cells.rows().isEmpty();
        }

        /** Every row from the first, empty ones included. */
        List<List<String>> rows() throws IOException;
    }

    static final int MOST_CELLS = 4_000_000;
    static final int LARGEST = 32 * Limits.MEGABYTE;
    private static final int UNPACKED = 128 * Limits.MEGABYTE;
    private static final String ENCRYPTED = "it is locked with a password; save a copy without one";

    /** Goes by what the file holds, and not by its name. The encoding is for a text, and is guessed if null. */
    public static Workbook read(Path file, @Nullable Charset encoding) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder; name a spreadsheet's file");
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(LARGEST + 1);
        }
        if (bytes.length > LARGEST) {
            throw new IOException(file + " is over the limit of " + LARGEST / Limits.MEGABYTE + " MB");
        }
        try {
            if (ReadableWorkbook.isOLE2Header(Arrays.copyOf(bytes, 8))) {
                throw new IOException(
                        new String(bytes, StandardCharsets.UTF_16LE).contains("EncryptedPackage")
                                ? ENCRYPTED
                                : "it is in Excel's old format; choose Save As and then .xlsx");
            }
            return ReadableWorkbook.isOOXMLZipHeader(Arrays.copyOf(bytes, 4))
                    ? new Workbook(zipped(file), null)
                    : ofText(bytes, encoding);
        } catch (IOException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    static Workbook ofText(byte[] bytes, @Nullable Charset encoding) throws IOException {
        TextFile text = encoding == null ? TextFile.decodeAnyCodePage(bytes) : TextFile.decode(bytes, encoding);
        if (text.text().indexOf('\0') >= 0) {
            throw new IOException("this is not a spreadsheet; choose Save As and then .xlsx, .ods or CSV");
        }
        boolean sure = encoding != null || text.charset().name().startsWith("UTF");
        return new Workbook(List.of(TextTab.of(text.text())), sure ? null : text.charset());
    }

    private static List<Tab> zipped(Path file) throws IOException {
        try (ZipFile zip = Zips.open(file)) {
            Map<String, ZipEntry> parts = Zips.files(zip, UNPACKED);
            for (ZipEntry part : zip.stream().toList()) {
                requireStatedSize(zip, part);
            }
            ZipEntry manifest = parts.get("META-INF/manifest.xml");
            if (manifest != null
                    && manifest.getSize() < LARGEST
                    && new String(Zips.read(zip, manifest), StandardCharsets.UTF_8).contains("encryption-data")) {
                throw new IOException(ENCRYPTED);
            }
            CellCollector cells = new CellCollector();
            if (parts.containsKey(OdsReader.CONTENT)) {
                new OdsReader(cells).read(zip);
            } else if (parts.containsKey("xl/workbook.xml")) {
                new XlsxReader(zip, cells).read(file);
            }
            if (cells.tabs().isEmpty()) {
                throw new IOException("this is not a spreadsheet; choose Save As and then .xlsx, .ods or CSV");
            }
            return cells.tabs();
        } catch (ZipException | EOFException | XMLStreamException | RuntimeException e) {
            // The reader of .xlsx tells of damage by whichever unchecked exception it meets.
            boolean limit =
                    e instanceof ZipException && String.valueOf(e.getMessage()).contains("limit");
            throw new IOException(
                    limit ? "it " + e.getMessage() : "it is damaged; open it in your spreadsheet and save it again", e);
        }
    }

    /** The limit is on the sizes that the zip states, and the reader of .xlsx would unpack more than those. */
    private static void requireStatedSize(ZipFile zip, ZipEntry part) throws IOException {
        try (InputStream in = zip.getInputStream(part)) {
            in.skipNBytes(part.getSize());
            if (in.read() >= 0) {
                throw new ZipException(part + " is longer than it says");
            }
        }
    }

    /** Whether it has tabs of its own, which a CSV file has not. */
    public boolean hasTabs() {
        return tabs.get(0) instanceof CellTab;
    }

    /** The tab of that name, in any letter case. */
    public Optional<Tab> tab(String name) {
        return Stream.concat(
                        tabs.stream().filter(tab -> tab.name().equals(name)),
                        tabs.stream().filter(tab -> Slugs.of(tab.name()).equals(Slugs.of(name))))
                .findFirst();
    }
}
