package liege.host;

import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.View;
import liege.lab.BotKind;
import liege.lab.SimulatedSeat;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/** Plays the bots' seats. They think on a copy and on a thread of their own, so the host answers meanwhile. */
final class HostedBots {
    private static final int RETRY_SECONDS = 30;

    interface Decider {
        void decide(Decision decision) throws Refusal;
    }

    private final Game game;
    private final Map<String, BotKind> playing;
    private final HostSettings hosting;
    private final Executor gameThread;
    private final Decider decider;
    private final Consumer<String> notices;
    private final ScheduledExecutorService thread = Threads.single("host-bots");
    private final SecureRandom seeds = new SecureRandom();
    private volatile boolean thinking;
    private boolean retrying;
    private @Nullable View lastSeen;

    HostedBots(
            Game game,
            Map<String, BotKind> playing,
            HostSettings hosting,
            Executor gameThread,
            Decider decider,
            Consumer<String> notices) {
        this.game = game;
        this.playing = playing;
        this.hosting = hosting;
        this.gameThread = gameThread;
        this.decider = decider;
        this.notices = notices;
    }

    /** Called on the game's thread, whenever the game has changed. */
    void wake() {
        if (!thinking) {
            game.toAct().stream()
                    .filter(seat ->
                            playing.containsKey(seat) && !game.choices(seat).isEmpty())
                    .findFirst()
                    .ifPresent(this::think);
        }
    }

    private void think(String seat) {
        View seen = view(seat);
        List<String> choices = game.choices(seat);
        Playout playout = game.playout();
        int number = game.module().seats().stream().map(Seat::id).toList().indexOf(seat);
        SimulatedSeat bot = Objects.requireNonNull(playing.get(seat))
                .chooser(new SplittableRandom(seeds.nextLong()), hosting.strength());
        thinking = true;
        Runnable thought = () -> {
            try {
                Decision decision = new Decision(seat, choices.get(bot.choose(playout, number)));
                gameThread.execute(() -> play(decision, seen));
            } catch (Refusal fault) {
                gameThread.execute(() -> stuck(seat, fault.reason()));
            } catch (RuntimeException bug) {
                gameThread.execute(() -> stuck(seat, bug.toString()));
            }
        };
        thread.schedule(thought, pause(), TimeUnit.MILLISECONDS);
    }

    /** A bot hurries through what nobody can see. */
    private long pause() {
        View before = lastSeen;
        View now = hosting.pace().isZero() ? null : view(null);
        lastSeen = now;
        return now == null || before == null || now.equals(before)
                ? 0
                : hosting.pace().toMillis();
    }

    private View view(@Nullable String seat) {
        game.speak("");
        return game.view(seat);
    }

    private void play(Decision decision, View seen) {
        thinking = false;
        try {
            if (playing.containsKey(decision.seat()) && view(decision.seat()).equals(seen)) {
                decider.decide(decision);
            } else {
                wake();
            }
        } catch (Refusal refusal) {
            stuck(decision.seat(), refusal.reason());
        }
    }

    private void stuck(String seat, String reason) {
        thinking = false;
        notices.accept("the bot for " + seat + " cannot move, and will try again: " + reason);
        if (!retrying) {
            retrying = true;
            thread.schedule(() -> gameThread.execute(this::retry), RETRY_SECONDS, TimeUnit.SECONDS);
        }
    }

    private void retry() {
        retrying = false;
        wake();
    }

    Executor thread() {
        return thread;
    }

    boolean isThinking() {
        return thinking;
    }

    void stop() {
        thread.shutdownNow();
    }
}
