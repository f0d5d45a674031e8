package liege.publish;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.IdPattern;
import liege.yaml.SafeWrite;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Files bound for one folder. All are drafted before any takes its place, and none replaces a file that Liege did not
 * write, so a module's own art is safe.
 */
final class OutFolder {
    /** In bytes. */
    private static final int LONGEST_NAME = 120;

    private static final int HASH_BYTES = 6;

    private record Entry(SafeWrite.Content content, Predicate<String> replaces) {}

    private final Path folder;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> hashedPaths = new HashMap<>();

    OutFolder(Path folder) {
        this.folder = folder;
    }

    Path folder() {
        return folder;
    }

    /** Gives the picture's path in the folder, which is near the one wanted. */
    String picture(String wanted, Figure figure, int across, int down) {
        return add(wanted, ".png", out -> PngWriter.write(figure, across, down, out), PngWriter::isOurs);
    }

    /** Likewise, but the file's name will end in a hash of its content. {@link #finalPath} tells it. */
    String hashedPicture(String wanted, Figure figure, int across, int down) {
        String path = picture(wanted, figure, across, down);
        Entry plain = Objects.requireNonNull(entries.get(path));
        SafeWrite.Content hashing = out -> {
            MessageDigest hash = DigestUtils.getSha256Digest();
            plain.content().writeTo(new DigestOutputStream(out, hash));
            String digits = HexFormat.of().formatHex(hash.digest(), 0, HASH_BYTES);
            hashedPaths.put(path, path.replaceFirst("\\.png$", "." + digits + ".png"));
        };
        entries.put(path, new Entry(hashing, plain.replaces()));
        return path;
    }

    /** Where a file ends up. The content of any file that was added after it may ask. */
    String finalPath(String path) {
        return hashedPaths.getOrDefault(path, path);
    }

    /** An existing file is replaced if its first characters pass the test. */
    String add(String wanted, String ending, SafeWrite.Content content, Predicate<String> replaces) {
        String stem = Stream.of(wanted.split("/")).map(OutFolder::portable).collect(Collectors.joining("/"));
        String path = stem + ending;
        for (int n = 2; !taken.add(path.toLowerCase(Locale.ROOT)); n++) {
            path = stem + "-" + n + ending;
        }
        entries.put(path, new Entry(content, replaces));
        return path;
    }

    /** A path that a web address takes as it is. Names in other scripts are told apart by a number. */
    static String ascii(String path) {
        return Stream.of(path.split("/"))
                .map(name -> {
                    String bare =
                            Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
                    String kept = bare.replaceAll("\\P{ASCII}", "");
                    return kept.equals(bare) ? kept : HexFormat.of().toHexDigits(name.hashCode()) + kept;
                })
                .collect(Collectors.joining("/"));
    }

    /** A name that every system takes. */
    private static String portable(String name) {
        String plain = name.codePoints()
                .mapToObj(Character::toString)
                .map(letter -> IdPattern.isWord(letter) ? letter : "_")
                .collect(Collectors.joining());
        while (plain.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME) {
            plain = plain.substring(0, plain.offsetByCodePoints(plain.length(), -1));
        }
        return plain.matches("(?i)|con|prn|aux|nul|(com|lpt)\\d") ? plain + "_" : plain;
    }

    /** Gives the number of files. */
    int write() throws IOException {
        checkAll();
        boolean existed = Files.exists(folder);
        Path drafts = Files.createDirectories(SafeWrite.draftIn(folder));
        List<String> paths = List.copyOf(entries.keySet());
        int moved = 0;
        try {
            for (int i = 0; i < paths.size(); i++) {
                SafeWrite.stream(
                        drafts.resolve(String.valueOf(i)),
                        Objects.requireNonNull(entries.get(paths.get(i))).content());
            }
            checkAll();
            for (String path : paths) {
                Files.createDirectories(Objects.requireNonNull(
                        folder.resolve(path).toAbsolutePath().getParent()));
            }
            for (; moved < paths.size(); moved++) {
                Files.move(
                        drafts.resolve(String.valueOf(moved)),
                        folder.resolve(finalPath(paths.get(moved))),
                        StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            for (int i = moved; i < paths.size(); i++) {
                Files.deleteIfExists(drafts.resolve(String.valueOf(i)));
            }
            Files.deleteIfExists(drafts);
            if (!existed && moved == 0 && Objects.requireNonNull(folder.toFile().list()).length == 0) {
                Files.delete(folder);
            }
        }
        return paths.size();
    }

    private void checkAll() throws IOException {
        for (Map.Entry<String, Entry> entry : entries.entrySet()) {
            check(folder.resolve(finalPath(entry.getKey())), entry.getValue().replaces());
        }
    }

    private static void check(Path file, Predicate<String> replaces) throws IOException {
        for (Path above = file.getParent(); above != null; above = above.getParent()) {
            if (Files.exists(above) && !Files.isDirectory(above)) {
                throw new IOException(above + " exists and is not a folder, so nothing was written");
            }
        }
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            try (InputStream in = Files.newInputStream(file)) {
                if (replaces.test(new String(in.readNBytes(256), StandardCharsets.ISO_8859_1))) {
                    return;
                }
            }
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException(file + " exists and is not one of Liege's, so nothing was written");
        }
    }
}
