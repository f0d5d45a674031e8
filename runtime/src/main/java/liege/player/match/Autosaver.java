package liege.player.match;

import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import liege.engine.Game;
import liege.library.ByFileStatus;
import liege.library.GameSummary;
import liege.library.KeptGames;
import liege.library.KeptGames.Kept;
import org.jspecify.annotations.Nullable;

/** Saves a game in the library, on a thread of its own. Of positions that pile up, only the newest is written. */
public final class Autosaver {
    private record Position(Game game, ByFileStatus post) {}

    private final @Nullable KeptGames library;
    private final Match.Seating seating;
    private final Consumer<Exception> failed;
    private final AtomicReference<@Nullable Position> waiting = new AtomicReference<>();

    /** Not a daemon, so the program ends only once the last position is written. */
    private final Executor writer = new ThreadPoolExecutor(
            0, 1, 200, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), task -> new Thread(task, "keeper"));

    private volatile @Nullable Kept entry;
    private volatile boolean behind;

    /** {@code failed} is told on the event thread. */
    public Autosaver(SaveLocation keeping, Match.Seating seating, Consumer<Exception> failed) {
        library = keeping.library();
        entry = keeping.entry();
        this.seating = seating;
        this.failed = failed;
    }

    /** Takes a copy that no other thread will use. */
    void keep(Game copy, ByFileStatus post) {
        KeptGames games = library;
        if (games != null && waiting.getAndSet(new Position(copy, post)) == null) {
            writer.execute(() -> write(games));
        }
    }

    private void write(KeptGames games) {
        Position now = waiting.getAndSet(null);
        if (now == null) {
            return;
        }
        try {
            GameSummary card =
                    GameSummary.of(now.game(), seating.people(), seating.absent(), seating.strength(), now.post());
            Kept was = entry;
            if (was == null || !card.equals(was.card())) {
                entry = games.keep(now.game(), card, was);
            }
            behind = false;
        } catch (IOException | RuntimeException e) {
            behind = true;
            SwingUtilities.invokeLater(() -> failed.accept(e));
        }
    }

    /** Once all that it has been given is written, tells the event thread whether the library holds the game. */
    public void flush(Consumer<Boolean> safe) {
        writer.execute(() -> {
            boolean held = entry != null && !behind;
            SwingUtilities.invokeLater(() -> safe.accept(held));
        });
    }

    public @Nullable Kept entry() {
        return entry;
    }
}
