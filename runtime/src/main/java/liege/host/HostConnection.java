package liege.host;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.WebSocketListener;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.enums.ReadyState;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.ControlFrame;
import org.java_websocket.framing.Framedata;
import org.jspecify.annotations.Nullable;

/** One connection to a host, held within its limits. Sending on it never waits. */
final class HostConnection extends WebSocketImpl {
    /** Closing codes of our own, after which a client should not come back. */
    static final int REVOKED = 4001;

    static final int REPLACED = 4002;

    static final int LARGEST_MESSAGE = 256 << 10;
    static final int MOST_EARLY = 200;

    private static final int EARLY_A_SECOND = 20;
    private static final int MOST_WAITING = 1 << 20;
    private static final int LARGEST_HANDSHAKE = 16 << 10;
    private static final int MOST_FRAGMENTS = 1_024;
    private static final int MOST_UNREAD_BYTES = 2 << 20;
    private static final int MOST_UNREAD_MESSAGES = 2_000;

    /** A simple program reads nothing while it thinks, so it may be silent this many times as long. */
    private static final int PLAIN_GRACE = 15;

    /** How long a connection gets to open, to take its leave, and to stay silent before it is pinged and dropped. */
    record Patience(Duration opening, Duration closing, Duration ping, Duration silence) {
        static final Patience USUAL = new Patience(
                Duration.ofSeconds(10), Duration.ofSeconds(2), Duration.ofSeconds(25), Duration.ofSeconds(60));
    }

    private final long made = System.nanoTime();
    private final Runnable sent;
    private final RateLimit early = new RateLimit(MOST_EARLY, EARLY_A_SECOND);
    private final RateLimit pings = new RateLimit(MOST_EARLY, EARLY_A_SECOND);
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger waitingSize = new AtomicInteger();
    private volatile InvitationTokens.@Nullable Pass pass;
    private volatile long heard = made;
    private volatile boolean leaving;
    private volatile boolean prompt;
    private volatile long left;
    private long pinged = made;
    private int handshake;
    private int fragments;
    private int unfinished;

    HostConnection(WebSocketListener server, Runnable sent) {
        super(server, List.<Draft>of(new Frames()));
        this.sent = sent;
    }

    /** The library bounds a frame and a finished message, but neither an unfinished one nor pings. */
    private static final class Frames extends Draft_6455 {
        Frames() {
            super(List.of(), LARGEST_MESSAGE);
        }

        @Override
        public Draft copyInstance() {
            return new Frames();
        }

        @Override
        public void processFrame(WebSocketImpl socket, Framedata frame) throws InvalidDataException {
            HostConnection line = (HostConnection) socket;
            if (frame instanceof ControlFrame) {
                if (!line.pings.take() || line.isClogged()) {
                    throw new InvalidDataException(CloseFrame.POLICY_VALIDATION, "too many pings");
                }
            } else {
                line.fragments = frame.isFin() ? 0 : line.fragments + 1;
                line.unfinished = frame.isFin()
                        ? 0
                        : line.unfinished + frame.getPayloadData().remaining();
                if (line.fragments >= MOST_FRAGMENTS || line.unfinished > LARGEST_MESSAGE) {
                    throw new InvalidDataException(CloseFrame.TOOBIG, "this message is too long");
                }
            }
            super.processFrame(socket, frame);
        }
    }

    @Override
    public void decode(ByteBuffer bytes) {
        heard = System.nanoTime();
        handshake += getReadyState() == ReadyState.NOT_YET_CONNECTED ? bytes.remaining() : 0;
        if (handshake > LARGEST_HANDSHAKE) {
            cut("the handshake is too long");
        } else if (!leaving && !isFlushAndClose()) {
            super.decode(bytes);
            sent.run();
        }
    }

    void admit(InvitationTokens.Pass admitted) {
        pass = admitted;
    }

    void expectPongs() {
        prompt = true;
    }

    InvitationTokens.Pass pass() {
        return Objects.requireNonNull(pass);
    }

    /** Null for a spectator. */
    @Nullable
    String seat() {
        return pass().seat();
    }

    long made() {
        return made;
    }

    /** Counts a request in, unless it is one too many. Only those that come before the last reply count as a flood. */
    boolean takes(String request) {
        int before = waiting.getAndIncrement();
        if (waitingSize.addAndGet(request.length()) > MOST_WAITING
                || before > MOST_EARLY
                || (before > 0 && !early.take())) {
            dismiss(CloseFrame.POLICY_VALIDATION, "too many requests; wait for each reply");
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
            cut("it does not read");
        } else if (isOpen()) {
            try {
                send(message);
            } catch (WebsocketNotConnectedException justClosed) {
                return;
            }
            sent.run();
        }
    }

    /** The largest message is not counted, since one view may be larger than the limit. */
    private boolean isClogged() {
        LongSummaryStatistics unread =
                outQueue.stream().mapToLong(ByteBuffer::capacity).summaryStatistics();
        return unread.getCount() > MOST_UNREAD_MESSAGES
                || unread.getSum() - Math.max(0, unread.getMax()) > MOST_UNREAD_BYTES;
    }

    /** Closes it, and says why. */
    void dismiss(int code, String reason) {
        close(code, reason);
        sent.run();
    }

    void cut(String reason) {
        closeConnection(CloseFrame.ABNORMAL_CLOSE, reason);
        outQueue.clear();
    }

    /** Called now and then, from one thread. */
    void watch(Patience patience) {
        long now = System.nanoTime();
        if (isClosing() || isFlushAndClose()) {
            left = leaving ? left : now;
            leaving = true;
            if (now - left > patience.closing().toNanos()) {
                cut("it does not close");
            }
        } else if (!isOpen()) {
            if (now - made > patience.opening().toNanos()) {
                cut("it does not open");
            }
        } else if (now - heard > patience.silence().toNanos() * (prompt ? 1 : PLAIN_GRACE)) {
            cut("it is silent");
        } else if (Math.min(now - heard, now - pinged) > patience.ping().toNanos()) {
            pinged = now;
            try {
                sendPing();
            } catch (WebsocketNotConnectedException justClosed) {
                return;
            }
            sent.run();
        }
    }
}
