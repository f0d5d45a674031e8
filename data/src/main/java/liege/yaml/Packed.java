package liege.yaml;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads a packed module: a zip of a module's files, or of its folder. Nothing is ever unpacked to disk. */
final class Packed {
    private static final Pattern ESCAPING = Pattern.compile("(?s)/.*|[A-Za-z]:.*|(.*/)?\\.\\.(/.*)?");

    private Packed() {}

    static ModuleFiles open(Path file) throws IOException {
        Intake intake = new Intake(file);
        try (ZipFile zip = zip(file)) {
            Map<String, ZipEntry> entries = entries(file, zip);
            String root = root(file, entries.keySet());
            for (Map.Entry<String, ZipEntry> each : entries.entrySet()) {
                if (each.getKey().startsWith(root)) {
                    String path = each.getKey().substring(root.length());
                    ZipEntry entry = each.getValue();
                    intake.add(path, () -> read(zip, entry), () -> reread(file, entry));
                }
            }
        }
        return intake.files();
    }

    /** Whether a file packed under this path is read back under the same. */
    static boolean keepsName(String path) {
        return path.indexOf('\\') < 0 && !ESCAPING.matcher(path).matches();
    }

    /** Names are UTF-8 where they can be read as that, and otherwise in the code page of old Windows zips. */
    private static ZipFile zip(Path file) throws IOException {
        ZipException failure = null;
        for (Charset charset : List.of(StandardCharsets.UTF_8, Charset.forName("IBM437"))) {
            try {
                return new ZipFile(file.toFile(), charset);
            } catch (ZipException e) {
                failure = e;
            } catch (EOFException e) {
                break;
            }
        }
        throw new IOException(
                file + " is not a module's folder or a packed module; if it was downloaded, it may be cut short",
                failure);
    }

    private static Map<String, ZipEntry> entries(Path file, ZipFile zip) throws IOException {
        Map<String, ZipEntry> entries = new TreeMap<>();
        long size = 0;
        for (ZipEntry entry : list(file, zip)) {
            String path = entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
            if (ESCAPING.matcher(path).matches()) {
                throw new IOException(file + " holds a path that leads out of the module: " + path);
            }
            size += Math.min(Math.max(0, entry.getSize()), Integer.MAX_VALUE);
            if (size > Limits.UNPACKED_BYTES) {
                throw new IOException(
                        file + " unpacks to more than the limit of " + Limits.UNPACKED_BYTES / Limits.MEGABYTE + " MB");
            }
            boolean wanted = !path.isEmpty()
                    && !path.endsWith("/")
                    && Stream.of(path.split("/")).noneMatch(Intake::isClutter);
            if (wanted && entries.put(path, entry) != null) {
                throw new IOException(file + " holds " + path + " twice; pack it again");
            }
        }
        return entries;
    }

    private static List<? extends ZipEntry> list(Path file, ZipFile zip) throws IOException {
        try {
            return zip.stream().toList();
        } catch (IllegalArgumentException e) {
            throw new IOException(file + " is damaged: its list of files cannot be read", e);
        }
    }

    private static String root(Path file, Set<String> paths) throws IOException {
        if (paths.contains(ModuleFiles.MANIFEST)) {
            return "";
        }
        List<String> roots = paths.stream()
                .filter(path -> path.matches("[^/]+/module\\.yaml"))
                .map(path -> path.substring(0, path.indexOf('/') + 1))
                .toList();
        if (roots.size() != 1) {
            throw new IOException(file + " is not a packed module: it holds "
                    + (roots.isEmpty() ? "no module.yaml" : "several modules"));
        }
        return roots.get(0);
    }

    private static byte[] reread(Path file, ZipEntry known) throws IOException {
        try (ZipFile zip = zip(file)) {
            ZipEntry entry = zip.getEntry(known.getName());
            if (entry == null || entry.getCrc() != known.getCrc()) {
                throw new IOException(file + " has changed since it was opened");
            }
            return read(zip, entry);
        }
    }

    private static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            // Reading no more than the stated size keeps a zip that lies about it within the limits.
            byte[] bytes = Intake.drain(entry.getName(), in, entry.getSize());
            CRC32 sum = new CRC32();
            sum.update(bytes);
            if (sum.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return bytes;
        } catch (ZipException | EOFException e) {
            throw new IOException("the packed module is damaged; get a new copy", e);
        }
    }
}
