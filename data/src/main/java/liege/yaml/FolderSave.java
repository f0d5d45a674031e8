package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes several files of a folder, all or none. Copies of the old files and a journal are put on the disk first, so a
 * save that fails is taken back at once, and one cut short by a crash is taken back by {@link #recover}.
 */
public final class FolderSave {
    /**
     * A file's new content.
     *
     * @param expected what the file held when it was read, or null if there was none
     * @param content null to delete the file
     */
    public record Change(String path, byte @Nullable [] expected, byte @Nullable [] content) {}

    /** Some files no longer hold what was expected. Nothing was written. */
    public static final class ChangedOnDisk extends IOException {
        private static final long serialVersionUID = 1L;
        private final transient List<String> paths;

        ChangedOnDisk(List<String> paths) {
            super(say("{0} changed on disk", String.join(", ", paths)));
            this.paths = List.copyOf(paths);
        }

        public List<String> paths() {
            return paths;
        }
    }

    /** The step that replaces a file, where a test can make the disk fail. */
    interface Rename {
        void run(Path from, Path to) throws IOException;
    }

    private final Path folder;
    private final Path work;
    private final Path journal;
    private final Rename rename;

    public FolderSave(Path folder) {
        this(folder, FolderSave::move);
    }

    FolderSave(Path folder, Rename rename) {
        this.folder = folder;
        this.work = folder.resolve(".liege-saving");
        this.journal = work.resolve("journal");
        this.rename = rename;
    }

    /**
     * Writes the changes.
     *
     * @param overwrite the paths that may be replaced although they changed on disk
     * @throws IOException naming the file and the cause; every file is then as it was
     */
    public void save(List<Change> changes, Set<String> overwrite) throws IOException {
        recover();
        List<String> stale = new ArrayList<>();
        for (Change change : changes) {
            byte[] found = content(target(change.path()));
            if (!overwrite.contains(change.path())
                    && found != null
                    && !Arrays.equals(found, change.expected())
                    && !Arrays.equals(found, change.content())) {
                stale.add(change.path());
            }
        }
        if (!stale.isEmpty()) {
            throw new ChangedOnDisk(stale);
        }
        if (!changes.isEmpty()) {
            write(changes);
        }
    }

    /** Whether a save is under way, or was cut short and not yet taken back. */
    boolean isUnfinished() {
        return Files.isRegularFile(journal);
    }

    /** Takes back a save that was cut short, and says whether there was one. A file edited since is left alone. */
    public boolean recover() throws IOException {
        if (!Files.isDirectory(work, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        boolean interrupted = Files.isRegularFile(journal);
        List<String> lines = interrupted
                ? TextFile.decode(Files.readAllBytes(journal)).text().lines().toList()
                : List.of();
        for (int i = 0; i < lines.size(); i++) {
            String[] hashAndPath = lines.get(i).split(" ", 2);
            Path target = hashAndPath.length == 2 ? inside(hashAndPath[1]) : null;
            if (target != null) {
                restore(target, hashAndPath[0], i);
            }
        }
        tidy();
        return interrupted;
    }

    private void restore(Path target, String writtenHash, int index) throws IOException {
        if (!hash(content(target)).equals(writtenHash)) {
            return;
        }
        Path old = work.resolve(index + ".old");
        if (Files.isRegularFile(old, LinkOption.NOFOLLOW_LINKS)) {
            move(old, target);
        } else if (Files.exists(work.resolve(index + ".absent"))) {
            Files.deleteIfExists(target);
        }
    }

    private void write(List<Change> changes) throws IOException {
        String current = changes.get(0).path();
        try {
            Files.createDirectory(work);
            StringBuilder entries = new StringBuilder();
            for (int i = 0; i < changes.size(); i++) {
                Change change = changes.get(i);
                current = change.path();
                Path target = SafeWrite.replaceable(target(current));
                byte[] old = content(target);
                SafeWrite.draft(
                        work.resolve(i + (old == null ? ".absent" : ".old")), old == null ? new byte[0] : old, target);
                if (change.content() != null) {
                    SafeWrite.draft(work.resolve(i + ".new"), change.content(), target);
                }
                entries.append(hash(change.content()) + " " + current + "\n");
            }
            SafeWrite.file(journal, entries.toString().getBytes(StandardCharsets.UTF_8));
            SafeWrite.syncFolderOf(work.toAbsolutePath());
            for (int i = 0; i < changes.size(); i++) {
                current = changes.get(i).path();
                Path target = target(current);
                if (changes.get(i).content() == null) {
                    Files.deleteIfExists(target);
                } else {
                    Files.createDirectories(Objects.requireNonNull(target.getParent()));
                    rename.run(work.resolve(i + ".new"), target);
                }
            }
            Files.delete(journal);
            SafeWrite.syncFolderOf(journal.toAbsolutePath());
        } catch (IOException e) {
            IOException failure = SafeWrite.failure(current, e);
            try {
                recover();
            } catch (IOException again) {
                failure.addSuppressed(again);
            }
            throw failure;
        }
        tidy();
    }

    private Path target(String path) throws IOException {
        Path target = inside(path);
        if (target == null) {
            throw new IOException(say("cannot write {0}: it leads out of the module's own files", path));
        }
        return target;
    }

    /**
     * The real file at a path; null if that is outside the folder, or hidden as a repository's hooks are. A journal
     * comes with its module, which may be a stranger's.
     */
    private @Nullable Path inside(String path) throws IOException {
        Path root = folder.toRealPath();
        Path target;
        try {
            target = root.resolve(path).normalize();
        } catch (InvalidPathException e) {
            return null;
        }
        Path existing = target;
        while (existing.startsWith(root) && !Files.exists(existing)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        Path real = existing.startsWith(root) ? existing.toRealPath().resolve(existing.relativize(target)) : target;
        if (!real.startsWith(root)) {
            return null;
        }
        for (Path name : root.relativize(real)) {
            if (name.toString().startsWith(".")) {
                return null;
            }
        }
        return real;
    }

    private void tidy() throws IOException {
        Files.deleteIfExists(journal);
        try (Stream<Path> leftovers = Files.list(work)) {
            for (Path leftover : leftovers.toList()) {
                Files.delete(leftover);
            }
        }
        Files.delete(work);
    }

    private static void move(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        SafeWrite.syncFolderOf(to);
    }

    private static byte @Nullable [] content(Path file) throws IOException {
        return Files.isRegularFile(file) ? Files.readAllBytes(file) : null;
    }

    private static String hash(byte @Nullable [] content) {
        return content == null ? "deleted" : DigestUtils.sha256Hex(content);
    }
}
