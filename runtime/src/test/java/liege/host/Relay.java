package liege.host;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A poor network between a client and a host on this machine. */
final class Relay implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 8, InetAddress.getByName(HostSettings.LOOPBACK));
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Semaphore lost = new Semaphore(0);
    private final URI target;
    private volatile boolean losingRequests;
    private volatile boolean losingReplies;

    Relay(String invitation) throws IOException {
        target = URI.create(invitation);
        behind(() -> {
            while (true) {
                Socket near = server.accept();
                Socket far = new Socket(target.getHost(), target.getPort());
                sockets.addAll(List.of(near, far));
                behind(() -> pump(near, far, () -> losingRequests));
                behind(() -> pump(far, near, () -> losingReplies));
            }
        });
    }

    private static void behind(Callable<Void> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }

    private Void pump(Socket from, Socket to, BooleanSupplier losing) throws IOException {
        try (from;
                to) {
            byte[] bytes = new byte[1 << 16];
            for (int count = from.getInputStream().read(bytes);
                    count >= 0;
                    count = from.getInputStream().read(bytes)) {
                if (losing.getAsBoolean()) {
                    lost.release();
                } else {
                    to.getOutputStream().write(bytes, 0, count);
                }
            }
        }
        return null;
    }

    String invitation() {
        return "ws://" + HostSettings.LOOPBACK + ":" + server.getLocalPort() + target.getPath();
    }

    void loseReplies() {
        losingReplies = true;
    }

    <T> T loseRequest(Supplier<T> sending) throws InterruptedException {
        lost.drainPermits();
        losingRequests = true;
        T sent = sending.get();
        if (!lost.tryAcquire(Guest.PATIENCE, TimeUnit.SECONDS)) {
            throw new AssertionError("nothing was sent");
        }
        return sent;
    }

    /** Breaks the connections so far. Later ones are sound. */
    void cut() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        losingRequests = false;
        losingReplies = false;
    }

    @Override
    public void close() throws IOException {
        server.close();
        cut();
    }
}
