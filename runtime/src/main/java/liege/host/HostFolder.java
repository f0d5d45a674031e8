package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
import org.jspecify.annotations.Nullable;

/** The folder of a hosted game, which one host at a time may hold. The game is its first save and the journal since. */
final class HostFolder implements Closeable {
    static final String JOURNAL = "journal.txt";
    static final String LATEST = "hosted-latest.game";

    private static final String START = "hosted-start.game";
    private static final String MODULE = "hosted-module.liege";
    private static final String BEFORE_MOVE = "hosted-before-move.game";
    private static final String MOVING = "moving";
    private static final int PART = 192 << 10;

    private final Path dir;
    private final FolderLock lock;

    HostFolder(Path dir) throws IOException {
        this.dir = dir;
        lock = new FolderLock(dir);
    }

    Path dir() {
        return dir;
    }

    /** The journal comes last: until it exists there is no game, and a start that was cut short can be made again. */
    void begin(Game game, @Nullable Path packed) throws IOException {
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
        write(game, packed, dir, List.of());
    }

    private static void write(Game game, @Nullable Path packed, Path into, List<JournalEntry> entries)
            throws IOException {
        if (packed == null) {
            new PackedWriter(UsedFiles.of(game.files())).write(into.resolve(MODULE));
        } else {
            try {
                Files.createLink(into.resolve(MODULE), packed);
            } catch (FileSystemException noLinksOnThisDisk) {
                SafeWrite.stream(into.resolve(MODULE), out -> Files.copy(packed, out));
            }
        }
        game.save(SafeWrite.createPrivately(into.resolve(START)));
        StringBuilder journal = new StringBuilder();
        for (JournalEntry entry : entries) {
            journal.append(Journal.line(entry));
        }
        writePrivately(into.resolve(JOURNAL), journal.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Leaves a game to take this one's place when the folder is next opened. One rename decides which of the two holds. */
    void move(Game old, Game moved, List<JournalEntry> entries) throws IOException {
        old.save(SafeWrite.createPrivately(dir.resolve(BEFORE_MOVE)));
        Path draft = Files.createDirectory(SafeWrite.draftIn(dir));
        write(moved, null, draft, entries);
        Files.move(draft, dir.resolve(MOVING), StandardCopyOption.ATOMIC_MOVE);
    }

    void finishMove() throws IOException {
        Path moving = dir.resolve(MOVING);
        for (String name : List.of(MODULE, START, JOURNAL)) {
            if (Files.exists(moving.resolve(name))) {
                Files.move(moving.resolve(name), dir.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            }
        }
        Files.deleteIfExists(moving);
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
        lock.close();
    }
}
