package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.SslConnectionFactory;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.jspecify.annotations.Nullable;

/** One port, on Jetty, for the sockets and pages of any number of games. */
public final class HostServer implements Closeable {
    private static final int MOST_CONNECTIONS = 10_000;
    private static final int LARGEST_HEAD = 16 << 10;
    private static final int WATCH_MILLIS = 500;
    private static final int LAST_WORDS_MILLIS = 500;

    /** These have threads of their own, so that uploads and opening games take none from the games' sockets. */
    private static final int REQUESTS_AT_ONCE = 64;

    /** Pages' pictures have others again, so that nobody waits behind them to connect or to start a game. */
    private static final int PICTURES_AT_ONCE = 16;

    private static final int PICTURES_AN_INVITATION = 4;

    private final @Nullable TlsCredentials credentials;
    private final ServerSocketChannel channel;
    private final HostSettings settings;
    private final InetSocketAddress bound;
    private final String before;
    private final Consumer<String> notices;
    private final Server jetty;
    private final Set<HostConnection> lines = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock = Threads.single("host-clock");
    private final ThreadPoolExecutor workers = Threads.single("host-request");
    private final ThreadPoolExecutor painters = Threads.single("host-picture");
    private final CountDownLatch closed = new CountDownLatch(1);

    /**
     * Takes the port, and answers nothing until it is told what to {@link #serve}.
     *
     * @param lastPort tried first if the settings name none; 0 for none
     */
    public HostServer(HostSettings settings, int lastPort, Consumer<String> notices) throws IOException {
        this(settings, settings.tls() == null ? null : TlsCredentials.read(settings.tls()), lastPort, notices);
    }

    HostServer(HostSettings settings, @Nullable TlsCredentials credentials, int lastPort, Consumer<String> notices)
            throws IOException {
        this.settings = settings;
        this.credentials = credentials;
        this.notices = notices;
        channel = Addresses.bind(settings, lastPort, notices);
        try {
            bound = (InetSocketAddress) channel.getLocalAddress();
            before = Addresses.forGuests(settings, bound);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
        QueuedThreadPool threads = new QueuedThreadPool(200, 4);
        threads.setName("host-web");
        threads.setDaemon(true);
        jetty = new Server(threads, new ScheduledExecutorScheduler("host-timer", true), null);
    }

    public void serve(HostedSite site) throws IOException {
        serve(site, HostConnection.Patience.USUAL);
    }

    void serve(HostedSite site, HostConnection.Patience patience) throws IOException {
        warn();
        ServerWebSocketContainer sockets = ServerWebSocketContainer.ensure(jetty);
        // Replies go whole, and requests come in parts, which a connection counts.
        sockets.setMaxFrameSize(0);
        sockets.setIdleTimeout(Duration.ZERO);
        workers.setCorePoolSize(REQUESTS_AT_ONCE);
        painters.setCorePoolSize(PICTURES_AT_ONCE);
        Threads.Turns pictures = new Threads.Turns(painters, PICTURES_AN_INVITATION);
        jetty.setHandler(new HostRoutes(site, sockets, workers, pictures, lines::add, notices));
        jetty.setErrorHandler(HostRoutes::failed);
        jetty.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, jetty));
        ServerConnector connector = connector();
        connector.setIdleTimeout(patience.opening().toMillis());
        connector.open(channel);
        jetty.addConnector(connector);
        try {
            jetty.start();
        } catch (Exception e) {
            throw new IOException("the server cannot start: " + e.getMessage(), e);
        }
        clock.scheduleWithFixedDelay(() -> watch(patience), WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
    }

    private ServerConnector connector() {
        HttpConfiguration http = new HttpConfiguration();
        http.setRequestHeaderSize(LARGEST_HEAD);
        http.setSendServerVersion(false);
        http.setSendDateHeader(false);
        if (credentials == null) {
            return new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        }
        // A pinned certificate is the host's under any name.
        http.addCustomizer(new SecureRequestCustomizer(false));
        SslContextFactory.Server tls = new SslContextFactory.Server();
        tls.setSslContext(credentials.context());
        return new ServerConnector(
                jetty, 1, 1, new SslConnectionFactory(tls, "HTTP/1.1"), new HttpConnectionFactory(http));
    }

    private void warn() {
        if (credentials == null) {
            if (!bound.getAddress().isLoopbackAddress() && !before.startsWith("wss:")) {
                notices.accept("this host has no certificate, so anybody on the way can read invitations and views");
            }
        } else if (!credentials.selfSigned()
                && credentials.certificate().getNotAfter().toInstant().isBefore(Instant.now())) {
            notices.accept("the certificate has expired, so players will not be able to join");
        } else if (!credentials.selfSigned() && settings.url() == null) {
            notices.accept(
                    "the invitations name an address, so players can join only if the certificate is for that address");
        }
    }

    private void watch(HostConnection.Patience patience) {
        lines.forEach(line -> line.watch(patience));
        lines.removeIf(HostConnection::isClosed);
        lines.stream().map(HostConnection::game).distinct().forEach(HostedGame::dismissRevoked);
    }

    /** The settings, with the port that was taken. */
    public HostSettings settings() {
        return settings.listening(settings.listen(), bound.getPort());
    }

    /** What invitations start with. It ends in a slash. */
    public String before() {
        return before;
    }

    /** What they end with: the certificate's pin, if nobody else vouches for it. */
    public String after() {
        boolean proxied = settings.url() != null && before.startsWith("ws:");
        return credentials != null && credentials.selfSigned() && !proxied ? pin() : "";
    }

    private String pin() {
        return credentials == null ? "" : Invitation.PIN + Sha256.of(credentials.certificate());
    }

    /** A way in from this machine, whatever the address and certificate. */
    Invitation local(String token) throws IOException {
        return Invitation.parse(Addresses.forHere(settings, bound) + token + pin());
    }

    /** Waits until it is closed. */
    public void await() throws InterruptedException {
        closed.await();
    }

    /** Those who are connected are told, and have a moment to hear it. */
    @Override
    public void close() throws IOException {
        clock.shutdownNow();
        boolean interrupted = Thread.interrupted();
        lines.forEach(HostConnection::stop);
        try {
            CompletableFuture.allOf(lines.stream().map(HostConnection::ending).toArray(CompletableFuture<?>[]::new))
                    .get(LAST_WORDS_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
        } catch (ExecutionException | TimeoutException deaf) {
            lines.forEach(HostConnection::cut);
        }
        try (channel) {
            jetty.stop();
        } catch (Exception e) {
            throw new IOException("the server did not stop: " + e.getMessage(), e);
        } finally {
            workers.shutdown();
            painters.shutdown();
            closed.countDown();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
