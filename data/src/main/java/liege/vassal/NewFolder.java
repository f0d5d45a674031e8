package liege.vassal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** A folder that is written under a hidden name beside its place, and gets its own only when it is whole. */
final class NewFolder implements Closeable {
    private final Path target;
    private final Path draft;
    private final Deque<Path> parents = new ArrayDeque<>();
    private boolean kept;

    NewFolder(Path folder) throws IOException {
        target = folder.toAbsolutePath().normalize();
        // An empty folder that is there already may be somebody's working folder, and is kept.
        Path home = Files.isDirectory(target) ? target : Objects.requireNonNull(target.getParent());
        for (Path above = home; above != null && !Files.exists(above); above = above.getParent()) {
            parents.add(above);
        }
        draft = home.resolve(".import-" + UUID.randomUUID());
        try {
            Files.createDirectories(draft);
        } catch (IOException e) {
            close();
            throw new IOException(folder + " cannot be made: " + home + " is not a folder that can be written to", e);
        }
    }

    static void checkFree(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isDirectory(folder) && children(folder).isEmpty())) {
            throw new FileAlreadyExistsException(
                    folder.toString(), null, "it exists already, and an import needs a new or empty folder");
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }

    Path path() {
        return draft;
    }

    void write(String path, byte[] bytes) throws IOException {
        Path file = draft.resolve(path);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.write(file, bytes);
    }

    void keep() throws IOException {
        if (draft.startsWith(target)) {
            for (Path child : children(draft)) {
                Files.move(child, target.resolve(String.valueOf(child.getFileName())));
            }
            Files.delete(draft);
        } else {
            Files.move(draft, target);
        }
        kept = true;
    }

    @Override
    public void close() throws IOException {
        if (kept) {
            return;
        }
        if (Files.isDirectory(draft)) {
            try (Stream<Path> all = Files.walk(draft)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
        for (Path parent : parents) {
            if (Files.isDirectory(parent) && children(parent).isEmpty()) {
                Files.delete(parent);
            }
        }
    }
}
