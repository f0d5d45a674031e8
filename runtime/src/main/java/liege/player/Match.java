package liege.player;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.View;
import liege.lab.Bot;
import org.jspecify.annotations.Nullable;

/** Keeps a game on a thread of its own, where the bot thinks too. Every call returns at once. */
final class Match {
    private static final Words WORDS = Words.of(Match.class);

    private final Game game;
    private final Seating seating;
    private final Listener listener;
    private final ScheduledThreadPoolExecutor worker;
    private final AtomicInteger wantedReplay = new AtomicInteger();
    private @Nullable ScheduledFuture<?> botTurn;
    private @Nullable View last;

    /**
     * Who plays.
     *
     * @param people the seats that people hold; the bot has the others
     * @param pace how long the bot leaves a move on show before it makes its own
     */
    record Seating(List<String> people, Bot bot, Duration pace) {}

    /** Hears of the game, on the event thread. */
    interface Listener {
        void changed(Moment moment);

        void refused(String reason);
    }

    private interface Step {
        void take() throws Refusal;
    }

    Match(Game game, Seating seating, Listener listener) {
        this.game = game;
        this.seating = seating;
        this.listener = listener;
        // Not a daemon: a save that is under way when the window closes is finished.
        worker = new ScheduledThreadPoolExecutor(
                1, task -> new Thread(task, "game"), new ThreadPoolExecutor.DiscardPolicy());
        worker.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    void start(String language) {
        change(() -> game.speak(language));
    }

    /** Stops, and gives the game up to whoever goes on with it. */
    void handOver(Runnable then) {
        worker.execute(() -> {
            if (botTurn != null) {
                botTurn.cancel(false);
            }
            worker.shutdown();
            SwingUtilities.invokeLater(then);
        });
    }

    void act(String seat, String action) {
        change(() -> game.apply(seat, action));
    }

    void resign(String seat) {
        change(() -> game.resign(seat));
    }

    /** Takes a decision back. With consent, that includes whatever has happened since. */
    void undo(Moment.Undo undo, boolean consent) {
        change(() -> {
            if (consent) {
                game.rewind(Math.min(undo.index(), game.length()));
            } else {
                game.undo(undo.seat());
            }
        });
    }

    /** Gets a seat's view after so many decisions. Of requests that pile up, only the newest is answered. */
    void replay(int decisions, @Nullable String seat, Consumer<View> then) {
        int ticket = wantedReplay.incrementAndGet();
        worker.execute(() -> guarded(() -> {
            if (ticket == wantedReplay.get()) {
                View view = game.at(Math.min(decisions, game.length())).view(seat);
                SwingUtilities.invokeLater(() -> then.accept(view));
            }
        }));
    }

    void save(Path file, Runnable done, Consumer<IOException> failed) {
        worker.execute(() -> guarded(() -> {
            try {
                game.save(file);
                SwingUtilities.invokeLater(done);
            } catch (IOException e) {
                SwingUtilities.invokeLater(() -> failed.accept(e));
            }
        }));
    }

    /** Hands the position as it stands to the event thread. */
    void position(Consumer<Map<String, Object>> then) {
        worker.execute(() -> guarded(() -> {
            Map<String, Object> position = game.position();
            SwingUtilities.invokeLater(() -> then.accept(position));
        }));
    }

    void close() {
        worker.shutdown();
    }

    private void change(Step step) {
        worker.execute(() -> guarded(() -> {
            step.take();
            publish();
        }));
    }

    private void guarded(Step step) {
        try {
            step.take();
        } catch (Refusal e) {
            SwingUtilities.invokeLater(() -> listener.refused(Objects.toString(e.getMessage(), "")));
        } catch (RuntimeException e) {
            SwingUtilities.invokeLater(() -> listener.refused(WORDS.say("Something went wrong in Liege: {0}", e)));
        }
    }

    private void publish() {
        Map<String, View> views = new HashMap<>();
        seating.people().forEach(seat -> views.put(seat, game.view(seat)));
        View open = game.view(null);
        Map<String, View> discreet = new HashMap<>();
        views.forEach((seat, view) -> {
            if (views.size() > 1 && open.table() == null && open.toAct().contains(seat)) {
                OpenTable.of(game, view, open).ifPresent(shown -> discreet.put(seat, shown));
            }
        });
        Moment moment = new Moment(Map.copyOf(views), Map.copyOf(discreet), open, game.length(), lastByAPerson());
        SwingUtilities.invokeLater(() -> listener.changed(moment));
        if (botTurn != null) {
            botTurn.cancel(false);
        }
        long pause = pause(open);
        open.toAct().stream()
                .filter(seat -> !seating.people().contains(seat)
                        && !game.choices(seat).isEmpty()
                        && (open.table() == null || open.table().assisted()))
                .findFirst()
                .ifPresent(seat -> botTurn = worker.schedule(() -> playBot(seat), pause, TimeUnit.MILLISECONDS));
        last = open;
    }

    private void playBot(String seat) {
        guarded(() -> {
            game.apply(seat, seating.bot().choose(game, seat));
            publish();
        });
    }

    /** The bot hurries through what nobody can see, and lingers over a reveal. */
    private long pause(View now) {
        if (last == null
                || (last.places().equals(now.places())
                        && last.log().size() == now.log().size())) {
            return 0;
        }
        return seating.pace().toMillis() * (News.reveal(last, now).isPresent() ? 3 : 1);
    }

    private Moment.@Nullable Undo lastByAPerson() {
        List<Decision> decisions = game.decisions();
        for (int i = decisions.size() - 1; i >= 0; i--) {
            String seat = decisions.get(i).seat();
            if (seating.people().contains(seat)) {
                return new Moment.Undo(seat, i, game.whyNoUndo(seat).orElse(null));
            }
        }
        return null;
    }
}
