package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Keeps other hosts out of a folder, which it makes if need be. */
public final class FolderLock implements Closeable {
    private final List<FileChannel> locks = new ArrayList<>();

    public FolderLock(Path dir) throws IOException {
        if (Files.exists(dir) && !Files.isDirectory(dir)) {
            throw new IOException(dir + " is a file; a host needs a folder to keep its game in");
        }
        try {
            Files.createDirectories(dir);
            // Closing any channel to a file drops the whole process's locks on it. So a second host in this process
            // is stopped at the first file, before it can open the one that stops other processes.
            lock(dir.resolve(".process.lock"), true);
            lock(dir.resolve(".host.lock"), false);
        } catch (FileSystemException e) {
            close();
            throw new IOException("cannot write in " + dir + (e.getReason() == null ? "" : ": " + e.getReason()), e);
        } catch (IOException | OverlappingFileLockException e) {
            close();
            throw new IOException("another host is running in " + dir + "; stop it, or choose another folder", e);
        }
    }

    private void lock(Path file, boolean shared) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        locks.add(0, channel);
        if (channel.tryLock(0, Long.MAX_VALUE, shared) == null) {
            throw new IOException("locked");
        }
    }

    @Override
    public void close() throws IOException {
        for (FileChannel lock : locks) {
            lock.close();
        }
    }
}
