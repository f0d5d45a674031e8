package liege.web.club;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import liege.host.HostedGame;
import org.jspecify.annotations.Nullable;

/** The games that are in memory. One is opened when it is asked for, which delays no other, and closed when it is idle. */
final class OpenGames implements Closeable {
    static final int MOST_OPEN = 500;

    interface Opener {
        HostedGame open(String id) throws IOException;
    }

    private final Opener opener;
    private final Consumer<String> notices;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private volatile boolean closed;

    private final class Slot {
        volatile @Nullable HostedGame game;
        volatile long used;

        synchronized HostedGame get(String id) throws IOException {
            HostedGame now = game;
            if (closed) {
                throw new IOException("a game was asked for while the server was stopping");
            } else if (now == null || now.isOver()) {
                shut();
                now = opener.open(id);
                game = now;
            }
            used = System.nanoTime();
            return now;
        }

        boolean isBusy() {
            HostedGame now = game;
            return now != null && now.isBusy();
        }

        synchronized void shutIfIdle(Duration idle) {
            if (isBusy()) {
                used = System.nanoTime();
            } else if (System.nanoTime() - used >= idle.toNanos()) {
                shut();
            }
        }

        synchronized void shut() {
            HostedGame now = game;
            try (now) {
                game = null;
            } catch (IOException e) {
                notices.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    OpenGames(Opener opener, Consumer<String> notices) {
        this.opener = opener;
        this.notices = notices;
    }

    HostedGame get(String id) throws IOException {
        Slot slot = slots.computeIfAbsent(id, unknown -> new Slot());
        if (slot.game == null && count() >= MOST_OPEN) {
            open().stream()
                    .filter(each -> !each.isBusy())
                    .min(Comparator.comparingLong(each -> each.used))
                    .orElseThrow(() -> new IOException("the limit of " + MOST_OPEN + " games in play has been reached"))
                    .shutIfIdle(Duration.ZERO);
        }
        return slot.get(id);
    }

    private List<Slot> open() {
        return slots.values().stream().filter(slot -> slot.game != null).toList();
    }

    int count() {
        return open().size();
    }

    void closeIdle(Duration idle) {
        open().forEach(slot -> slot.shutIfIdle(idle));
    }

    void close(String id) {
        Slot slot = slots.get(id);
        if (slot != null) {
            slot.shut();
        }
    }

    @Override
    public void close() {
        closed = true;
        slots.values().parallelStream().forEach(Slot::shut);
    }
}
