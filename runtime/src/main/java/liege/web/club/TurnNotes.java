package liege.web.club;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import liege.host.GameStatus;
import liege.host.Threads;
import liege.text.Words;

/**
 * Tells people that a game waits for them, once a turn, and only if they have left it for a while. It knows nothing of
 * a game but its status, which is public.
 */
final class TurnNotes implements Closeable {
    private static final Words WORDS = Words.of(TurnNotes.class);
    private static final Duration RETRY = Duration.ofMinutes(15);
    private static final int MOST_TRIES = 4;
    private static final int AT_ONCE = 4;

    private final StoredGames games;
    private final TurnMail mail;
    private final Duration grace;
    private final Consumer<String> notices;
    private final ScheduledThreadPoolExecutor threads = Threads.single("club-notes");
    private final Set<Turn> pending = ConcurrentHashMap.newKeySet();

    /** @param since when it began, in milliseconds since 1970 */
    private record Turn(String game, String seat, long since) {}

    private interface Sender {
        /** Says whether anybody wanted the note. */
        boolean send(GameSheet sheet, GameStatus status) throws IOException, ClubRefusal;
    }

    TurnNotes(StoredGames games, TurnMail mail, Duration grace, Consumer<String> notices) {
        this.games = games;
        this.mail = mail;
        this.grace = grace;
        this.notices = notices;
        threads.setCorePoolSize(AT_ONCE);
    }

    /** Returns at once. */
    void heard(String game, GameStatus status) {
        status.awaited().forEach((seat, since) -> {
            Turn turn = new Turn(game, seat, since);
            if (since != GameStatus.SEEN && pending.add(turn)) {
                later(turn, since + grace.toMillis() - Instant.now().toEpochMilli(), 1);
            }
        });
    }

    private void later(Turn turn, long millis, int attempt) {
        threads.schedule(() -> tell(turn, attempt), millis, TimeUnit.MILLISECONDS);
    }

    private void tell(Turn turn, int attempt) {
        boolean mailed = tell(turn, "mail", (sheet, status) -> mail.tell(turn.game, turn.seat, sheet, status));
        boolean posted = tell(turn, "webhook", (sheet, status) -> post(turn.seat, sheet, status));
        if ((mailed && posted) || attempt == MOST_TRIES) {
            pending.remove(turn);
        } else {
            later(turn, RETRY.toMillis(), attempt + 1);
        }
    }

    /** Says whether there is nothing more to do in this way. */
    private boolean tell(Turn turn, String way, Sender sender) {
        try {
            Optional<GameStatus> status = GameStatus.in(games.dir(turn.game))
                    .filter(now -> now.awaited().getOrDefault(turn.seat, GameStatus.SEEN) == turn.since);
            String key = way + " " + turn.seat;
            if (status.isPresent()) {
                GameSheet sheet = games.sheet(turn.game);
                if (sheet.told.getOrDefault(key, GameStatus.SEEN) != turn.since && sender.send(sheet, status.get())) {
                    games.change(turn.game, now -> {
                        now.told.put(key, turn.since);
                        return true;
                    });
                }
            }
            return true;
        } catch (ClubRefusal removed) {
            return true;
        } catch (IOException e) {
            notices.accept("game " + turn.game + ": " + e.getMessage());
            return false;
        }
    }

    private static boolean post(String seat, GameSheet sheet, GameStatus status) throws IOException {
        Webhook hook = sheet.webhook;
        if (hook != null) {
            GameStatus.Names names = status.names(hook.language());
            String who = names.seats().getOrDefault(seat, seat);
            String name = sheet.claimed.getOrDefault(seat, "");
            hook.post(WORDS.sayIn(
                    Locale.forLanguageTag(hook.language()),
                    "{0} is waiting for {1}.",
                    names.title(),
                    name.isEmpty() ? who : who + " (" + name + ")"));
        }
        return hook != null;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
