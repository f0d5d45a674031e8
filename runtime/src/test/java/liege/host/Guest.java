package liege.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import liege.engine.Refusal;
import liege.engine.View;
import liege.load.UserFolders;

/** Liege's own client, with all that it has heard. */
final class Guest implements Client.Listener, AutoCloseable {
    static final int PATIENCE = 60;

    final List<Chat> chat = new CopyOnWriteArrayList<>();
    final List<UndoRequest> undos = new CopyOnWriteArrayList<>();
    final List<ConnectionStatus> links = new CopyOnWriteArrayList<>();
    final Client client;
    volatile Client.Arrival arrival;
    volatile View view;
    volatile Presence presence;
    volatile long fetched;

    Guest(String invitation, Path home) throws IOException {
        this(invitation, home, "", "en");
    }

    /** Returns once it has joined, or has failed to. */
    Guest(String invitation, Path home, String name, String language) throws IOException {
        client = Client.join(Invitation.parse(invitation), UserFolders.in(home), name, language, this);
        until(() -> !links.isEmpty());
    }

    ConnectionStatus link() {
        return links.get(links.size() - 1);
    }

    static View done(CompletableFuture<View> request) throws Exception {
        return request.get(PATIENCE, TimeUnit.SECONDS);
    }

    static String refused(CompletableFuture<View> request) throws Exception {
        try {
            done(request);
        } catch (ExecutionException e) {
            return ((Refusal) e.getCause()).reason();
        }
        throw new AssertionError("it was not refused");
    }

    synchronized void until(BooleanSupplier condition) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > end) {
                throw new AssertionError("gave up waiting; the links were " + links);
            }
            try {
                wait(50);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private synchronized void heard(Runnable change) {
        change.run();
        notifyAll();
    }

    @Override
    public void progress(long bytes, long total) {
        fetched = bytes;
    }

    @Override
    public void arrived(Client.Arrival now) {
        arrival = now;
    }

    @Override
    public void view(View now) {
        heard(() -> view = now);
    }

    @Override
    public void presence(Presence now) {
        heard(() -> presence = now);
    }

    @Override
    public void chat(Chat line) {
        heard(() -> chat.add(line));
    }

    @Override
    public void undo(UndoRequest request) {
        heard(() -> undos.add(request));
    }

    @Override
    public void link(ConnectionStatus link) {
        heard(() -> links.add(link));
    }

    @Override
    public void close() {
        client.close();
    }
}
