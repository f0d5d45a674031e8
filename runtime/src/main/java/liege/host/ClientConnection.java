package liege.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;
import org.jspecify.annotations.Nullable;

/** One try of a client at its host, which ends once, with the reason. */
final class ClientConnection extends WebSocketClient {
    /** What follows a host's 404 for an invitation that it does not know. */
    static final String UNKNOWN = "WebSocket Upgrade Failure";

    private static final int LARGEST_MESSAGE = 64 << 20;
    private static final int CONNECT_MILLIS = 10_000;
    private static final int PING_SECONDS = 20;

    private final boolean pinned;
    private final Runnable opened;
    private final Consumer<String> heard;
    private final Consumer<ConnectionStatus> lost;
    private final AtomicBoolean over = new AtomicBoolean();
    private volatile @Nullable Exception failure;

    ClientConnection(Invitation invitation, Runnable opened, Consumer<String> heard, Consumer<ConnectionStatus> lost) {
        super(invitation.uri(), new Draft_6455(List.of(), LARGEST_MESSAGE), null, CONNECT_MILLIS);
        this.opened = opened;
        this.heard = heard;
        this.lost = lost;
        String pin = invitation.encrypted() ? invitation.pin() : null;
        pinned = pin != null;
        if (pin != null) {
            setSocketFactory(PinnedTrust.of(pin).getSocketFactory());
        }
        setTcpNoDelay(true);
        setDaemon(true);
        setConnectionLostTimeout(PING_SECONDS);
    }

    /** A pinned key is the host's under any name. Otherwise the certificate must be for the invitation's. */
    @Override
    protected void onSetSSLParameters(SSLParameters parameters) {
        if (!pinned) {
            super.onSetSSLParameters(parameters);
        }
        // Left to the library, two threads would race to shake hands, and the loser's error would hide the cause.
        try {
            SSLSocket socket = (SSLSocket) getSocket();
            socket.setSSLParameters(parameters);
            socket.startHandshake();
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** A message that cannot go is no loss: the connection is about to report its end. */
    void offer(String message) {
        try {
            send(message);
        } catch (WebsocketNotConnectedException e) {
            abandon("the connection was lost");
        }
    }

    /** Ends it at once, whatever it is waiting for. */
    void abandon(String reason) {
        onClose(CloseFrame.ABNORMAL_CLOSE, reason, false);
        closeConnection(CloseFrame.ABNORMAL_CLOSE, reason);
        Socket socket = getSocket();
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void onOpen(ServerHandshake handshake) {
        if (over.get()) {
            close();
        } else {
            opened.run();
        }
    }

    @Override
    public void onMessage(String message) {
        heard.accept(message);
    }

    @Override
    public void onError(Exception e) {
        failure = failure == null ? e : failure;
    }

    @Override
    public void onClose(int code, @Nullable String reason, boolean remote) {
        if (over.compareAndSet(false, true)) {
            lost.accept(why(code, Chat.plain(Objects.toString(reason, ""))));
        }
    }

    private ConnectionStatus why(int code, String reason) {
        Throwable distrust = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(CertificateException.class::isInstance)
                .findFirst()
                .orElse(null);
        if (distrust != null) {
            return new ConnectionStatus(ConnectionStatus.State.UNTRUSTED, String.valueOf(distrust.getMessage()));
        } else if (code == HostConnection.REPLACED) {
            return new ConnectionStatus(ConnectionStatus.State.REPLACED, reason);
        } else if (code == HostConnection.REVOKED) {
            return new ConnectionStatus(ConnectionStatus.State.REFUSED, reason);
        } else if (reason.contains("404 " + UNKNOWN)) {
            // Those are the host's own words. A proxy's 404 may only mean that it is being set up.
            return new ConnectionStatus(
                    ConnectionStatus.State.REFUSED, "the host does not know this invitation; it may have been revoked");
        }
        return new ConnectionStatus(ConnectionStatus.State.RECONNECTING, reason);
    }
}
