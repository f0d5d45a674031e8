package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Writes a file so that it is either wholly old or wholly new, whatever happens meanwhile. */
public final class SafeWrite {
    /** Writes a file's bytes, and leaves the stream open. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Holds the number of the process that writes it. Those of the first release have none. */
    private static final Pattern DRAFT =
            Pattern.compile("\\.liege-(?:(\\d{1,18})-)?\\p{XDigit}{8}(-\\p{XDigit}+){4}\\.tmp");

    private SafeWrite() {}

    /**
     * Creates or replaces a file, keeping its permissions and any link that leads to it. The folder must exist.
     *
     * @throws IOException with a message that names the file and the cause; the old file is then untouched
     */
    public static void file(Path file, byte[] content) throws IOException {
        stream(file, out -> out.write(content));
    }

    /** As {@link #file}, for more than should be held in memory. Interrupting the thread gives the writing up. */
    public static void stream(Path file, Content content) throws IOException {
        try {
            Path target = replaceable(file);
            Path draft = draftIn(Objects.requireNonNull(target.getParent()));
            try {
                draft(draft, content, target);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            syncFolderOf(target);
        } catch (IOException e) {
            throw failure(file.toString(), e);
        }
    }

    /** Makes an empty file that others who use this machine cannot read, unless there is one, for a secret to be written to. */
    public static Path createPrivately(Path file) throws IOException {
        if (!Files.exists(file)
                && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        return file;
    }

    /** A new name for a file or folder that is not whole yet. What killed programs left there under such names is deleted. */
    public static Path draftIn(Path folder) {
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            Matcher draft = DRAFT.matcher(name);
            if (draft.matches() && isAbandoned(folder.resolve(name).toFile(), draft.group(1))) {
                FileUtils.deleteQuietly(folder.resolve(name).toFile());
            }
        }
        return folder.resolve(".liege-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
    }

    /** Numbers of processes are used again, so age counts too. */
    private static boolean isAbandoned(File draft, @Nullable String process) {
        return process == null
                || ProcessHandle.of(Long.parseLong(process)).isEmpty()
                || draft.lastModified()
                        < Instant.now().minus(Duration.ofDays(1)).toEpochMilli();
    }

    /** The real file behind a path. A rename would replace a read-only file or a device too, so those are refused. */
    static Path replaceable(Path file) throws IOException {
        if (!Files.exists(file)) {
            return file.toAbsolutePath();
        }
        Path target = file.toRealPath();
        if (!Files.isRegularFile(target)) {
            throw new IOException(
                    Files.isDirectory(target) ? say("it is a folder") : say("it is not an ordinary file"));
        }
        PosixFileAttributeView posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (!Files.isWritable(target)
                || (posix != null
                        && Collections.disjoint(
                                posix.readAttributes().permissions(),
                                Set.of(PosixFilePermission.OWNER_WRITE, PosixFilePermission.GROUP_WRITE)))) {
            throw new IOException(say("it is read-only"));
        }
        return target;
    }

    /** Puts the content on the disk as a new file, with the permissions of the one it will replace. */
    static void draft(Path draft, byte[] content, Path target) throws IOException {
        draft(draft, out -> out.write(content), target);
    }

    private static void draft(Path draft, Content content, Path target) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView posix = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (posix != null && Files.exists(target)) {
                Set<PosixFilePermission> wanted = Files.getPosixFilePermissions(target);
                if (!wanted.equals(posix.readAttributes().permissions())) {
                    posix.setPermissions(wanted);
                }
            }
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    /** Makes a rename last. Returns false where folders cannot be synced, as on Windows, which is no failure. */
    static boolean syncFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(file.getParent()))) {
            folder.force(true);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** The JDK's messages are often a bare path, and that of a temporary file. */
    static IOException failure(String name, IOException e) {
        String cause;
        if (e instanceof AccessDeniedException) {
            cause = say("permission denied");
        } else if (e instanceof NoSuchFileException) {
            cause = say("its folder does not exist");
        } else if (e instanceof FileSystemException refusal) {
            cause = Objects.requireNonNullElse(
                    refusal.getReason(), say("something is in the way at {0}", refusal.getFile()));
        } else {
            cause = Objects.requireNonNullElse(e.getMessage(), say("the disk reported an error"));
        }
        return new IOException(say("cannot write {0}: {1}", name, cause), e);
    }
}
