package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import liege.engine.Game;
import liege.engine.Tabletop;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Serves one game over WebSocket, and keeps it in a folder. Starting, saving and closing take a while; any thread may
 * call any method. Notices are sentences for whoever runs the host, and come on any thread.
 */
public final class Host implements Closeable {
    private final HostFolder folder;
    private final HostedRecord ledger;
    private final GameThread room;
    private final HostSocket gate;
    private final HostedDescription hosted;
    private final InvitationCheck doorman;
    private final String here;
    private final String pin;
    private final Consumer<String> notices;
    private final Deque<Closeable> held;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    /** Hosts a game, new or under way, in a folder that holds none. The game is the host's from now on. */
    public static Host start(Game game, Path dir, HostSettings hosting, Consumer<String> notices) throws IOException {
        return open(game, dir, hosting, notices, HostConnection.Patience.USUAL);
    }

    /** Goes on with a folder's game, with the same invitations. {@link HostedDescription#hosting} has its last settings. */
    public static Host resume(Path dir, HostSettings hosting, Consumer<String> notices) throws IOException {
        if (!HostedDescription.hasGame(dir)) {
            throw new IOException(dir + " holds no hosted game");
        }
        return open(null, dir, hosting, notices, HostConnection.Patience.USUAL);
    }

    static Host open(
            @Nullable Game game,
            Path dir,
            HostSettings hosting,
            Consumer<String> notices,
            HostConnection.Patience patience)
            throws IOException {
        Deque<Closeable> held = new ArrayDeque<>();
        try {
            return new Host(game, dir, hosting, notices, patience, held);
        } catch (IOException | RuntimeException failure) {
            release(held);
            throw failure;
        }
    }

    private Host(
            @Nullable Game fresh,
            Path dir,
            HostSettings hosting,
            Consumer<String> notices,
            HostConnection.Patience patience,
            Deque<Closeable> held)
            throws IOException {
        this.notices = notices;
        this.held = held;
        TlsCredentials credentials = hosting.tls() == null ? null : TlsCredentials.read(hosting.tls());
        folder = new HostFolder(dir);
        held.push(folder);
        int lastPort =
                HostedDescription.in(dir).map(last -> last.hosting("").port()).orElse(0);
        ServerSocketChannel channel = Addresses.bind(hosting, lastPort, notices);
        held.push(channel);
        InetSocketAddress bound = (InetSocketAddress) channel.getLocalAddress();
        String before = Addresses.forGuests(hosting, bound);
        if (fresh != null) {
            people(fresh, hosting);
            Tabletop table = fresh.view(null).table();
            if (table != null && !table.assisted() && !hosting.bots().isEmpty()) {
                throw new IOException("a bot needs rules to play by, and this game has none");
            }
            folder.begin(fresh);
        }
        Path file = dir.resolve(HostFolder.JOURNAL);
        Journal.Contents contents = Journal.read(file);
        ledger = fresh != null ? new HostedRecord(fresh, file, List.of()) : HostFolder.replay(dir, contents, notices);
        doorman = new InvitationCheck(dir, InvitationTokens.issue(dir, people(ledger.game(), hosting)));
        here = Addresses.forHere(hosting, bound);
        pin = credentials == null ? "" : Invitation.PIN + Sha256.of(credentials.certificate());
        boolean proxied = hosting.url() != null && before.startsWith("ws:");
        String after = credentials != null && credentials.selfSigned() && !proxied ? pin : "";
        hosted = HostedDescription.write(
                dir, ledger.game(), hosting.listening(hosting.listen(), bound.getPort()), before, after);
        Journal journal = new Journal(file, contents, notices);
        held.push(journal);
        warn(hosting, bound, before, credentials);
        room = new GameThread(folder, ledger, journal, doorman, hosting, notices);
        gate = new HostSocket(
                channel,
                credentials == null ? null : credentials.context(),
                doorman,
                room,
                patience,
                ended::completeExceptionally);
        try {
            gate.open();
        } catch (InterruptedException e) {
            close();
            throw interrupted();
        }
        room.open();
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

    private void warn(
            HostSettings hosting, InetSocketAddress bound, String before, @Nullable TlsCredentials credentials) {
        if (credentials == null) {
            if (!bound.getAddress().isLoopbackAddress() && !before.startsWith("wss:")) {
                notices.accept("this host has no certificate, so anybody on the way can read invitations and views");
            }
        } else if (!credentials.selfSigned()
                && credentials.certificate().getNotAfter().toInstant().isBefore(Instant.now())) {
            notices.accept("the certificate has expired, so players will not be able to join");
        } else if (!credentials.selfSigned() && hosting.url() == null) {
            notices.accept(
                    "the invitations name an address, so players can join only if the certificate is for that address");
        }
    }

    /** By seat, for the seats that people hold. */
    public Map<String, String> invitations() throws IOException {
        return hosted.invitations();
    }

    /** The invitation that all spectators share. */
    public String spectators() throws IOException {
        return hosted.spectators();
    }

    /** A way in from this machine to a person's seat, or with null as a spectator, whatever the address and certificate. */
    public Invitation local(@Nullable String seat) throws IOException {
        InvitationTokens tokens = doorman.tokens();
        String token = seat == null ? tokens.spectators() : tokens.seats().get(seat);
        return Invitation.parse(here + Objects.requireNonNull(token, "no person holds that seat") + pin);
    }

    /** Replaces a seat's invitation, or with null the spectators', disconnects its holders and gives the new one. */
    public String revoke(@Nullable String seat) throws IOException {
        String invitation = hosted.revoke(seat);
        gate.dismissRevoked();
        return invitation;
    }

    public Presence presence() {
        return room.presence();
    }

    /** Writes an ordinary save, which holds every secret. */
    public void save(Path file) throws IOException {
        hosted.game().save(file);
    }

    /** Waits until it is closed, or fails. */
    public void await() throws IOException, InterruptedException {
        try {
            ended.get();
        } catch (ExecutionException e) {
            throw new IOException("the host's socket has failed: " + e.getCause(), e);
        }
    }

    /** Stops serving. The game stays in its folder. */
    @Override
    public synchronized void close() throws IOException {
        if (held.isEmpty()) {
            return;
        }
        boolean interrupted = Thread.interrupted();
        try {
            gate.shut();
            if (room.shut()) {
                folder.keepLatest(ledger.game());
            }
        } catch (InterruptedException e) {
            interrupted = true;
        } catch (IOException e) {
            notices.accept(e.getMessage() + "; the game is safe in " + HostFolder.JOURNAL);
        } finally {
            release(held);
            ended.complete(true);
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void release(Deque<Closeable> held) throws IOException {
        while (!held.isEmpty()) {
            held.pop().close();
        }
    }

    private static IOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("the host was stopped as it started");
    }
}
