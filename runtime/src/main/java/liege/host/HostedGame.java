package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Tabletop;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/** A folder's game in play, with those who are connected to it. Any thread may call any method. */
public final class HostedGame implements Closeable {
    /**
     * What the games of one server have in common.
     *
     * @param news hears, on a game's own thread, whenever the status of the game in a folder changes
     * @param notices sentences for whoever runs it, which come on any thread
     * @param advisers a permit for each hint that may be worked out at once; games take turns at them
     */
    public record Shared(
            SharedRules rules,
            GamePages pages,
            ModuleVersions versions,
            BiConsumer<Path, GameStatus> news,
            Consumer<String> notices,
            Semaphore advisers) {
        /** Hints get half of the cores at most. */
        public Shared(
                SharedRules rules,
                GamePages pages,
                ModuleVersions versions,
                BiConsumer<Path, GameStatus> news,
                Consumer<String> notices) {
            this(
                    rules,
                    pages,
                    versions,
                    news,
                    notices,
                    new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true));
        }
    }

    private final HostFolder folder;
    private final HostedRecord ledger;
    private final Journal journal;
    private final InvitationCheck doorman;
    private final HostedModule module;
    private final HostedDescription described;
    private final GameThread room;
    private final Shared shared;
    private final Set<HostConnection> lines = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /**
     * Stores a game in a folder that holds none, to be {@link #open}ed.
     *
     * @param packed the game's module as {@code liege pack} writes it, which is linked to; null to pack it anew
     * @param hosting its bots and hints
     */
    public static void store(Game game, @Nullable Path packed, Path dir, HostSettings hosting) throws IOException {
        try (HostFolder folder = new HostFolder(dir)) {
            begin(folder, game, packed, hosting);
            InvitationTokens.issue(dir, people(game, hosting));
            HostedDescription.write(dir, game, hosting, "", "");
        }
    }

    /** Goes on with a folder's game, as one of a server's many. */
    public static HostedGame open(Path dir, String id, HostServer server, Shared shared) throws IOException {
        HostFolder folder = new HostFolder(dir);
        try {
            HostSettings own = HostedDescription.in(dir)
                    .orElseThrow(() -> new IOException(dir + " has lost its " + HostedDescription.FILE))
                    .hosting("");
            HostSettings hosting = server.settings()
                    .seating(own.bots(), own.pace())
                    .thinking(own.strength())
                    .hinting(own.hints());
            return new HostedGame(folder, null, hosting, server.before() + id + "/", server.after(), shared);
        } catch (IOException | RuntimeException failure) {
            folder.close();
            throw failure;
        }
    }

    /**
     * It takes over the folder once this has succeeded. Without a fresh game, the folder's goes on.
     *
     * @param before what its invitations start with
     * @param after what they end with
     */
    HostedGame(
            HostFolder folder, @Nullable Game fresh, HostSettings hosting, String before, String after, Shared shared)
            throws IOException {
        this.folder = folder;
        this.shared = shared;
        Path dir = folder.dir();
        if (fresh != null) {
            begin(folder, fresh, null, hosting);
        }
        folder.finishMove();
        Path file = dir.resolve(HostFolder.JOURNAL);
        Journal.Contents contents = Journal.read(file);
        HostFolder.Parcel parcel = folder.parcel();
        ledger = fresh != null
                ? new HostedRecord(fresh, file, List.of())
                : HostFolder.replay(dir, contents, shared.rules(), parcel.hash(), shared.notices());
        Game game = ledger.game();
        doorman = new InvitationCheck(dir, InvitationTokens.issue(dir, people(game, hosting)));
        described = HostedDescription.write(dir, game, hosting, before, after);
        module = new HostedModule(parcel.hash() + "/" + described.scenario(), game.module(), game.files());
        journal = new Journal(file, contents, shared.notices());
        room = new GameThread(
                new GameThread.Stored(folder, parcel, ledger, journal, doorman),
                module,
                hosting,
                shared,
                () -> lines.forEach(HostConnection::stop));
        room.open();
    }

    private static void begin(HostFolder folder, Game game, @Nullable Path packed, HostSettings hosting)
            throws IOException {
        people(game, hosting);
        if (hasNoRules(game) && (hosting.hints() || !hosting.bots().isEmpty())) {
            throw new IOException("a bot needs rules to play by, and this game has none");
        }
        folder.begin(game, packed);
    }

    public static boolean hasNoRules(Game game) {
        Tabletop table = game.view(null).table();
        return table != null && !table.assisted();
    }

    static List<String> seats(Game game) {
        return game.module().seats().stream().map(Seat::id).toList();
    }

    private static List<String> people(Game game, HostSettings hosting) throws IOException {
        List<String> seats = seats(game);
        for (String seat : hosting.bots().keySet()) {
            if (!seats.contains(seat)) {
                throw new IOException("no seat \"" + seat + "\" for a bot; the seats are " + String.join(", ", seats));
            }
        }
        return seats.stream().filter(seat -> !hosting.bots().containsKey(seat)).toList();
    }

    public HostedDescription described() {
        return described;
    }

    InvitationTokens tokens() {
        return doorman.tokens();
    }

    @Nullable
    WebReply page(@Nullable String seat, String path, Map<String, String> query) throws IOException {
        return shared.pages().get(module, seat, path, query);
    }

    /** The save of a game that has ended. It holds every secret, so from then on nothing can be undone. */
    byte[] finalSave(String seat) throws IOException, Refusal {
        return room.finalSave(seat);
    }

    void enter(HostConnection line) {
        lines.add(line);
        if (isOver()) {
            line.stop();
        } else {
            room.enter(line);
        }
    }

    void hear(HostConnection line, String request) {
        room.hear(line, request);
    }

    void leave(HostConnection line) {
        lines.remove(line);
        room.leave(line);
    }

    /** Disconnects those whose invitation no longer holds. */
    public void dismissRevoked() {
        InvitationTokens tokens = tokens();
        lines.forEach(line -> InvitationCheck.keeps(line, tokens));
    }

    public Presence presence() {
        return room.presence();
    }

    public GameStatus status() {
        return room.status();
    }

    /** Whether somebody is connected, or a bot is thinking. */
    public boolean isBusy() {
        return !lines.isEmpty() || room.isThinking();
    }

    /** Whether it takes no more requests, as after moving to another version. Close it, and open its folder again. */
    public boolean isOver() {
        return closed || room.hasMoved();
    }

    /** The game stays in its folder. */
    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        lines.forEach(HostConnection::stop);
        boolean interrupted = Thread.interrupted();
        try (folder;
                journal) {
            if (room.shut() && !room.hasMoved()) {
                folder.keepLatest(ledger.game());
            }
        } catch (InterruptedException e) {
            interrupted = true;
        } catch (IOException e) {
            shared.notices().accept(e.getMessage() + "; the game is safe in " + HostFolder.JOURNAL);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
