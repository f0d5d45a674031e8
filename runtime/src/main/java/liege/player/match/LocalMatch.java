package liege.player.match;

import java.io.IOException;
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
import liege.lab.Advice;
import liege.lab.WinChances;
import liege.library.ByFileStatus;
import liege.library.TurnDice;
import liege.load.UserFolders;
import liege.model.Seat;
import liege.seat.BotHint;
import liege.seat.DiscreetViews;
import liege.seat.DisplayNames;
import liege.seat.RecentEvents;
import liege.text.Words;
import liege.ui.Dialogs;
import org.jspecify.annotations.Nullable;

/** Keeps a game on a thread of its own, where the bot thinks too. Every call returns at once. */
public final class LocalMatch implements Match {
    private static final Words WORDS = Words.of(LocalMatch.class);

    private final Game game;
    private final TurnDice dice = TurnDice.in(UserFolders.usual());
    private final Seating seating;
    private final ScheduledThreadPoolExecutor worker;
    private final AtomicInteger wantedReplay = new AtomicInteger();
    private @Nullable ScheduledFuture<?> botTurn;
    private @Nullable View last;
    private final Autosaver keeper;
    private volatile ByFileStatus post;

    /** Not until a person has done something, so that a look at a module leaves nothing in the library. */
    private boolean worthKeeping;

    private volatile @Nullable Listener listener;

    /** Something to do with the game, on its thread. */
    public interface Work<T> {
        T on(Game game) throws IOException;
    }

    /** Likewise, for what changes how the game stands with those who play it by file. */
    public interface Posting {
        ByFileStatus on(Game game, ByFileStatus post) throws IOException;
    }

    private interface Step {
        void take() throws Refusal;
    }

    public LocalMatch(Game game, Seating seating, SaveLocation keeping, Autosaver keeper) {
        this.keeper = keeper;
        post = keeping.post();
        worthKeeping = keeping.entry() != null && keeping.file() == null;
        this.game = game;
        this.seating = seating;
        // Not a daemon: a save that is under way when the window closes is finished.
        worker = new ScheduledThreadPoolExecutor(
                1, task -> new Thread(task, "game"), new ThreadPoolExecutor.DiscardPolicy());
        worker.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @Override
    public List<String> people() {
        return seating.people();
    }

    @Override
    public boolean isBot(String seat) {
        return !seating.people().contains(seat) && !seating.absent().contains(seat);
    }

    @Override
    public void start(String language, Listener now) {
        change(() -> {
            listener = now;
            game.speak(language);
        });
    }

    @Override
    public void act(String seat, String action) {
        change(() -> {
            game.apply(seat, action);
            worthKeeping = true;
        });
    }

    @Override
    public void resign(String seat) {
        change(() -> {
            game.resign(seat);
            worthKeeping = true;
        });
    }

    @Override
    public void undo(MatchState.Undo undo, boolean consent) {
        change(() -> {
            if (!seating.absent().isEmpty() && undo.index() < post.settled()) {
                throw new Refusal(WORDS.say("That decision has been sent, so it stands."));
            } else if (consent && seating.absent().isEmpty()) {
                game.rewind(Math.min(undo.index(), game.length()));
            } else {
                game.undo(undo.seat());
            }
            worthKeeping = true;
        });
    }

    @Override
    public void replay(int decisions, @Nullable String seat, Consumer<View> then) {
        int ticket = wantedReplay.incrementAndGet();
        worker.execute(() -> guarded(() -> {
            if (ticket == wantedReplay.get()) {
                View view = game.at(Math.min(decisions, game.length())).view(seat);
                SwingUtilities.invokeLater(() -> then.accept(view));
            }
        }));
    }

    @Override
    public boolean advises() {
        return seating.absent().isEmpty();
    }

    @Override
    public void advise(String seat, DisplayNames names, Consumer<BotHint> then) {
        worker.execute(() -> guarded(() -> {
            if (!game.choices(seat).isEmpty()) {
                try {
                    Advice advice = Advice.of(game, seat);
                    View view = game.view(seat);
                    SwingUtilities.invokeLater(
                            () -> BotHint.of(advice, view, names).ifPresent(then));
                } catch (Refusal fault) {
                    throw new IllegalStateException(fault.reason(), fault);
                }
            }
        }));
    }

    @Override
    public boolean hasChances() {
        return true;
    }

    @Override
    public void chances(Consumer<WinChances> then) {
        worker.execute(() -> guarded(() -> {
            if (game.result() != null) {
                WinChances chances = new WinChances(game);
                SwingUtilities.invokeLater(() -> then.accept(chances));
            }
        }));
    }

    /** Hands what some work gives, or why it failed, to the event thread. */
    public <T> void perform(Work<T> work, Consumer<T> done, Consumer<Exception> failed) {
        worker.execute(() -> guarded(() -> {
            ByFileStatus before = post;
            try {
                T result = work.on(game);
                SwingUtilities.invokeLater(() -> done.accept(result));
            } catch (IOException e) {
                SwingUtilities.invokeLater(() -> failed.accept(e));
            }
            if (!post.equals(before)) {
                publish();
            }
        }));
    }

    public ByFileStatus post() {
        return post;
    }

    public TurnDice dice() {
        return dice;
    }

    /** Only for work that is being {@link #perform}ed. */
    public void setPost(ByFileStatus now) {
        post = now;
        worthKeeping = true;
    }

    public void post(Posting posting, Runnable done, Consumer<Exception> failed) {
        perform(
                played -> {
                    setPost(posting.on(played, post));
                    return done;
                },
                Runnable::run,
                failed);
    }

    /** Saves the game in the library without waiting for a decision. */
    public void keepNow() {
        change(() -> worthKeeping = true);
    }

    @Override
    public void close() {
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
            tell(to -> to.refused(Objects.toString(e.getMessage(), "")));
        } catch (RuntimeException e) {
            tell(to -> to.refused(WORDS.say("Something went wrong in Liege: {0}", e)));
        }
    }

    private void tell(Consumer<Listener> news) {
        Listener to = listener;
        if (to != null) {
            SwingUtilities.invokeLater(() -> news.accept(to));
        }
    }

    private void publish() {
        post = post.within(game.length());
        keyTheTurn();
        Map<String, View> views = new HashMap<>();
        seating.people().forEach(seat -> views.put(seat, game.view(seat)));
        View open = game.view(null);
        Map<String, View> discreet = new HashMap<>();
        views.forEach((seat, view) -> {
            if (views.size() > 1 && open.table() == null && open.toAct().contains(seat)) {
                DiscreetViews.of(game, view, open).ifPresent(shown -> discreet.put(seat, shown));
            }
        });
        MatchState moment =
                new MatchState(Map.copyOf(views), Map.copyOf(discreet), open, game.length(), lastByAPerson());
        tell(to -> to.changed(moment));
        if (worthKeeping) {
            keeper.keep(game.at(game.length()), post);
        }
        if (botTurn != null) {
            botTurn.cancel(false);
        }
        long pause = pause(open);
        open.toAct().stream()
                .filter(seat -> isBot(seat)
                        && !game.choices(seat).isEmpty()
                        && (open.table() == null || open.table().assisted()))
                .findFirst()
                .ifPresent(seat -> botTurn = worker.schedule(() -> playBot(seat), pause, TimeUnit.MILLISECONDS));
        last = open;
    }

    private void keyTheTurn() {
        List<String> own = game.module().seats().stream()
                .map(Seat::id)
                .filter(seat -> !seating.absent().contains(seat))
                .toList();
        try {
            game.takeChanceFrom(seating.absent().isEmpty() ? null : dice.keyOfTurn(game, own, post.seals()));
        } catch (IOException e) {
            tell(to -> to.refused(Dialogs.cause(e)));
        }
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
        return seating.pace().toMillis() * (RecentEvents.reveal(last, now).isPresent() ? 3 : 1);
    }

    private MatchState.@Nullable Undo lastByAPerson() {
        List<Decision> decisions = game.decisions();
        for (int i = decisions.size() - 1; i >= (seating.absent().isEmpty() ? 0 : post.settled()); i--) {
            String seat = decisions.get(i).seat();
            if (seating.people().contains(seat)) {
                return new MatchState.Undo(seat, i, game.whyNoUndo(seat).orElse(null));
            }
        }
        return null;
    }
}
