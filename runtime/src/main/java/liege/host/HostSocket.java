package liege.host;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketAdapter;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.WebSocketServerFactory;
import org.java_websocket.drafts.Draft;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/** A host's socket: lets in those who hold an invitation, and hands their messages to the game's thread. */
final class HostSocket extends WebSocketServer {
    static final int MOST_OPENING = 256;

    private static final int WATCH_MILLIS = 500;
    private static final int NUDGE_MILLIS = 5;
    private static final int LAST_WORDS_MILLIS = 500;
    private static final int STOP_MILLIS = 5_000;
    private static final String STOPPED = "the host has stopped";

    private final ServerSocketChannel bound;
    private final InvitationCheck doorman;
    private final GameThread room;
    private final HostConnection.Patience patience;
    private final Consumer<Exception> failed;
    private final Set<HostConnection> lines = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock = Threads.single("host-clock");
    private final AtomicBoolean nudging = new AtomicBoolean();
    private final CountDownLatch started = new CountDownLatch(1);
    private volatile boolean stopping;

    HostSocket(
            ServerSocketChannel bound,
            @Nullable SSLContext tls,
            InvitationCheck doorman,
            GameThread room,
            HostConnection.Patience patience,
            Consumer<Exception> failed) {
        super(bound);
        this.bound = bound;
        this.doorman = doorman;
        this.room = room;
        this.patience = patience;
        this.failed = failed;
        setTcpNoDelay(true);
        setReuseAddr(true);
        setDaemon(true);
        setConnectionLostTimeout(0);
        setWebSocketFactory(new Lines(tls));
    }

    private final class Lines implements WebSocketServerFactory {
        private final @Nullable SSLContext tls;
        private final ExecutorService handshakes = Threads.single("host-tls");

        Lines(@Nullable SSLContext tls) {
            this.tls = tls;
        }

        @Override
        public WebSocketImpl createWebSocket(WebSocketAdapter server, Draft unused) {
            return createWebSocket(server, List.of());
        }

        @Override
        public WebSocketImpl createWebSocket(WebSocketAdapter server, List<Draft> unused) {
            lines.removeIf(HostConnection::isClosed);
            List<HostConnection> opening =
                    lines.stream().filter(line -> !line.isOpen()).toList();
            if (opening.size() >= MOST_OPENING) {
                opening.stream()
                        .min(Comparator.comparingLong(HostConnection::made))
                        .orElseThrow()
                        .cut("too many are opening");
            }
            HostConnection line = new HostConnection(server, HostSocket.this::nudgeSoon);
            lines.add(line);
            return line;
        }

        @Override
        public ByteChannel wrapChannel(SocketChannel channel, SelectionKey key) throws IOException {
            nudgeSoon();
            return tls == null ? channel : TlsChannel.over(channel, tls, handshakes, key);
        }

        @Override
        public void close() {
            handshakes.shutdown();
        }
    }

    /** Returns once it accepts connections. */
    void open() throws InterruptedException {
        start();
        started.await();
        clock.scheduleWithFixedDelay(this::watch, WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The connections are closed first, since the library may close its selector before it has closed them. */
    void shut() throws InterruptedException {
        stopping = true;
        try {
            lines.stream().filter(HostConnection::isOpen).forEach(line -> line.dismiss(CloseFrame.GOING_AWAY, STOPPED));
            for (int wait = 0;
                    wait < LAST_WORDS_MILLIS && lines.stream().anyMatch(line -> line.isClosing() && !line.isClosed());
                    wait += NUDGE_MILLIS) {
                Thread.sleep(NUDGE_MILLIS);
            }
        } finally {
            clock.shutdownNow();
            lines.forEach(line -> line.cut(STOPPED));
            stop(STOP_MILLIS, STOPPED);
            ((Lines) getWebSocketFactory()).close();
        }
    }

    @Override
    protected boolean onConnect(SelectionKey key) {
        return !stopping;
    }

    private void watch() {
        lines.removeIf(HostConnection::isClosed);
        lines.forEach(line -> line.watch(patience));
        dismissRevoked();
        nudgeSoon();
        if (!bound.isOpen() && !stopping) {
            failed.accept(new IOException("it no longer accepts connections"));
        }
    }

    void dismissRevoked() {
        InvitationTokens tokens = doorman.tokens();
        lines.stream().filter(HostConnection::isOpen).forEach(line -> InvitationCheck.keeps(line, tokens));
    }

    /** The library can forget a write that is asked for just as it finishes another, so it is asked again until done. */
    private void nudgeSoon() {
        if (nudging.compareAndSet(false, true)) {
            clock.schedule(this::nudge, NUDGE_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void nudge() {
        nudging.set(false);
        for (HostConnection line : lines) {
            ByteChannel channel = line.getChannel();
            if (channel == null && !line.isClosed()) {
                nudgeSoon();
            } else if (!line.isClosed()
                    && ((channel instanceof TlsChannel tls && tls.wake()) || line.hasBufferedData())) {
                onWriteDemand(line);
                nudgeSoon();
            }
        }
    }

    @Override
    public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
            WebSocket socket, Draft draft, ClientHandshake request) throws InvalidDataException {
        // Only the last part of the path counts, so a proxy may put anything before it.
        String path = request.getResourceDescriptor().split("\\?", -1)[0];
        ((HostConnection) socket)
                .admit(doorman.tokens()
                        .admit(path.substring(path.lastIndexOf('/') + 1))
                        .orElseThrow(
                                () -> new InvalidDataException(CloseFrame.POLICY_VALIDATION, "no such invitation")));
        return super.onWebsocketHandshakeReceivedAsServer(socket, draft, request);
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake request) {
        room.enter((HostConnection) socket);
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {
        room.leave((HostConnection) socket);
    }

    @Override
    public void onMessage(WebSocket socket, String message) {
        HostConnection line = (HostConnection) socket;
        if (line.takes(message)) {
            room.hear(line, message);
        }
    }

    @Override
    public void onMessage(WebSocket socket, ByteBuffer message) {
        ((HostConnection) socket).dismiss(CloseFrame.REFUSE, "requests are text messages");
    }

    /** The library closes a connection that fails. Without one, it is the server that has failed. */
    @Override
    public void onError(@Nullable WebSocket socket, Exception failure) {
        if (socket == null) {
            failed.accept(failure);
            started.countDown();
        }
    }

    @Override
    public void onStart() {
        started.countDown();
    }
}
