package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Reads zips as any system makes them, within limits. The message of a {@link ZipException} from {@link #files} goes on
 * from the zip's name.
 */
public final class Zips {
    private static final Pattern ESCAPING = Pattern.compile("(?s)/.*|[A-Za-z]:.*|(.*/)?\\.\\.(/.*)?");

    /** A Mac adds an entry of its own for each file, and folders have entries too. */
    private static final int MOST_ENTRIES = 5 * Limits.FILES;

    private static final int NAME_BYTES = 16 * Limits.MEGABYTE;

    private Zips() {}

    /** Names are UTF-8 where they can be read as that, and otherwise in the code page of old Windows zips. */
    public static ZipFile open(Path file) throws IOException {
        try {
            try {
                return new ZipFile(file.toFile(), StandardCharsets.UTF_8);
            } catch (ZipException e) {
                return new ZipFile(file.toFile(), Charset.forName("IBM437"));
            }
        } catch (EOFException e) {
            throw new ZipException(say("part of it is missing"));
        }
    }

    /** Whether a file packed under this path is read back under the same. */
    static boolean keepsName(String path) {
        return path.indexOf('\\') < 0 && !ESCAPING.matcher(path).matches();
    }

    /** The files by path, with forward slashes and without what editors and operating systems leave behind. */
    public static Map<String, ZipEntry> files(ZipFile zip, int mostBytes) throws ZipException {
        Map<String, ZipEntry> entries = new LinkedHashMap<>();
        long size = 0;
        long names = 0;
        for (ZipEntry entry : list(zip)) {
            String path = entry.getName().replace('\\', '/');
            path = path.startsWith("./") ? path.substring(2) : path;
            size += Math.min(Math.max(0, entry.getSize()), Integer.MAX_VALUE);
            names += path.length();
            if (!keepsName(path)) {
                throw new ZipException(say("holds a path that leads out of the module: {0}", path));
            } else if (size > mostBytes || names > NAME_BYTES) {
                throw new ZipException(say(
                        "unpacks to more than the limit of {0}",
                        size > mostBytes
                                ? mostBytes / Limits.MEGABYTE + " MB"
                                : say("{0} MB of names", NAME_BYTES / Limits.MEGABYTE)));
            }
            boolean wanted = !path.isEmpty()
                    && !path.endsWith("/")
                    && Stream.of(path.split("/")).noneMatch(FileIntake::isClutter);
            if (wanted && entries.put(path, entry) != null) {
                throw new ZipException(say("holds {0} twice; pack it again", path));
            }
        }
        return entries;
    }

    private static List<? extends ZipEntry> list(ZipFile zip) throws ZipException {
        if (zip.size() > MOST_ENTRIES) {
            throw new ZipException(say("holds more than the limit of {0} files", Limits.FILES));
        }
        try {
            return zip.stream().toList();
        } catch (IllegalArgumentException e) {
            throw new ZipException(say("is damaged: its list of files cannot be read"));
        }
    }

    /** The outermost folders that hold a file of this name, each with its slash. People zip a folder as often as its files. */
    public static List<String> roots(Set<String> paths, String marker) {
        List<String> folders = paths.stream()
                .filter(path -> ("/" + path).endsWith("/" + marker))
                .map(path -> path.substring(0, path.length() - marker.length()))
                .toList();
        long least = folders.stream().mapToLong(Zips::depth).min().orElse(0);
        return folders.stream().filter(folder -> depth(folder) == least).toList();
    }

    private static long depth(String folder) {
        return folder.chars().filter(letter -> letter == '/').count();
    }

    /** Adds a file uncompressed and with a fixed date, so that its bytes are the same on every machine. */
    public static void store(ZipOutputStream zip, String path, byte[] content) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(content);
        ZipEntry entry = new ZipEntry(path);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(sum.getValue());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(content);
    }

    /** Reads no more than the stated size, which keeps a zip that lies about it within the limits. */
    public static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = new byte[(int) Math.max(0, entry.getSize())];
            int length = in.readNBytes(bytes, 0, bytes.length);
            CRC32 sum = new CRC32();
            sum.update(bytes);
            if (length < bytes.length || sum.getValue() != entry.getCrc()) {
                throw new ZipException(say("wrong checksum"));
            }
            return bytes;
        } catch (EOFException e) {
            throw new ZipException(say("part of it is missing"));
        }
    }
}
