package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads a packed module: a zip of a module's files, or of its folder. Nothing is ever unpacked to disk. */
final class PackedReader {
    private PackedReader() {}

    static ModuleFiles open(Path file) throws IOException {
        FileIntake intake = new FileIntake(file);
        try (ZipFile zip = zip(file)) {
            Map<String, ZipEntry> entries = new TreeMap<>(Zips.files(zip, Limits.UNPACKED_BYTES));
            String root = root(file, entries.keySet());
            for (Map.Entry<String, ZipEntry> each : entries.entrySet()) {
                if (each.getKey().startsWith(root)) {
                    String path = each.getKey().substring(root.length());
                    ZipEntry entry = each.getValue();
                    intake.add(path, () -> read(zip, entry), () -> reread(file, entry));
                }
            }
        } catch (ZipException e) {
            throw new IOException(file + " " + e.getMessage(), e);
        }
        return intake.files();
    }

    private static ZipFile zip(Path file) throws IOException {
        try {
            return Zips.open(file);
        } catch (ZipException e) {
            throw new IOException(
                    say(
                            "{0} is not a module's folder or a packed module; if it was downloaded, it may be cut short",
                            file),
                    e);
        }
    }

    private static String root(Path file, Set<String> paths) throws IOException {
        List<String> roots = Zips.roots(paths, ModuleFiles.MANIFEST);
        if (roots.isEmpty() && (paths.contains("buildFile") || paths.contains("buildFile.xml"))) {
            throw new IOException(say(
                    "{0} is a VASSAL module; import it first, in the start window or with liege import vassal", file));
        }
        if (roots.size() != 1) {
            throw new IOException(say(
                    "{0} is not a packed module: it holds {1}",
                    file, roots.isEmpty() ? say("no module.yaml") : say("several modules")));
        }
        return roots.get(0);
    }

    private static byte[] reread(Path file, ZipEntry known) throws IOException {
        try (ZipFile zip = zip(file)) {
            ZipEntry entry = zip.getEntry(known.getName());
            if (entry == null || entry.getCrc() != known.getCrc()) {
                throw new IOException(say("{0} has changed since it was opened", file));
            }
            return read(zip, entry);
        }
    }

    private static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
        FileIntake.admit(entry.getName(), entry.getSize());
        try {
            return Zips.read(zip, entry);
        } catch (ZipException e) {
            throw new IOException(say("the packed module is damaged; get a new copy"), e);
        }
    }
}
