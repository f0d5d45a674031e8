package liege.engine;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** The zip that a save is. Its first entry is always {@link #HEADER}, by which a save is told from other files. */
final class SaveZip {
    static final String HEADER = "game.json";

    private static final int MOST_BYTES = 128 << 20;
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_ALONE = 16 << 20;

    /** Where a zip names its first entry, and the size of the record that ends a whole one. */
    private static final int FIRST_NAME = 30;

    private static final int END_RECORD = 22;

    private SaveZip() {}

    static byte[] pack(Map<String, byte[]> entries) throws IOException {
        if (entries.size() > MOST_ENTRIES
                || entries.values().stream().mapToLong(bytes -> bytes.length).sum() > MOST_BYTES) {
            throw new IOException("this game is too large to save");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, StandardCharsets.UTF_8)) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(each.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Whether a file starts as a save does, or holds a save's header after being zipped anew. */
    static boolean isSave(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            if (new String(in.readNBytes(FIRST_NAME + HEADER.length()), StandardCharsets.ISO_8859_1)
                    .matches("(?s)PK.{28}game\\.json")) {
                return true;
            }
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry(HEADER) != null;
        } catch (ZipException e) {
            return false;
        }
    }

    static Optional<byte[]> entry(Path file, String name) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry entry = zip.getEntry(name);
            byte[] content = entry == null ? null : zip.getInputStream(entry).readNBytes(MOST_ALONE + 1);
            if (content != null && content.length > MOST_ALONE) {
                throw new ZipException("its " + name + " is too large");
            }
            return Optional.ofNullable(content);
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new IOException(
                    file + " is damaged: " + Objects.requireNonNullElse(e.getMessage(), "part of it is missing"), e);
        }
    }

    static Map<String, byte[]> unpack(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + (Files.exists(file) ? " is a folder, not a saved game" : " does not exist"));
        } else if (!Files.isReadable(file)) {
            throw new IOException(file + " cannot be read: permission is denied");
        } else if (Files.size(file) > MOST_BYTES) {
            throw new IOException(file + " is too large to be a saved game");
        } else if (!isSave(file)) {
            boolean cut = Files.size(file) < FIRST_NAME + HEADER.length();
            throw new IOException(file + (cut ? " is cut short, or is not a saved game" : " is not a saved game"));
        }
        byte[] bytes = Files.readAllBytes(file);
        int tail = Math.min(bytes.length, END_RECORD + 0xffff);
        int end = new String(bytes, bytes.length - tail, tail, StandardCharsets.ISO_8859_1).lastIndexOf("PK\5\6");
        if (end < 0 || end + END_RECORD > tail) {
            throw new IOException(file + " is cut short; it may not have been copied whole");
        }
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8)) {
            int room = MOST_BYTES;
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(room + 1);
                room -= content.length;
                if (room < 0 || entries.size() > MOST_ENTRIES) {
                    throw new ZipException("it unpacks to more than any save does");
                } else if (!entry.isDirectory()) {
                    entries.put(entry.getName(), content);
                }
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new IOException(
                    file + " is damaged: " + Objects.requireNonNullElse(e.getMessage(), "part of it is missing"), e);
        }
        return entries;
    }
}
