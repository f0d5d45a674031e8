package liege.host;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.View;
import liege.lab.Advice;
import liege.seat.BotHint;
import liege.seat.DisplayNames;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Tells those who ask what the bot would do in their seat. The bot gets a copy of the game, of which it uses only what
 * the seat knows, and thinks on the bots' thread, of one hint a seat at a time. All else is on the game's thread.
 */
final class HostedHints {
    static final int MOST_AT_ONCE = 10;
    private static final double A_SECOND = 0.5;
    private static final Words WORDS = Words.of(HostedHints.class);

    /** A request, which holds for as long as its seat's view stays the same. */
    private record Wish(String seat, View seen, Locale locale) {}

    private final Game game;
    private final boolean allowed;
    private final Executor botThread;
    private final Executor gameThread;
    private final HostedGame.Shared shared;
    private final Map<HostConnection, Wish> wishes = new LinkedHashMap<>();
    private final Set<String> thinking = new HashSet<>();
    private final Map<String, RateLimit> paces = new HashMap<>();

    HostedHints(Game game, boolean allowed, Executor botThread, Executor gameThread, HostedGame.Shared shared) {
        this.game = game;
        this.allowed = allowed;
        this.botThread = botThread;
        this.gameThread = gameThread;
        this.shared = shared;
    }

    /** The answer comes later, as an event, so that it holds up no other request of the connection. */
    void ask(HostConnection line, ProtocolRequest request, String language) throws Refusal {
        Locale locale = Locale.forLanguageTag(language);
        String seat = line.seat();
        if (!allowed) {
            throw new Refusal(WORDS.sayIn(locale, "this game is hosted without hints"));
        } else if (seat == null) {
            throw new Refusal(WORDS.sayIn(locale, "a spectator gets no hints"));
        }
        View seen = view(ProtocolJson.fresh(game, seat, request), "");
        if (!BotHint.isPossible(seen)) {
            throw new Refusal(WORDS.sayIn(locale, "you have nothing to decide now"));
        } else if (!paces.computeIfAbsent(seat, any -> new RateLimit(MOST_AT_ONCE, A_SECOND))
                .take()) {
            throw new Refusal(WORDS.sayIn(locale, "that is too many hints at once; wait a moment"));
        }
        think(seat, seen);
        wishes.put(line, new Wish(seat, seen, locale));
    }

    private View view(String seat, String language) {
        game.speak(language);
        return game.view(seat);
    }

    private void think(String seat, View seen) {
        if (!thinking.contains(seat)) {
            Game copy = game.at(game.length());
            thinking.add(seat);
            botThread.execute(() -> {
                Advice advice = advice(copy, seat);
                gameThread.execute(() -> answer(seat, seen, advice));
            });
        }
    }

    /** Null if there is none to be had. */
    private @Nullable Advice advice(Game copy, String seat) {
        try {
            shared.advisers().acquire();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return null;
        }
        try {
            return Advice.of(copy, seat);
        } catch (Refusal | RuntimeException fault) {
            shared.notices().accept("the bot has no hint for " + seat + ": " + fault.getMessage());
            return null;
        } finally {
            shared.advisers().release();
        }
    }

    /** Only the seat's own view says whether advice is stale, or its loss would tell of another seat's secret move. */
    private void answer(String seat, View seen, @Nullable Advice advice) {
        thinking.remove(seat);
        View now = view(seat, "");
        boolean fresh = now.equals(seen);
        for (Map.Entry<HostConnection, Wish> entry : Map.copyOf(wishes).entrySet()) {
            Wish wish = entry.getValue();
            if (!wish.seat().equals(seat)) {
                continue;
            } else if (!wish.seen().equals(now) || !entry.getKey().isOpen()) {
                wishes.remove(entry.getKey());
            } else if (fresh) {
                wishes.remove(entry.getKey());
                entry.getKey().tell(event(wish, advice).toString());
            } else {
                think(seat, now);
            }
        }
    }

    private ObjectNode event(Wish wish, @Nullable Advice advice) {
        View view = view(wish.seat(), wish.locale().getLanguage());
        ObjectNode event = ProtocolJson.object().put("event", "hint").put("at", view.at());
        return Optional.ofNullable(advice)
                .flatMap(given -> BotHint.of(given, view, new DisplayNames(game.module(), wish.locale())))
                .map(hint -> event.<ObjectNode>setAll((ObjectNode) ProtocolJson.tree(hint)))
                .orElseGet(() -> event.put("error", WORDS.sayIn(wish.locale(), "the bot has no hint here")));
    }
}
