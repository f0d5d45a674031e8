package liege.host;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** One connection to a host, held within its limits. Sending on it never waits. It is public for Jetty's sake. */
public final class HostConnection implements Session.Listener.AutoDemanding {
    /** Closing codes of our own, after which a client should not come back. */
    static final int REVOKED = 4001;

    static final int REPLACED = 4002;

    static final int LARGEST_MESSAGE = 256 << 10;
    static final int MOST_EARLY = 200;

    private static final int EARLY_A_SECOND = 20;
    private static final int MOST_WAITING = 1 << 20;
    private static final int MOST_FRAGMENTS = 1_024;
    private static final int MOST_UNREAD_BYTES = 2 << 20;
    private static final int MOST_UNREAD_MESSAGES = 2_000;

    /** A simple program reads nothing while it thinks, so it may be silent this many times as long. */
    private static final int PLAIN_GRACE = 15;

    /** How long a connection gets to ask for something, to take its leave, and to stay silent before it is pinged and dropped. */
    record Patience(Duration opening, Duration closing, Duration ping, Duration silence) {
        static final Patience USUAL = new Patience(
                Duration.ofSeconds(30), Duration.ofSeconds(2), Duration.ofSeconds(25), Duration.ofSeconds(60));
    }

    private final HostedGame game;
    private final InvitationTokens.Pass pass;
    private final Consumer<HostConnection> opened;
    private final RateLimit early = new RateLimit(MOST_EARLY, EARLY_A_SECOND);
    private final RateLimit pings = new RateLimit(MOST_EARLY, EARLY_A_SECOND);
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger waitingSize = new AtomicInteger();
    private final Queue<Integer> unread = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean leaving = new AtomicBoolean();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private volatile @Nullable Session session;
    private volatile long heard = System.nanoTime();
    private volatile boolean prompt;
    private long pinged = heard;
    private StringBuilder unfinished = new StringBuilder();
    private int fragments;

    HostConnection(HostedGame game, InvitationTokens.Pass pass, Consumer<HostConnection> opened) {
        this.game = game;
        this.pass = pass;
        this.opened = opened;
    }

    @Override
    public void onWebSocketOpen(Session open) {
        session = open;
        opened.accept(this);
        game.enter(this);
    }

    @Override
    public void onWebSocketPartialText(String part, boolean last) {
        if (!hears()) {
            return;
        } else if (++fragments > MOST_FRAGMENTS || unfinished.length() + part.length() > LARGEST_MESSAGE) {
            dismiss(StatusCode.MESSAGE_TOO_LARGE, "this message is too long");
            return;
        }
        unfinished.append(part);
        if (last) {
            String request = unfinished.toString();
            unfinished = new StringBuilder();
            fragments = 0;
            if (takes(request)) {
                game.hear(this, request);
            }
        }
    }

    @Override
    public void onWebSocketPartialBinary(ByteBuffer part, boolean last, Callback done) {
        dismiss(StatusCode.BAD_DATA, "requests are text messages");
        done.succeed();
    }

    @Override
    public void onWebSocketPing(ByteBuffer payload) {
        onWebSocketPong(payload);
        if (isOpen()) {
            session().sendPong(BufferUtil.copy(payload), counted(payload.remaining()));
        }
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        if (hears() && (!pings.take() || isClogged())) {
            dismiss(StatusCode.POLICY_VIOLATION, "too many pings");
        }
    }

    /** Jetty closes a connection that fails, and there is nobody to tell. */
    @Override
    public void onWebSocketError(Throwable cause) {
        leaving.set(true);
    }

    @Override
    public void onWebSocketClose(int code, @Nullable String reason, Callback done) {
        leaving.set(true);
        closed.complete(true);
        game.leave(this);
        done.succeed();
    }

    private Session session() {
        return Objects.requireNonNull(session);
    }

    private boolean hears() {
        if (isOpen()) {
            heard = System.nanoTime();
        }
        return isOpen();
    }

    boolean isOpen() {
        return !leaving.get();
    }

    boolean isClosed() {
        return closed.isDone();
    }

    void expectPongs() {
        prompt = true;
    }

    HostedGame game() {
        return game;
    }

    InvitationTokens.Pass pass() {
        return pass;
    }

    /** Null for a spectator. */
    @Nullable
    String seat() {
        return pass.seat();
    }

    /** Counts a request in, unless it is one too many. Only those that come before the last reply count as a flood. */
    private boolean takes(String request) {
        int before = waiting.getAndIncrement();
        if (waitingSize.addAndGet(request.length()) > MOST_WAITING
                || before > MOST_EARLY
                || (before > 0 && !early.take())) {
            dismiss(StatusCode.POLICY_VIOLATION, "too many requests; wait for each reply");
        }
        return isOpen();
    }

    void reply(String request, String reply) {
        waitingSize.addAndGet(-request.length());
        waiting.decrementAndGet();
        tell(reply);
    }

    void tell(String message) {
        if (isClogged()) {
            cut();
        } else if (isOpen()) {
            session().sendText(message, counted(message.length()));
        }
    }

    private Callback counted(int size) {
        unread.add(size);
        return Callback.from(() -> unread.remove(size), failure -> cut());
    }

    /** The largest message is not counted, since one view may be larger than the limit. */
    private boolean isClogged() {
        LongSummaryStatistics sizes = unread.stream().mapToLong(size -> size).summaryStatistics();
        return sizes.getCount() > MOST_UNREAD_MESSAGES
                || sizes.getSum() - Math.max(0, sizes.getMax()) > MOST_UNREAD_BYTES;
    }

    /** Closes it, and says why. */
    void dismiss(int code, String reason) {
        if (leaving.compareAndSet(false, true)) {
            heard = System.nanoTime();
            session().close(code, reason, Callback.NOOP);
        }
    }

    /** Tells the client to come back later. */
    void stop() {
        dismiss(StatusCode.SHUTDOWN, "the host has stopped");
    }

    CompletableFuture<Boolean> ending() {
        return closed;
    }

    void cut() {
        leaving.set(true);
        session().disconnect();
        closed.complete(true);
    }

    /** Called now and then, from one thread. */
    void watch(Patience patience) {
        long now = System.nanoTime();
        Duration allowed = isOpen() ? patience.silence().multipliedBy(prompt ? 1 : PLAIN_GRACE) : patience.closing();
        if (now - heard > allowed.toNanos()) {
            cut();
        } else if (isOpen()
                && Math.min(now - heard, now - pinged) > patience.ping().toNanos()) {
            pinged = now;
            session().sendPing(ByteBuffer.allocate(0), counted(0));
        }
    }
}
