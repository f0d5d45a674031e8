package liege.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The library's dealings with folders and names. */
public final class LibraryFolders {
    private static final Pattern UNSAFE = Pattern.compile("[^a-z0-9.-]|^\\.");
    private static final int LONGEST = 80;

    private LibraryFolders() {}

    /** What a folder holds, by name; nothing if it has not been made yet. */
    public static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /** Deletes a file, or a folder with all that it holds. A link is deleted, and never followed. */
    public static void delete(Path place) throws IOException {
        if (Files.isDirectory(place, LinkOption.NOFOLLOW_LINKS)) {
            for (Path inside : list(place)) {
                delete(inside);
            }
        }
        Files.deleteIfExists(place);
    }

    /** A name for a new game of a module, unlike any other. */
    static String fresh(String module) {
        return name(module) + "-" + LocalDate.now(ZoneId.systemDefault()) + "-"
                + UUID.randomUUID().toString().substring(0, 8);
    }

    /** A stranger's id or version as part of a file's name, on any system and in any locale. */
    static String name(String text) {
        String safe = UNSAFE.matcher(text)
                .replaceAll(
                        found -> "_" + HexFormat.of().formatHex(found.group().getBytes(StandardCharsets.UTF_8)));
        return safe.length() > LONGEST ? safe.substring(0, LONGEST) + "_" + Integer.toHexString(text.hashCode()) : safe;
    }
}
