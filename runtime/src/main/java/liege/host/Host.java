package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import liege.engine.Game;
import org.jspecify.annotations.Nullable;

/**
 * A server of one game, which it keeps in a folder. Starting, saving and closing take a while; any thread may call any
 * method. Notices are sentences for whoever runs the host, and come on any thread.
 */
public final class Host implements Closeable {
    private final HostServer server;
    private final HostedGame game;
    private final HostedDescription hosted;

    private record OneGame(Path dir, HostedGame only) implements HostedSite {
        @Override
        public Path folder(String id) {
            return dir;
        }

        @Override
        public HostedGame game(String id) {
            return only;
        }

        /** The list of the games that a browser remembers. */
        @Override
        public @Nullable WebReply answer(WebRequest request) throws IOException {
            return request.path().endsWith("/") ? WebReply.resource("club/club.html") : null;
        }
    }

    /** Hosts a game, new or under way, in a folder that holds none. The game is the host's from now on. */
    public static Host start(Game game, Path dir, HostSettings hosting, Consumer<String> notices, GamePages pages)
            throws IOException {
        return open(game, dir, hosting, notices, pages, HostConnection.Patience.USUAL);
    }

    /** Likewise, with no page for browsers. */
    public static Host start(Game game, Path dir, HostSettings hosting, Consumer<String> notices) throws IOException {
        return start(game, dir, hosting, notices, GamePages.NONE);
    }

    /** Goes on with a folder's game, with the same invitations. {@link HostedDescription#hosting} has its last settings. */
    public static Host resume(Path dir, HostSettings hosting, Consumer<String> notices, GamePages pages)
            throws IOException {
        if (!HostedDescription.hasGame(dir)) {
            throw new IOException(dir + " holds no hosted game");
        }
        return open(null, dir, hosting, notices, pages, HostConnection.Patience.USUAL);
    }

    /** Likewise, with no page for browsers. */
    public static Host resume(Path dir, HostSettings hosting, Consumer<String> notices) throws IOException {
        return resume(dir, hosting, notices, GamePages.NONE);
    }

    static Host open(
            @Nullable Game fresh,
            Path dir,
            HostSettings hosting,
            Consumer<String> notices,
            GamePages pages,
            HostConnection.Patience patience)
            throws IOException {
        TlsCredentials credentials = hosting.tls() == null ? null : TlsCredentials.read(hosting.tls());
        Deque<Closeable> held = new ArrayDeque<>();
        try {
            HostFolder folder = new HostFolder(dir);
            held.push(folder);
            int lastPort = HostedDescription.in(dir)
                    .map(last -> last.hosting("").port())
                    .orElse(0);
            HostServer server = new HostServer(hosting, credentials, lastPort, notices);
            held.push(server);
            HostedGame game = new HostedGame(
                    folder,
                    fresh,
                    server.settings(),
                    server.before(),
                    server.after(),
                    new HostedGame.Shared(
                            new SharedRules(), pages, ModuleVersions.NONE, (same, status) -> {}, notices));
            held.push(game);
            server.serve(new OneGame(dir, game), patience);
            return new Host(server, game);
        } catch (IOException | RuntimeException failure) {
            while (!held.isEmpty()) {
                held.pop().close();
            }
            throw failure;
        }
    }

    private Host(HostServer server, HostedGame game) {
        this.server = server;
        this.game = game;
        hosted = game.described();
    }

    /** By seat, for the seats that people hold. */
    public Map<String, String> invitations() throws IOException {
        return hosted.invitations();
    }

    /** The same invitations, as addresses for a browser. */
    public Map<String, String> pages() throws IOException {
        return hosted.pages();
    }

    /** The invitation that all spectators share. */
    public String spectators() throws IOException {
        return hosted.spectators();
    }

    /** A way in from this machine to a person's seat, or with null as a spectator, whatever the address and certificate. */
    public Invitation local(@Nullable String seat) throws IOException {
        InvitationTokens tokens = game.tokens();
        String token = seat == null ? tokens.spectators() : tokens.seats().get(seat);
        return server.local(Objects.requireNonNull(token, "no person holds that seat"));
    }

    /** Replaces a seat's invitation, or with null the spectators', disconnects its holders and gives the new one. */
    public String revoke(@Nullable String seat) throws IOException {
        String invitation = hosted.revoke(seat);
        game.dismissRevoked();
        return invitation;
    }

    public Presence presence() {
        return game.presence();
    }

    /** Writes an ordinary save, which holds every secret. */
    public void save(Path file) throws IOException {
        hosted.game().save(file);
    }

    /** Waits until it is closed. */
    public void await() throws InterruptedException {
        server.await();
    }

    /** Stops serving. The game stays in its folder. */
    @Override
    public synchronized void close() throws IOException {
        try (game) {
            server.close();
        }
    }
}
