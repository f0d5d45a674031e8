package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import liege.check.UsedFiles;
import liege.engine.Game;
import liege.engine.SaveFile;
import liege.load.Resumed;
import liege.yaml.PackedWriter;
import liege.yaml.SafeWrite;
import org.apache.commons.codec.digest.DigestUtils;

/** The folder of a hosted game, which one host at a time may hold. The game is its first save and the journal since. */
final class HostFolder implements Closeable {
    static final String JOURNAL = "journal.txt";
    static final String LATEST = "hosted-latest.game";

    private static final String START = "hosted-start.game";
    private static final String MODULE = "hosted-module.liege";
    private static final int PART = 192 << 10;

    private final Path dir;
    private final List<FileChannel> locks = new ArrayList<>();

    HostFolder(Path dir) throws IOException {
        this.dir = dir;
        if (Files.exists(dir) && !Files.isDirectory(dir)) {
            throw new IOException(dir + " is a file; a host needs a folder to keep its game in");
        }
        try {
            Files.createDirectories(dir);
            // Closing any channel to a file drops the whole process's locks on it. So a second host in this process
            // is stopped at the first file, before it can open the one that stops other processes.
            lock(".process.lock", true);
            lock(".host.lock", false);
        } catch (FileSystemException e) {
            close();
            throw new IOException("cannot write in " + dir + (e.getReason() == null ? "" : ": " + e.getReason()), e);
        } catch (IOException | OverlappingFileLockException e) {
            close();
            throw new IOException("another host is running in " + dir + "; stop it, or choose another folder", e);
        }
    }

    Path dir() {
        return dir;
    }

    private void lock(String name, boolean shared) throws IOException {
        FileChannel channel = FileChannel.open(
                dir.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        locks.add(0, channel);
        if (channel.tryLock(0, Long.MAX_VALUE, shared) == null) {
            throw new IOException("locked");
        }
    }

    /** The journal comes last: until it exists there is no game, and a start that was cut short can be made again. */
    void begin(Game game) throws IOException {
        if (HostedDescription.hasGame(dir)) {
            throw new IOException(dir + " already holds a hosted game");
        }
        for (String name : List.of(HostedDescription.FILE, InvitationTokens.FILE)) {
            if (Files.exists(dir.resolve(name))) {
                throw new IOException(
                        dir + " has " + name + " but no " + JOURNAL + "; restore that, or choose another folder");
            }
        }
        Optional<String> lack = SaveFile.lack(game);
        if (lack.isPresent()) {
            throw new IOException(lack.get() + ", and then host it; without them the players would have no board");
        }
        new PackedWriter(UsedFiles.of(game.files())).write(dir.resolve(MODULE));
        game.save(SafeWrite.createPrivately(dir.resolve(START)));
        writePrivately(dir.resolve(JOURNAL), new byte[0]);
    }

    static HostedRecord replay(Path dir, Journal.Contents journal, Consumer<String> notices) throws IOException {
        return replay(dir, journal, new SharedRules(), "", notices);
    }

    /** Games share their rules if they have the same packed module, whose hash is given, and the same packs. */
    static HostedRecord replay(
            Path dir, Journal.Contents journal, SharedRules shared, String hash, Consumer<String> notices)
            throws IOException {
        SaveFile file = SaveFile.read(dir.resolve(START));
        Resumed start = Resumed.from(
                file,
                shared.get(
                        hash + DigestUtils.sha256Hex(ProtocolJson.bytes(new TreeMap<>(file.packs()))),
                        () -> Resumed.rulesOf(file, dir.resolve(START), id -> List.of(dir.resolve(MODULE)))));
        if (start.notice() != null) {
            notices.accept(start.notice());
        }
        return new HostedRecord(start.game(), dir.resolve(JOURNAL), journal.entries());
    }

    /** A save holds the position too, so it opens even where the journal no longer replays. */
    void keepLatest(Game game) throws IOException {
        Path file = SafeWrite.createPrivately(dir.resolve(LATEST));
        try {
            game.save(file);
        } finally {
            if (Files.size(file) == 0) {
                Files.delete(file);
            }
        }
    }

    /** The packed module as guests are told of it. */
    record Parcel(String hash, long size) {}

    Parcel parcel() throws IOException {
        Path file = dir.resolve(MODULE);
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + " is missing; make it again with liege pack");
        }
        return new Parcel(Sha256.of(file), Files.size(file));
    }

    /** The next part of the packed module, which is empty at its end. */
    byte[] part(long from) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(dir.resolve(MODULE).toFile(), "r")) {
            byte[] part = new byte[(int) Math.max(0, Math.min(PART, file.length() - from))];
            file.seek(Math.min(from, file.length()));
            file.readFully(part);
            return part;
        }
    }

    /** For secrets, which others who use this machine must not read. */
    static void writePrivately(Path file, byte[] content) throws IOException {
        SafeWrite.file(SafeWrite.createPrivately(file), content);
    }

    @Override
    public void close() throws IOException {
        for (FileChannel lock : locks) {
            lock.close();
        }
    }
}
