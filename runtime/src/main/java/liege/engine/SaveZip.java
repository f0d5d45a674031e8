package liege.engine;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import liege.model.Accents;
import liege.yaml.Limits;
import liege.yaml.Zips;

/** The zip that a save is. Its first entry is always {@link #HEADER}, by which a save is told from other files. */
final class SaveZip {
    static final String HEADER = "game.json";
    static final String DECISIONS = "decisions.txt";
    static final String CHANCE = "chance.txt";
    static final String SNAPSHOT = "snapshot.json";
    static final String MODULE = "module/";

    private static final int MOST_BYTES = 128 << 20;
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_ALONE = 16 << 20;

    /** Where a zip names its first entry, and the size of the record that ends a whole one. */
    private static final int FIRST_NAME = 30;

    private static final int END_RECORD = 22;

    private SaveZip() {}

    static byte[] pack(Map<String, byte[]> entries) throws IOException {
        if (entries.size() > MOST_ENTRIES
                || entries.values().stream().mapToLong(bytes -> bytes.length).sum() > MOST_BYTES
                || entries.entrySet().stream().anyMatch(each -> each.getValue().length > largest(each.getKey()))) {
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
        try (ZipFile zip = Zips.open(file)) {
            return zip.getEntry(HEADER) != null || files(zip).containsKey(DECISIONS);
        } catch (ZipException e) {
            return false;
        }
    }

    /** One entry, without reading the others. */
    static Optional<byte[]> entry(Path file, String name) throws IOException {
        return Optional.ofNullable(read(file, name::equals).get(name));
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
        } else if (!endsWhole(file)) {
            throw new IOException(file + " is cut short; it may not have been copied whole");
        }
        return read(file, name -> true);
    }

    /** What an entry is called once it has been read, whichever system zipped it last. */
    static String plain(String name) {
        return Accents.composed(name.replace('\\', '/'));
    }

    private static boolean endsWhole(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - END_RECORD - 0xffff));
            String tail = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            int end = tail.lastIndexOf("PK\5\6");
            return end >= 0 && end + END_RECORD <= tail.length();
        }
    }

    private static Map<String, byte[]> read(Path file, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipFile zip = Zips.open(file)) {
            for (Map.Entry<String, ZipEntry> each : files(zip).entrySet()) {
                String name = each.getKey();
                if (each.getValue().getSize() > largest(name)) {
                    throw new ZipException(
                            "its " + name + " is over the limit of " + largest(name) / Limits.MEGABYTE + " MB");
                } else if (wanted.test(name)) {
                    entries.put(name, Zips.read(zip, each.getValue()));
                }
            }
        } catch (ZipException e) {
            throw new IOException(file + " is damaged: " + e.getMessage(), e);
        }
        return entries;
    }

    /** The entries beside and beneath the header, which is in a folder if the save was unpacked and zipped anew. */
    private static Map<String, ZipEntry> files(ZipFile zip) throws ZipException {
        Map<String, ZipEntry> all;
        try {
            all = Zips.files(zip, MOST_BYTES);
        } catch (ZipException e) {
            throw new ZipException("it " + e.getMessage());
        }
        Map<String, ZipEntry> own = new LinkedHashMap<>();
        Zips.roots(all.keySet(), HEADER).stream()
                .findFirst()
                .ifPresent(root -> all.forEach((path, entry) -> {
                    if (path.startsWith(root)) {
                        own.put(plain(path.substring(root.length())), entry);
                    }
                }));
        return own;
    }

    private static int largest(String name) {
        return List.of(SNAPSHOT, DECISIONS, CHANCE).contains(name) || name.startsWith(MODULE) ? MOST_BYTES : MOST_ALONE;
    }
}
