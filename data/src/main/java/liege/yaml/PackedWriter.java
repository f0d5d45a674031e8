package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.zip.ZipOutputStream;

/**
 * Writes a module as one file, whose bytes depend only on the names and contents of the module's files. Nothing is
 * compressed, since two machines' compressors need not agree, and art is compressed already.
 */
public final class PackedWriter {
    public static final String EXTENSION = ".liege";

    private final ModuleFiles files;
    private final List<String> paths;

    /** Packs every file that it is given, so callers choose them first. An add-on's base is among them. */
    public PackedWriter(ModuleFiles files) {
        this(files, files.paths());
    }

    private PackedWriter(ModuleFiles files, List<String> paths) {
        this.files = files;
        this.paths = paths.stream()
                .map(path -> Normalizer.normalize(path, Normalizer.Form.NFC))
                .sorted()
                .toList();
    }

    /** Only an add-on's own files. */
    public PackedWriter withoutBase() {
        return new PackedWriter(
                files,
                paths.stream()
                        .filter(path -> !path.startsWith(ModuleFiles.BASE))
                        .toList());
    }

    public int size() {
        return paths.size();
    }

    /** Creates a file, or replaces a packed module. */
    public void write(Path file) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0 && !isPacked(file)) {
            throw new IOException(say("{0} exists and is not a packed module, so it was left alone", file));
        }
        SafeWrite.stream(file, this::write);
    }

    /** Leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out, StandardCharsets.UTF_8);
        long total = 0;
        for (String path : paths) {
            byte[] content = read(path);
            total += content.length;
            if (total > Limits.UNPACKED_BYTES) {
                throw new IOException(say(
                        "the module is over the limit of {0} MB for a packed one",
                        Limits.UNPACKED_BYTES / Limits.MEGABYTE));
            }
            Zips.store(zip, path, content);
        }
        zip.finish();
    }

    private byte[] read(String path) throws IOException {
        if (!Zips.keepsName(path)) {
            throw new IOException(say("the name {0} would mean another place on Windows; rename the file", path));
        }
        try {
            return files.read(path);
        } catch (IOException e) {
            throw new IOException(say("{0} cannot be read: {1}", path, e.getMessage()), e);
        }
    }

    /** One that was cut short counts too, if it is named as a packed module is. */
    private static boolean isPacked(Path file) throws IOException {
        try {
            PackedReader.open(file);
            return true;
        } catch (IOException notWhole) {
            try (InputStream in = Files.newInputStream(file)) {
                return notWhole.getCause() != null
                        && file.toString().endsWith(EXTENSION)
                        && new String(in.readNBytes(2), StandardCharsets.ISO_8859_1).equals("PK");
            }
        }
    }
}
