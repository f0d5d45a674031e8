package liege.web.club;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import liege.host.FolderLock;
import liege.host.GamePages;
import liege.host.GameStatus;
import liege.host.HostServer;
import liege.host.HostedDescription;
import liege.host.HostedGame;
import liege.host.SharedRules;
import liege.host.Threads;

/**
 * Serves many games from one folder, on one port. It answers as soon as it has started, whatever the folder holds.
 * Notices are sentences for its keeper, and come on any thread.
 */
public final class ClubServer implements Closeable {
    private static final int SWEEPS_WHILE_IDLE = 10;

    private final FolderLock lock;
    private final HostServer server;
    private final ServerFile file;
    private final ClubLinks links;
    private final StoredGames games;
    private final OpenGames open;
    private final TurnNotes notes;
    private final Consumer<String> notices;
    private final ScheduledExecutorService chores = Threads.single("club-chores");

    public static ClubServer start(Path dir, ClubSettings settings, GamePages pages, Consumer<String> notices)
            throws IOException {
        if (HostedDescription.hasGame(dir)) {
            throw new IOException(
                    dir + " holds one hosted game; go on with it by liege host, or choose another folder");
        }
        FolderLock lock = new FolderLock(dir);
        HostServer server = null;
        try {
            ServerFile file = ServerFile.in(dir);
            server = new HostServer(settings.hosting(), file.port, notices);
            file.remember(server.settings(), settings.mail());
            file.write(dir);
            return new ClubServer(dir, settings, file, lock, server, pages, notices);
        } catch (IOException | RuntimeException failure) {
            try (lock) {
                if (server != null) {
                    server.close();
                }
            }
            throw failure;
        }
    }

    private ClubServer(
            Path dir,
            ClubSettings settings,
            ServerFile file,
            FolderLock lock,
            HostServer server,
            GamePages pages,
            Consumer<String> notices)
            throws IOException {
        this.file = file;
        this.lock = lock;
        this.server = server;
        this.notices = notices;
        links = new ClubLinks(server.before(), server.after());
        games = new StoredGames(dir.resolve("games"));
        SharedRules rules = new SharedRules();
        ClubModules modules = new ClubModules(dir.resolve("modules"), rules);
        TurnMail mail = new TurnMail(settings.mail(), games, links);
        notes = new TurnNotes(games, mail, settings.grace(), notices);
        HostedGame.Shared shared = new HostedGame.Shared(
                rules,
                pages,
                modules,
                (folder, status) -> notes.heard(folder.getFileName().toString(), status),
                notices);
        open = new OpenGames(id -> open(id, shared), notices);
        server.serve(new ClubRoutes(dir, file, modules, new ClubSeats(games, open, links), mail));
        chores.execute(() -> shelve(modules, settings, dir));
        chores.execute(this::catchUp);
        long sweep = Math.max(1, settings.idle().toMillis() / SWEEPS_WHILE_IDLE);
        chores.scheduleWithFixedDelay(() -> open.closeIdle(settings.idle()), sweep, sweep, TimeUnit.MILLISECONDS);
    }

    private HostedGame open(String id, HostedGame.Shared shared) throws IOException {
        Path folder = games.find(id);
        if (folder == null) {
            throw new IOException("game " + id + " was asked for as it was being removed");
        }
        return HostedGame.open(folder, id, server, shared);
    }

    private void shelve(ClubModules modules, ClubSettings settings, Path dir) {
        Path samples = file.samplesInstalled ? null : settings.samples();
        try {
            modules.open(samples, notices);
            if (samples != null && !modules.list().isEmpty()) {
                file.samplesInstalled = true;
                file.write(dir);
            }
        } catch (IOException e) {
            notices.accept(String.valueOf(e.getMessage()));
        }
    }

    /** Bots go on where the server stopped, and notes that were due go out. */
    private void catchUp() {
        for (String id : games.ids()) {
            Path folder = chores.isShutdown() ? null : games.find(id);
            if (folder != null) {
                Optional<GameStatus> status = GameStatus.in(folder);
                status.ifPresent(kept -> notes.heard(id, kept));
                try {
                    if (status.map(GameStatus::botToMove).orElse(true)) {
                        open.get(id);
                    }
                } catch (IOException e) {
                    notices.accept(String.valueOf(e.getMessage()));
                }
            }
        }
    }

    /** Its web address, which ends in a slash. */
    public String url() {
        return links.root();
    }

    /** The keeper's, which stays the same across restarts. */
    public String key() {
        return file.keeperKey;
    }

    /** The keeper's page, with that key. */
    public String keeperLink() {
        return links.keeper(file.keeperKey);
    }

    /** The page from which members start games. */
    public String clubLink() {
        return links.club(file.clubKey);
    }

    int gamesInMemory() {
        return open.count();
    }

    /** Waits until it is closed. */
    public void await() throws InterruptedException {
        server.await();
    }

    /** Stops serving. The games stay in the folder. */
    @Override
    public synchronized void close() throws IOException {
        try (lock;
                notes;
                open) {
            chores.shutdown();
            server.close();
            chores.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
