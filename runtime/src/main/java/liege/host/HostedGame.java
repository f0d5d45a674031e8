package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import liege.engine.Game;
import liege.engine.Tabletop;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/** A folder's game in play, with those who are connected to it. Any thread may call any method. */
public final class HostedGame implements Closeable {
    /**
     * What the games of one server have in common.
     *
     * @param notices sentences for whoever runs it, which come on any thread
     */
    public record Shared(SharedRules rules, GamePages pages, Consumer<String> notices) {}

    private final HostFolder folder;
    private final HostedRecord ledger;
    private final Journal journal;
    private final InvitationCheck doorman;
    private final HostedModule module;
    private final GameThread room;
    private final Shared shared;
    private final Set<HostConnection> lines = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /** It takes over the folder once this has succeeded. Without a fresh game, the folder's goes on. */
    HostedGame(HostFolder folder, @Nullable Game fresh, HostSettings hosting, Shared shared) throws IOException {
        this.folder = folder;
        this.shared = shared;
        Path dir = folder.dir();
        if (fresh != null) {
            requireSeats(fresh, hosting);
            folder.begin(fresh);
        }
        Path file = dir.resolve(HostFolder.JOURNAL);
        Journal.Contents contents = Journal.read(file);
        HostFolder.Parcel parcel = folder.parcel();
        ledger = fresh != null
                ? new HostedRecord(fresh, file, List.of())
                : HostFolder.replay(dir, contents, shared.rules(), parcel.hash(), shared.notices());
        Game game = ledger.game();
        module = new HostedModule(parcel.hash() + "/" + game.view(null).scenario(), game.module(), game.files());
        doorman = new InvitationCheck(dir, InvitationTokens.issue(dir, people(game, hosting)));
        journal = new Journal(file, contents, shared.notices());
        room = new GameThread(new GameThread.Stored(folder, parcel, ledger, journal, doorman), module, hosting, shared);
    }

    private static void requireSeats(Game fresh, HostSettings hosting) throws IOException {
        people(fresh, hosting);
        Tabletop table = fresh.view(null).table();
        if (table != null && !table.assisted() && !hosting.bots().isEmpty()) {
            throw new IOException("a bot needs rules to play by, and this game has none");
        }
    }

    private static List<String> people(Game game, HostSettings hosting) throws IOException {
        List<String> seats = game.module().seats().stream().map(Seat::id).toList();
        for (String seat : hosting.bots().keySet()) {
            if (!seats.contains(seat)) {
                throw new IOException("no seat \"" + seat + "\" for a bot; the seats are " + String.join(", ", seats));
            }
        }
        return seats.stream().filter(seat -> !hosting.bots().containsKey(seat)).toList();
    }

    /** Writes down how it is reached, and lets the bots move. */
    HostedDescription begin(HostSettings hosting, String before, String after) throws IOException {
        HostedDescription described = HostedDescription.write(folder.dir(), ledger.game(), hosting, before, after);
        room.open();
        return described;
    }

    InvitationTokens tokens() {
        return doorman.tokens();
    }

    @Nullable
    WebReply page(@Nullable String seat, String path, Map<String, String> query) throws IOException {
        return shared.pages().get(module, seat, path, query);
    }

    void enter(HostConnection line) {
        lines.add(line);
        if (closed) {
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
            if (room.shut()) {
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
