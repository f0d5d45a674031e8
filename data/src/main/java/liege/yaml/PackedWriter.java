package liege.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes a module as one file, whose bytes depend only on the names and contents of the module's files. Nothing is
 * compressed, since two machines' compressors need not agree, and art is compressed already.
 */
public final class PackedWriter {
    public static final String EXTENSION = ".liege";

    /** Earlier packings, and saved and hosted games, which hold their players' secrets. */
    private static final Pattern STRAY =
            Pattern.compile("(?is).*\\.(liege|game)|(.*/)?(invitations\\.json|journal(-torn)?\\.txt)");

    private static final Pattern PLAYED =
            Pattern.compile("(?is).*\\.(ya?ml|rules|png|jpe?g|gif|webp|svg)|(base/)*text/[^/]*\\.md");

    private final ModuleFiles files;
    private final List<String> paths;

    /** An add-on is packed with its base, so that it opens anywhere. */
    public PackedWriter(ModuleFiles files) {
        this(files, files.paths());
    }

    private PackedWriter(ModuleFiles files, List<String> paths) {
        this.files = files;
        this.paths = paths.stream()
                .filter(STRAY.asMatchPredicate().negate())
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

    /** Only what a game reads, without whatever else has been left in the module's folder. */
    public PackedWriter onlyWhatIsPlayed() {
        return new PackedWriter(
                files, paths.stream().filter(PLAYED.asMatchPredicate()).toList());
    }

    public int size() {
        return paths.size();
    }

    /** Creates a file, or replaces a packed module. */
    public void write(Path file) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0 && !isPacked(file)) {
            throw new IOException(file + " exists and is not a packed module, so it was left alone");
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
                throw new IOException("the module is over the limit of " + Limits.UNPACKED_BYTES / Limits.MEGABYTE
                        + " MB for a packed one");
            }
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
        zip.finish();
    }

    private byte[] read(String path) throws IOException {
        if (!Zips.keepsName(path)) {
            throw new IOException("the name " + path + " would mean another place on Windows; rename the file");
        }
        try {
            return files.read(path);
        } catch (IOException e) {
            throw new IOException(path + " cannot be read: " + e.getMessage(), e);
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
