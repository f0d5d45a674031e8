package liege.vassal;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import liege.model.Accents;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/** A module's zip. It is refused whole if a name leads out of it or it unpacks to too much. */
final class ModuleArchive implements Closeable {
    private static final Pattern ESCAPING = Pattern.compile("(?s)/.*|[A-Za-z]:.*|(.*/)?\\.\\.(/.*)?");
    private static final Pattern BUILD_FILE = Pattern.compile("([^/]+/)?buildFile(\\.xml)?");
    private static final Charset OLD_ZIPS = Charset.forName("IBM437");

    /** Real entries shrink to a thirtieth at best, unless they are small. */
    private static final int WILDEST_RATIO = 200;

    private static final int SMALL = 16 * Limits.MEGABYTE;
    private static final int MOST_ENTRIES = 100_000;

    /** The bytes of one file. */
    interface Content {
        byte[] read(int limit) throws IOException;
    }

    private final @Nullable ZipFile opened;
    private final List<BuildElement> additions = new ArrayList<>();
    private final Map<String, Content> entries = new TreeMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final Set<String> used = new HashSet<>();

    private ModuleArchive(@Nullable ZipFile zip) {
        opened = zip;
    }

    static ModuleArchive open(Path file) throws IOException {
        ZipFile zip = zip(file);
        ModuleArchive archive = new ModuleArchive(zip);
        try {
            archive.list(zip);
            return archive;
        } catch (IOException | RuntimeException e) {
            archive.close();
            throw e;
        }
    }

    static ModuleArchive of(Map<String, Content> files) {
        ModuleArchive archive = new ModuleArchive(null);
        archive.entries.putAll(files);
        archive.spell();
        return archive;
    }

    /**
     * This with more files and components, and with nothing read yet. Its own files win, as they do in VASSAL.
     *
     * @param components elements of an extension, each with the {@code target} that it goes into
     */
    ModuleArchive plus(ModuleArchive more, List<BuildElement> components) {
        Map<String, Content> files = new TreeMap<>(more.entries);
        files.keySet().removeIf(path -> path.matches("buildFile(\\.xml)?|extensiondata|moduledata"));
        files.putAll(entries);
        ModuleArchive both = of(files);
        both.additions.addAll(additions);
        both.additions.addAll(components);
        return both;
    }

    /** The same files, with nothing read yet. */
    ModuleArchive afresh() {
        return plus(of(Map.of()), List.of());
    }

    List<BuildElement> additions() {
        return additions;
    }

    Set<String> paths() {
        return entries.keySet();
    }

    private static ZipFile zip(Path file) throws IOException {
        IOException failure = null;
        for (Charset charset : List.of(StandardCharsets.UTF_8, OLD_ZIPS)) {
            try {
                return new ZipFile(file.toFile(), charset);
            } catch (ZipException | EOFException e) {
                failure = e;
            }
        }
        try (InputStream in = Files.newInputStream(file)) {
            boolean zipped = in.read() == 'P' && in.read() == 'K';
            throw new IOException(
                    zipped
                            ? "it is cut short or damaged; get a new copy"
                            : "it is not a VASSAL module, which is a zip file",
                    failure);
        }
    }

    private void list(ZipFile zip) throws IOException {
        if (zip.size() > MOST_ENTRIES) {
            throw new ImportTooLarge("it holds more than " + MOST_ENTRIES + " files");
        }
        Map<String, ZipEntry> all = new TreeMap<>();
        long size = 0;
        long packed = 0;
        for (ZipEntry entry : listed(zip)) {
            String path = entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
            if (ESCAPING.matcher(path).matches()) {
                throw new IOException("it holds a path that leads out of the module: " + EncodedValues.name(path));
            }
            size += Math.min(Math.max(0, entry.getSize()), Integer.MAX_VALUE);
            if (size > Limits.UNPACKED_BYTES) {
                throw new ImportTooLarge(
                        "it unpacks to more than the limit of " + Limits.UNPACKED_BYTES / Limits.MEGABYTE + " MB");
            }
            if (entry.getSize() > Limits.FILE_BYTES || isBomb(entry.getSize(), entry.getCompressedSize())) {
                throw tooLarge(path, entry.getSize());
            }
            packed += Math.max(0, entry.getCompressedSize());
            if (!path.isEmpty() && !path.endsWith("/")) {
                all.put(path, entry);
            }
        }
        if (isBomb(size, packed)) {
            throw tooLarge("what is", size);
        }
        // Somebody may have zipped an unpacked module with its folder.
        String root = all.keySet().stream()
                .filter(BUILD_FILE.asMatchPredicate())
                .map(path -> path.substring(0, path.indexOf('/') + 1))
                .min(Comparator.comparing(String::length))
                .orElse("");
        all.forEach((path, entry) -> entries.put(
                path.startsWith(root) ? path.substring(root.length()) : path, limit -> unpack(zip, entry, limit)));
        spell();
    }

    private void spell() {
        for (Charset meant : List.of(OLD_ZIPS, StandardCharsets.UTF_8, Charset.forName("windows-1252"))) {
            for (String path : entries.keySet()) {
                spellings.putIfAbsent(
                        loose(meant.equals(OLD_ZIPS) ? path : new String(path.getBytes(OLD_ZIPS), meant)), path);
            }
        }
    }

    /** Whether so few bytes unpack to more than anything that people make. */
    static boolean isBomb(long unpacked, long packed) {
        return unpacked > SMALL && unpacked / WILDEST_RATIO > packed;
    }

    private static List<? extends ZipEntry> listed(ZipFile zip) throws IOException {
        try {
            return zip.stream().toList();
        } catch (IllegalArgumentException e) {
            throw new IOException("it is damaged: its list of files cannot be read", e);
        }
    }

    private static ImportTooLarge tooLarge(String path, long size) {
        return new ImportTooLarge(
                EncodedValues.name(path) + " in it unpacks to " + size / Limits.MEGABYTE + " MB, which is too much");
    }

    private static String loose(String path) {
        return Accents.composed(path).toLowerCase(Locale.ROOT);
    }

    /** The entry that a name means, whatever its letter case, accents and code page. */
    Optional<String> find(String path) {
        return entries.containsKey(path) ? Optional.of(path) : Optional.ofNullable(spellings.get(loose(path)));
    }

    /** Keeps an entry that will be copied later out of {@link #unread}. */
    void use(String path) {
        used.add(path);
    }

    /** The bytes of an entry that {@link #find} gave. */
    byte[] read(String path, int limit) throws IOException {
        used.add(path);
        return Objects.requireNonNull(entries.get(path)).read(limit);
    }

    private static byte[] unpack(ZipFile zip, ZipEntry entry, int limit) throws IOException {
        String path = entry.getName();
        if (entry.getSize() > limit) {
            throw tooLarge(path, entry.getSize());
        }
        try (InputStream in = zip.getInputStream(entry)) {
            // Reading no more than the stated size keeps a zip that lies about it within the limits.
            byte[] bytes = new byte[(int) Math.max(0, entry.getSize())];
            in.readNBytes(bytes, 0, bytes.length);
            if (in.read() >= 0) {
                throw new ImportTooLarge(EncodedValues.name(path) + " in it unpacks to more than it claims");
            }
            CRC32 sum = new CRC32();
            sum.update(bytes);
            if (sum.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return bytes;
        } catch (ZipException | EOFException e) {
            throw new IOException(EncodedValues.name(path) + " in it is damaged; get a new copy", e);
        }
    }

    /** The entries that nothing has read. */
    List<String> unread() {
        return entries.keySet().stream().filter(path -> !used.contains(path)).toList();
    }

    @Override
    public void close() throws IOException {
        if (opened != null) {
            opened.close();
        }
    }
}
